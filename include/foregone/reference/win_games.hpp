// The textbook methods for the race and the divisor game. Each says whether the mover wins from n, in one
// evaluation, so at compile time they suit small n only. They allocate with new.
#pragma once

#include <foregone/race/wins.hpp>

namespace foregone {
namespace detail {

/// Zeroed bytes that constant evaluation may use.
class scratch_bytes {
public:
    constexpr explicit scratch_bytes(uint64_t count) : bytes_(new uint8_t[static_cast<size_t>(count)]()) {}
    scratch_bytes(const scratch_bytes&) = delete;
    scratch_bytes& operator=(const scratch_bytes&) = delete;
    constexpr ~scratch_bytes() { delete[] bytes_; }

    constexpr uint8_t& operator[](uint64_t index) const { return bytes_[index]; }

private:
    uint8_t* bytes_;
};

inline constexpr uint32_t deepest_recursion = 5'000;
inline constexpr uint32_t longest_sweep = 1'000'000;

template <win_game Rules, integer Index>
constexpr error reference_problem(const Rules& rules, Index n, uint32_t limit) {
    const refusal problem = validate(rules, n, stage::one_answer);
    return problem.refused() ? problem.cause : exceeds(n, limit) ? error::past_limit : error::none;
}

/// The recurrence itself: n wins if some move leads to a position that does not.
template <win_game Rules, class Wins>
constexpr bool wins_given(const Rules& rules, uint64_t n, const Wins& wins) {
    bool can_move = false;
    const bool can_win = rules.any_move(n, [&](uint32_t /*amount*/, uint64_t next) {
        can_move = true;
        return !wins(next);
    });
    return can_move ? can_win : rules.ending(n) == outcome::win;
}

template <win_game Rules>
constexpr bool backtrack(const Rules& rules, uint64_t n, uint32_t& visits_left) {
    if (visits_left == 0) {
        return false;
    }
    --visits_left;
    return wins_given(rules, n, [&](uint64_t next) { return backtrack(rules, next, visits_left); });
}

/// A memo holds 0 until the position is solved, then 1 for a loss and 2 for a win.
template <win_game Rules>
constexpr bool recall(const Rules& rules, uint64_t n, const scratch_bytes& memo) {
    if (memo[n] == 0) {
        memo[n] = wins_given(rules, n, [&](uint64_t next) { return recall(rules, next, memo); }) ? 2 : 1;
    }
    return memo[n] == 2;
}

} // namespace detail

namespace reference {

/// Tries every line of play: exponential. It gives up after 10^7 positions, and for n above 5,000.
template <detail::win_game Rules, detail::integer Index>
constexpr result<bool> backtracking(const Rules& rules, Index n) {
    if (const error cause = detail::reference_problem(rules, n, detail::deepest_recursion);
        cause != error::none) {
        return cause;
    }
    uint32_t visits_left = 10'000'000;
    const bool wins = detail::backtrack(rules, static_cast<uint64_t>(n), visits_left);
    return visits_left != 0 ? result<bool>(wins) : error::past_limit;
}

/// Top-down, solving each position once. For n up to 5,000.
template <detail::win_game Rules, detail::integer Index>
constexpr result<bool> memoised(const Rules& rules, Index n) {
    if (const error cause = detail::reference_problem(rules, n, detail::deepest_recursion);
        cause != error::none) {
        return cause;
    }
    const auto position = static_cast<uint64_t>(n);
    return detail::recall(rules, position, detail::scratch_bytes(position + 1));
}

/// A table by the amount that remains; for the divisor game this is trial division. For n up to 10^6.
template <detail::win_game Rules, detail::integer Index>
constexpr result<bool> bottom_up(const Rules& rules, Index n) {
    if (const error cause = detail::reference_problem(rules, n, detail::longest_sweep);
        cause != error::none) {
        return cause;
    }
    const auto last = static_cast<uint64_t>(n);
    const detail::scratch_bytes wins(last + 1);
    for (uint64_t at = rules.first(); at <= last; ++at) {
        wins[at] = detail::wins_given(rules, at, [&](uint64_t next) { return wins[next] != 0; }) ? 1 : 0;
    }
    return wins[last] != 0;
}

/// Sweeps running totals down from the target: each total that loses makes a win of every total one move
/// below it. For targets up to 10^6.
template <uint32_t Capacity, detail::integer Index>
constexpr result<bool> running_totals(const detail::race_rules<Capacity>& rules, Index target) {
    if (const error cause = detail::reference_problem(rules, target, detail::longest_sweep);
        cause != error::none) {
        return cause;
    }
    const auto goal = static_cast<uint64_t>(target);
    const detail::scratch_bytes wins(goal + 1);
    wins[goal] = rules.rule == detail::race_ending::misere ? 1 : 0;
    for (uint64_t total = goal + 1; total-- != 0;) {
        if (rules.rule == detail::race_ending::reach && total != goal &&
            total + rules.moves.largest() >= goal) {
            wins[total] = 1;
        }
        for (const uint32_t amount : rules.moves) {
            if (wins[total] == 0 && amount <= total) {
                wins[total - amount] = 1;
            }
        }
    }
    return wins[0] != 0;
}

/// Whether some moves add up to exactly the target. This is not who wins. For targets up to 10^6.
template <uint32_t Capacity, detail::integer Index>
constexpr result<bool> reachable(const detail::race_rules<Capacity>& rules, Index target) {
    if (const error cause = detail::reference_problem(rules, target, detail::longest_sweep);
        cause != error::none) {
        return cause;
    }
    const auto goal = static_cast<uint64_t>(target);
    const detail::scratch_bytes reached(goal + 1);
    reached[0] = 1;
    for (uint64_t total = 1; total <= goal; ++total) {
        const auto from_reached = [&](uint32_t /*amount*/, uint64_t before) { return reached[before] != 0; };
        reached[total] = rules.exact().any_move(total, from_reached) ? 1 : 0;
    }
    return reached[goal] != 0;
}

} // namespace reference
} // namespace foregone
