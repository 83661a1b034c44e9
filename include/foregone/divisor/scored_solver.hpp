// The divisor game where a position has a score and the mover takes the lowest that a move offers.
#pragma once

#include <foregone/core/outcome.hpp>
#include <foregone/divisor/sieve.hpp>

namespace foregone::detail {

inline constexpr uint32_t unlimited_plies = UINT32_MAX;

/// A position of a two-player game. It converts to the outcome when the mover at ply `cutoff` has no move.
struct timed_outcome {
    bool wins; ///< with no cutoff
    uint32_t remoteness;
    uint32_t cutoff;
    bool misere;

    /// The winner hurries and the loser stalls, so the game is decided before the cutoff exactly if its
    /// remoteness is lower. If not, the player whom the cutoff favours can hold out for it.
    constexpr explicit operator outcome() const {
        return (remoteness < cutoff ? wins : (cutoff % 2 == 0) == misere) ? outcome::win : outcome::loss;
    }
};

/// A win in r plies scores r and a loss in r plies ~r, so quick wins come first and quick losses last.
struct remoteness_scoring {
    bool misere;
    uint32_t cutoff;

    [[nodiscard]] constexpr uint32_t stuck() const { return misere ? 0 : UINT32_MAX; }
    static constexpr uint32_t offer(uint32_t score) { return score <= INT32_MAX ? ~(score + 1) : ~score + 1; }

    [[nodiscard]] constexpr timed_outcome read(uint32_t offered) const {
        return {offered > INT32_MAX, (offered > INT32_MAX ? ~offered : offered) - 1, cutoff, misere};
    }
};

/// The score is the mover's rank. The player before ranks one lower, or first if the mover is last.
struct podium_scoring {
    uint32_t players;

    [[nodiscard]] constexpr uint32_t stuck() const { return players; }
    [[nodiscard]] constexpr uint32_t offer(uint32_t rank) const { return rank == players ? 1 : rank + 1; }
    [[nodiscard]] constexpr uint32_t read(uint32_t offered) const {
        return offered == 1 ? players : offered - 1;
    }
};

/// Cell n holds the score that n offers to whoever moves there, so that the inner loop is a plain minimum.
template <class Scoring>
class scored_divisor_solver {
public:
    using cell = uint32_t;

    constexpr scored_divisor_solver(const Scoring& scoring, bool takes_all, uint32_t last)
        : scoring_(scoring), takes_all_(takes_all), last_(last), sieve_(last + 1, last) {}

    [[nodiscard]] constexpr uint64_t cells() const { return uint64_t{last_} + 1 + sieve_.cells(); }
    [[nodiscard]] constexpr bool done() const { return n_ > last_; }
    [[nodiscard]] constexpr work_done progress() const { return {n_, uint64_t{last_} + 1}; }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        sieve_.advance(memory, budget);
        divisor_list divisors;
        for (; budget != 0 && n_ <= last_; ++n_) {
            uint32_t moves = 0;
            if (n_ != 0) {
                sieve_.list_divisors(memory, n_, divisors);
                moves = divisors.count - (takes_all_ ? 0 : 1);
            }
            uint32_t best = moves == 0 ? scoring_.stuck() : UINT32_MAX;
            for (const uint32_t *amount = divisors.items, *const end = amount + moves; amount != end;
                 ++amount) {
                const uint32_t offered = memory[n_ - *amount];
                best = offered < best ? offered : best;
            }
            *memory.write(n_) = scoring_.offer(best);
            spend(budget, 64 + 10 * moves);
        }
    }

    template <class Memory>
    [[nodiscard]] constexpr auto value(const Memory& memory, uint64_t n) const {
        return scoring_.read(memory[static_cast<uint32_t>(n)]);
    }

private:
    Scoring scoring_;
    bool takes_all_;
    uint32_t last_;
    factor_sieve sieve_;
    uint32_t n_ = 0;
};

} // namespace foregone::detail
