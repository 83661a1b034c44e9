// Checks a win game against its rules: a position wins exactly if some move leads to one that does not.
// Moves only lower n, so by induction each entry that passes is right.
#pragma once

#include <foregone/check/table_proof.hpp>
#include <foregone/games/play/rules.hpp>

namespace foregone::detail {

/// For outcomes, bools and winning moves. Scratch memory has a bit for each position below the span.
template <lookup_table Table, table_rules Rules>
    requires win_game<Rules> ||
             (win_game<root_type<Rules>> && same_as<typename Rules::column_name, move_amounts>)
struct proof<Table, Rules>
    : rules_proof<Table, Rules, conditional<is_column<Rules>, uint32_t, typename Table::value_type>> {
    using proof::rules_proof::rules_proof;
    static constexpr proof_traits traits{.uses_memory = true};

    constexpr uint64_t steps() const { return this->last + 1 - this->rules.first(); }
    constexpr uint64_t cells() const { return this->first > this->rules.first() ? this->first / 64 + 1 : 0; }

    /// The divisor game tries up to sqrt(n) divisors and has up to 160 of them.
    constexpr uint32_t cost() const {
        const uint32_t lookups = 1 + larger<uint32_t>(this->rules.moves_tried(), bit_width(this->last));
        return lookups * (48 + lookup_cost<Table>);
    }

    constexpr bool holds(job_memory auto& memory, uint64_t step, auto& found) const {
        const uint64_t n = step + this->rules.first();
        uint32_t move = 0;
        const bool won = this->rules.any_move(n, [&](uint32_t amount, uint64_t next) {
            move = amount;
            return !wins(memory, next);
        });
        const bool result = won || ends_in_a_win(n);
        if (n >= this->first) {
            using expected = decltype(found.expected);
            return this->agrees(n, static_cast<expected>(is_column<Rules> ? (won ? move : 0) : result),
                                found);
        }
        *memory.write(static_cast<uint32_t>(n / 64)) |= uint64_t{result} << (n % 64);
        return true;
    }

private:
    constexpr bool ends_in_a_win(uint64_t n) const {
        return this->rules.ending(n) == outcome::win &&
               !this->rules.any_move(n, [](uint32_t, uint64_t) { return true; });
    }

    constexpr bool wins(const auto& memory, uint64_t n) const {
        if (n >= this->first) {
            return (*this->table)[n] != typename Table::value_type{} ||
                   (is_column<Rules> && ends_in_a_win(n));
        }
        return n < this->rules.first() ? ends_in_a_win(n)
                                       : (memory[static_cast<uint32_t>(n / 64)] >> (n % 64) & 1U) != 0;
    }
};

} // namespace foregone::detail
