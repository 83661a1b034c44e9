// Heap games straight from their definitions, sharing nothing with the library.
#pragma once

#include <support/catch.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace test {

using leavings = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

/// For a code written in full, such as "4.07". The larger heap comes first.
inline leavings octal_moves(const std::string& code, std::uint32_t n) {
    leavings moves;
    for (std::uint32_t taken = 0; taken + 1 < code.size() && taken <= n; ++taken) {
        const int digit = code[taken == 0 ? 0 : taken + 1] - '0';
        const std::uint32_t rest = n - taken;
        if ((digit & (rest == 0 ? 1 : 2)) != 0) {
            moves.emplace_back(rest, 0);
        }
        for (std::uint32_t low = 1; (digit & 4) != 0 && 2 * low <= rest; ++low) {
            moves.emplace_back(rest - low, low);
        }
    }
    return moves;
}

template <class Moves>
std::vector<std::uint32_t> grundy_values(std::uint32_t last, const Moves& moves_from) {
    std::vector<std::uint32_t> values;
    for (std::uint32_t n = 0; n <= last; ++n) {
        std::vector<char> seen(4 * n + 4);
        for (const auto& [left, right] : moves_from(n)) {
            seen[values[left] ^ values[right]] = 1;
        }
        values.push_back(static_cast<std::uint32_t>(std::find(seen.begin(), seen.end(), 0) - seen.begin()));
    }
    return values;
}

inline std::string random_code(seeded& random, std::uint32_t most_digits) {
    std::string code = random.between(0, 4) == 0 ? "4." : "0.";
    for (std::uint32_t left = random.between(1, most_digits); left != 0; --left) {
        code += static_cast<char>('0' + random.between(0, 7));
    }
    return code;
}

inline std::vector<std::uint32_t> random_amounts(seeded& random, std::uint32_t most, std::uint32_t largest) {
    std::vector<std::uint32_t> amounts(random.between(1, most));
    std::generate(amounts.begin(), amounts.end(), [&] { return random.between(1, largest); });
    return amounts;
}

template <class Table>
std::vector<std::uint32_t> values_of(const Table& table, std::uint32_t last) {
    std::vector<std::uint32_t> values;
    for (std::uint32_t n = table.first(); n <= last; ++n) {
        values.push_back(static_cast<std::uint32_t>(table[n]));
    }
    return values;
}

/// The least period of the second half of `values`, after the first index from which it holds.
inline std::pair<std::uint32_t, std::uint32_t> observed_period(const std::vector<std::uint32_t>& values) {
    for (std::uint32_t period = 1;; ++period) {
        auto start = static_cast<std::uint32_t>(values.size()) - period;
        while (start != 0 && values[start - 1] == values[start - 1 + period]) {
            --start;
        }
        if (start <= values.size() / 2 - period || period == values.size() / 2) {
            return {start, period};
        }
    }
}

} // namespace test
