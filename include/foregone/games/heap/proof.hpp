// Checks Grundy values against the definition: each is the least value that no option has. It lists every
// option, with no rare/common split. Options are smaller heaps, so the values are worked out from 0.
#pragma once

#include <foregone/check/table_proof.hpp>
#include <foregone/games/heap/rules.hpp>

namespace foregone::detail {

template <class Rules>
concept users_heap_game = requires { typename Rules::users_game; };

/// Scratch memory holds the values. After them, cell v holds the last heap that had an option of value v.
template <lookup_table Table, heap_game Rules>
struct proof<Table, Rules> : rules_proof<Table, Rules, uint64_t> {
    using proof::rules_proof::last;
    using proof::rules_proof::rules;
    using proof::rules_proof::rules_proof;
    static constexpr proof_traits traits{.uses_memory = true,
                                         .runs_user_code = users_heap_game<Rules>,
                                         .most_compiled_work = 2 * most_compiled_work};

    uint64_t options = this->trouble.refused() ? 0 : rules.most_options(static_cast<uint32_t>(last));

    static constexpr user_call next_call(uint64_t step) { return {saturated(step)}; }
    constexpr uint64_t steps() const { return last + 1; }
    constexpr uint64_t cells() const { return last + 1 + grundy_bound(static_cast<uint32_t>(last)); }
    constexpr uint32_t cost() const {
        return static_cast<uint32_t>(
            smaller<uint64_t>(48 + lookup_cost<Table> / 2 + 16 * options, UINT32_MAX));
    }

    constexpr bool holds(job_memory auto& memory, uint64_t n, auto& found) const {
        const uint64_t expected = least_missing(memory, static_cast<uint32_t>(n));
        memory.set(static_cast<uint32_t>(n), expected);
        return n < this->first || this->agrees(n, expected, found);
    }

private:
    constexpr uint64_t least_missing(auto& memory, uint32_t n) const {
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
