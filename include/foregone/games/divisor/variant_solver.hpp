// The divisor game where a position has a score and the mover takes the lowest that a move offers.
#pragma once

#include <foregone/games/divisor/sieve.hpp>
#include <foregone/games/divisor/variant_rules.hpp>
#include <foregone/games/play/moves.hpp>

namespace foregone::detail {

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

    constexpr uint32_t stuck() const { return misere ? 0 : UINT32_MAX; }
    static constexpr uint32_t offer(uint32_t score) { return score <= INT32_MAX ? ~(score + 1) : ~score + 1; }

    constexpr timed_outcome read(uint32_t offered) const {
        return {offered > INT32_MAX, (offered > INT32_MAX ? ~offered : offered) - 1, cutoff, misere};
    }
};

/// The score is the mover's rank. The player before ranks one lower, or first if the mover is last.
struct podium_scoring {
    uint32_t players;

    constexpr uint32_t stuck() const { return players; }
    constexpr uint32_t offer(uint32_t rank) const { return rank == players ? 1 : rank + 1; }
    constexpr uint32_t read(uint32_t offered) const { return offered == 1 ? players : offered - 1; }
};

/// Cell n holds the score that n offers to whoever moves there, so that the inner loop is a plain minimum.
template <class Scoring>
class scored_divisor_solver {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{};

    constexpr scored_divisor_solver(const Scoring& scoring, bool takes_all, uint32_t last)
        : scoring_(scoring), takes_all_(takes_all), last_(last), sieve_(last + 1, last) {}

    constexpr uint64_t cells() const { return uint64_t{last_} + 1 + sieve_.cells(); }
    constexpr bool done() const { return n_ > last_; }
    constexpr work_done progress() const { return {n_, uint64_t{last_} + 1}; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        sieve_.advance(memory, budget);
        divisor_list divisors;
        for (; budget != 0 && n_ <= last_; ++n_) {
            const uint32_t moves =
                n_ == 0 ? 0 : sieve_.list_divisors(memory, n_, divisors) - (takes_all_ ? 0 : 1);
            uint32_t best = moves == 0 ? scoring_.stuck() : UINT32_MAX;
            for (const uint32_t *amount = divisors, *const end = amount + moves; amount != end; ++amount) {
                const uint32_t offered = memory[n_ - *amount];
                best = offered < best ? offered : best;
            }
            *memory.write(n_) = scoring_.offer(best);
            spend(budget, 64 + 10 * moves);
        }
    }

    constexpr auto value(const auto& memory, uint64_t n) const {
        return scoring_.read(memory[static_cast<uint32_t>(n)]);
    }

private:
    Scoring scoring_;
    bool takes_all_;
    uint32_t last_;
    factor_sieve sieve_;
    uint32_t n_ = 0;
};

constexpr scored_divisor_solver<remoteness_scoring>
variant_solver(const divisor_variant& rules, uint32_t last, uint32_t cutoff = UINT32_MAX) {
    return {{rules.stuck_wins, cutoff}, rules.takes_all, last};
}

constexpr auto variant_solver(const divisor_budget& rules, uint32_t last) {
    return variant_solver(rules.game, last, rules.cutoff);
}

constexpr scored_divisor_solver<podium_scoring> variant_solver(const divisor_podium& rules, uint32_t last) {
    return {{static_cast<uint32_t>(rules.players)}, false, last};
}

template <divisor_variant_rules Rules>
struct solvers<Rules> {
    static constexpr auto table(const Rules& rules, uint32_t last) { return variant_solver(rules, last); }
    static constexpr auto answer(Rules rules, uint64_t n) { return table(rules, static_cast<uint32_t>(n)); }
};

template <>
struct reader<divisor_variant, plies_left> {
    static constexpr reader_traits traits{};

    static constexpr uint32_t read(const divisor_variant& /*rules*/, const auto& solved, uint64_t n) {
        return solved(n).remoteness;
    }
};

template <>
struct reader<divisor_budget, move_amounts> {
    static constexpr reader_traits traits{.cost = 400};

    static constexpr uint32_t read(const divisor_budget& rules, const auto& solved, uint64_t n) {
        if (rules.cutoff == 0 || static_cast<outcome>(solved(n)) == outcome::loss) {
            return 0;
        }
        return first_winning_move(rules.game, n, [&](uint64_t next) {
            timed_outcome later = solved(next);
            --later.cutoff;
            return static_cast<outcome>(later) == outcome::loss;
        });
    }
};

template <>
struct reader<divisor_podium, move_amounts> {
    static constexpr reader_traits traits{.cost = 400};

    static constexpr uint32_t read(const divisor_podium& rules, const auto& solved, uint64_t n) {
        const uint32_t wanted = podium_scoring{static_cast<uint32_t>(rules.players)}.read(solved(n));
        return first_winning_move(divisor::rules{}, n, [&](uint64_t next) { return solved(next) == wanted; });
    }
};

} // namespace foregone::detail
