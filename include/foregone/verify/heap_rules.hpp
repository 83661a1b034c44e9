// Checks Grundy values against the definition: each is the least value that no option has. It lists every
// option, with no rare/common split. Options are smaller heaps, so by induction a table that passes is right.
#pragma once

#include <foregone/core/period.hpp>
#include <foregone/heap/heap_game.hpp>
#include <foregone/verify/oracles.hpp>

namespace foregone::detail {

/// Each entry is copied to scratch memory, which is cheaper to read than a table. After the copies, cell v
/// holds the last heap that had an option of value v.
template <heap_game Rules, lookup_table Table>
struct rules_probe<Rules, Table> : covered {
    using value_type = typename Table::value_type;
    using report_type = report<value_type, uint64_t>;
    static constexpr bool runs_user_code = requires { Rules::runs_user_code; };

    const Table* table;
    Rules rules;
    uint32_t step_cost = 1;

    constexpr rules_probe(const Table& checked, const Rules& by, covered range)
        : covered(range), table(&checked), rules(by) {
        if (problem_of(by).refused() || checked.first() != 0) {
            outside = problem_of(by).refused() ? problem_of(by) : refusal{error::below_first};
        }
        if (problem().refused()) {
            return;
        }
        // A table that repeats by construction is proved for every heap by checking the first few.
        if constexpr (requires { by.last_to_check({checked.preperiod(), checked.period()}); }) {
            first = 0;
            last = by.last_to_check({checked.preperiod(), checked.period()});
        }
        if (last > by.largest(stage::run_time_table)) {
            outside = {error::past_limit, shown(last)};
            return;
        }
        const uint64_t worst =
            48 + lookup_cost_of<Table> / 2 + 16 * uint64_t{by.most_options(static_cast<uint32_t>(last))};
        step_cost = static_cast<uint32_t>(smaller<uint64_t>(worst, UINT32_MAX));
        if (__builtin_is_constant_evaluated() && worst * last > 2 * uint64_t{most_compiled_work}) {
            outside = {error::too_much_to_compile, shown(last)};
        }
    }

    [[nodiscard]] constexpr uint64_t steps() const { return last + 1; }
    [[nodiscard]] constexpr uint64_t cells() const {
        return last + 1 + grundy_bound(static_cast<uint32_t>(last));
    }
    [[nodiscard]] constexpr uint32_t cost() const { return step_cost; }

    template <class Memory>
    constexpr bool holds(Memory& memory, uint64_t step, report_type& found) const {
        const auto n = static_cast<uint32_t>(step);
        const value_type got = (*table)[n];
        *memory.write(n) = static_cast<uint64_t>(got);
        if (n < first) {
            return true;
        }
        const uint64_t expected = least_missing(memory, n);
        return same_value(got, expected) || found.differs(n, got, expected);
    }

private:
    template <class Memory>
    constexpr uint64_t least_missing(Memory& memory, uint32_t n) const {
        const auto marks = static_cast<uint32_t>(last + 1);
        const uint32_t bound = grundy_bound(marks - 1);
        uint64_t below_64 = 0;
        rules.any_option(n, [&](uint32_t left, uint32_t right) {
            if (const uint64_t value = memory[left] ^ (right == 0 ? 0 : memory[right]); value < 64) {
                below_64 |= uint64_t{1} << value;
            } else if (value < bound) {
                *memory.write(marks + static_cast<uint32_t>(value)) = n;
            }
            return false;
        });
        uint32_t least = bit_width(below_64 & ~(below_64 + 1));
        while (least >= 64 && least < bound && memory[marks + least] == n) {
            ++least;
        }
        return least;
    }
};

} // namespace foregone::detail
