// Octal games: the solver beside the plain quadratic loop, and the time to prove periods.
// `tests/run benchmark heap 0.354` proves the period of that game instead.
#include "measure.hpp"

#include <foregone/heap.hpp>
#include <foregone/solve.hpp>

#include <string_view>
#include <vector>

namespace fg = foregone;

namespace {

/// Marks every option of every heap, and each split once.
std::vector<std::uint16_t> plain_loop(std::string_view digits, std::uint32_t count) {
    std::vector<std::uint16_t> values(count);
    std::vector<std::uint32_t> seen_at(65'536);
    for (std::uint32_t n = 1; n != count; ++n) {
        for (std::uint32_t taken = 1; taken <= digits.size() && taken <= n; ++taken) {
            const int digit = digits[taken - 1] - '0';
            const std::uint32_t rest = n - taken;
            if ((digit & (rest == 0 ? 1 : 2)) != 0) {
                seen_at[values[rest]] = n;
            }
            for (std::uint32_t low = 1, last = (digit & 4) != 0 ? rest / 2 : 0; low <= last; ++low) {
                seen_at[values[low] ^ values[rest - low]] = n;
            }
        }
        while (seen_at[values[n]] == n) {
            ++values[n];
        }
    }
    return values;
}

bool compare(const std::string& code, std::uint32_t count) {
    const auto rules = fg::heap::octal(code);
    std::vector<std::uint16_t> expected;
    const double plain = benchmark::seconds([&] { expected = plain_loop(code.substr(2), count); }, 1);
    const double ours = benchmark::seconds(
        [&] {
            benchmark::opaque(
                fg::solve(benchmark::opaque(rules), count - 1, fg::allocating).value()[count - 1]);
        },
        5);
    std::printf("%s, first %u values: plain loop %.3f s, foregone %.4f s, %.1f times faster\n", code.c_str(),
                count, plain, ours, plain / ours);
    const auto values = fg::solve(rules, count - 1, fg::allocating).value();
    return std::equal(expected.begin(), expected.end(), values.begin());
}

bool prove(const char* code, std::uint32_t preperiod, std::uint32_t period) {
    bool right = false;
    const double taken = benchmark::seconds(
        [&] {
            const auto found =
                fg::solve<fg::periodic>(fg::heap::octal(code), 32'000'000, fg::allocating).value();
            right = found.preperiod() == preperiod && found.period() == period;
        },
        1);
    std::printf("%s: preperiod %u and period %u %s in %.3f s\n", code, preperiod, period,
                right ? "proved" : "NOT FOUND", taken);
    return right;
}

} // namespace

// The periods are from tczajka/octal-games, SolvedGames.md.
int main(int count, char** words) {
    if (count > 1 && std::string_view(words[1]) == "0.354") {
        return prove("0.354", 10'061'916, 1'180) ? 0 : 1;
    }
    const bool right = compare("0.16", 131'072) && compare("0.04", 32'768) && prove("0.127", 46'578, 4) &&
                       prove("0.16", 105'351, 149'459) && prove("0.56", 326'640, 144);
    if (!right) {
        std::puts("the values differ from the expected ones");
    }
    return right ? 0 : 1;
}
