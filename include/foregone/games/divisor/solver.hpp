// The divisor game from its rules: n wins if n - x loses for some divisor x of n below n.
#pragma once

#include <foregone/games/divisor/rules.hpp>
#include <foregone/games/divisor/sieve.hpp>
#include <foregone/games/play/moves.hpp>
#include <foregone/table/static_table.hpp>

namespace foregone {
namespace detail {

class divisor_solver {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{.stores_values = true};

    /// Bit n - 1 is set if n wins; the sieve follows the bits.
    constexpr explicit divisor_solver(uint32_t last) : last_(last), sieve_(last / 32 + 1, last) {}

    constexpr uint64_t cells() const { return uint64_t{last_} / 32 + 1 + sieve_.cells(); }
    constexpr bool done() const { return n_ > last_; }
    constexpr work_done progress() const { return {n_ - 1, last_}; }
    constexpr stored_values stored() const { return {.count = last_, .highest = 1, .grouped = true}; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        sieve_.advance(memory, budget);
        divisor_list divisors;
        while (budget != 0 && n_ <= last_) {
            uint32_t& word = *memory.write((n_ - 1) / 32);
            uint32_t cost = 16;
            do {
                // Subtracting 1 is always legal, so n need not be factored after a loss.
                if ((last_won_ = !last_won_ || wins_by_larger_divisor(memory, divisors, cost))) {
                    word |= uint32_t{1} << ((n_ - 1) % 32);
                }
            } while (n_++ % 32 != 0 && n_ <= last_);
            spend(budget, cost + 32 * 4);
        }
    }

    constexpr bool value(const auto& memory, uint64_t n) const {
        return (memory[static_cast<uint32_t>(n - 1) / 32] >> ((n - 1) % 32) & 1U) != 0;
    }

private:
    constexpr bool wins_by_larger_divisor(const auto& memory, divisor_list& divisors, uint32_t& cost) const {
        const uint32_t count = sieve_.list_divisors(memory, n_, divisors);
        cost += 32 + 10 * count;
        for (uint32_t i = 1; i + 1 < count; ++i) {
            if (const uint32_t bit = n_ - divisors[i] - 1; (memory[bit / 32] >> bit % 32 & 1U) == 0) {
                return true;
            }
        }
        return false;
    }

    uint32_t last_;
    factor_sieve sieve_;
    uint32_t n_ = 2;
    bool last_won_ = false;
};

/// An odd n has only odd divisors, so it must move to an even number; an even n can move to n - 1.
/// By induction, even numbers win.
struct even_numbers_win {
    constexpr bool operator()(uint64_t n) const { return n % 2 == 0; }
};

template <>
struct solvers<divisor::rules> {
    static constexpr divisor_solver table(auto /*rules*/, uint32_t last) { return divisor_solver(last); }
    static constexpr closed_form<even_numbers_win> answer(auto /*rules*/, uint64_t /*n*/) { return {}; }
};

} // namespace detail

namespace divisor {

/// `table<rules{}, N>` read as bool: whether the first player wins from each of 1 to N.
template <int64_t N>
FOREGONE_DETAIL_FLASH inline constexpr auto wins = detail::table_for<rules{}, N, packed, bool>();

} // namespace divisor
} // namespace foregone
