// The textbook methods for win games. Each says whether the mover wins from n, in one evaluation, so as
// constants they suit small n only. They allocate with new.
#pragma once

#include <foregone/base/refuse.hpp>
#include <foregone/base/result.hpp>
#include <foregone/games/play/rules.hpp>

namespace foregone {
namespace detail {

// Not constexpr, so that a constant evaluation stops with this name in the message.
inline void foregone_this_n_is_too_large_for_a_textbook_method_as_a_constant() {}

/// A byte for each position, and what is left of the work that one constant evaluation may do.
class textbook_memo {
public:
    constexpr explicit textbook_memo(uint64_t last) : bytes_(new uint8_t[static_cast<size_t>(last) + 1]()) {}
    textbook_memo(const textbook_memo&) = delete;
    textbook_memo& operator=(const textbook_memo&) = delete;
    constexpr ~textbook_memo() { delete[] bytes_; }

    constexpr uint8_t& operator[](uint64_t index) {
        if (FOREGONE_DETAIL_COMPILING && reads_left_-- == 0) {
            foregone_this_n_is_too_large_for_a_textbook_method_as_a_constant();
        }
        return bytes_[index];
    }

private:
    uint8_t* bytes_;
    uint32_t reads_left_ = 36'000 * evaluation_allowance;
};

inline constexpr uint32_t deepest_recursion = 5'000;
inline constexpr uint32_t longest_sweep = 1'000'000;

/// Validates, then gives `method(n, memo)`.
constexpr result<bool> by_textbook(const win_game auto& rules, integer auto n, uint32_t limit,
                                   const auto& method) {
    const refusal problem =
        either(validate(rules, n, stage::one_answer), {exceeds(n, limit) ? error::past_limit : error::none});
    if (problem.refused()) {
        return problem.cause;
    }
    if (FOREGONE_DETAIL_COMPILING && exceeds(n, 36'000 * evaluation_allowance)) {
        foregone_this_n_is_too_large_for_a_textbook_method_as_a_constant();
    }
    textbook_memo memo(static_cast<uint64_t>(n));
    return method(static_cast<uint64_t>(n), memo);
}

/// The recurrence itself: n wins if some move leads to a position that does not.
constexpr bool wins_given(const win_game auto& rules, uint64_t n, const auto& wins) {
    bool can_move = false;
    const bool can_win = rules.any_move(n, [&](uint32_t /*amount*/, uint64_t next) {
        can_move = true;
        return !wins(next);
    });
    return can_move ? can_win : rules.ending(n) == outcome::win;
}

/// A ply takes up to six of the compiler's 512 frames. The memo only counts the work.
constexpr bool backtrack(const win_game auto& rules, uint64_t n, uint32_t plies, uint32_t& visits_left,
                         textbook_memo& memo) {
    if (FOREGONE_DETAIL_COMPILING && plies + memo[n] + memo[n] > 83) {
        foregone_this_n_is_too_large_for_a_textbook_method_as_a_constant();
    }
    return visits_left != 0 && (--visits_left, wins_given(rules, n, [&](uint64_t next) {
               return backtrack(rules, next, plies + 1, visits_left, memo);
           }));
}

/// The memo holds 0 until the position is solved, then 1 for a loss and 2 for a win.
constexpr bool recall(const win_game auto& rules, uint64_t n, textbook_memo& memo) {
    uint8_t& known = memo[n];
    if (known == 0) {
        known = wins_given(rules, n, [&](uint64_t next) { return recall(rules, next, memo); }) ? 2 : 1;
    }
    return known == 2;
}

} // namespace detail

namespace reference {

/// Tries every line of play: exponential. It gives up after 10^7 positions, and for n above 5,000.
constexpr result<bool> backtracking(const detail::win_game auto& rules, detail::integer_argument auto n) {
    return detail::by_textbook(rules, n, detail::deepest_recursion, [&](uint64_t at, auto& memo) {
        uint32_t visits_left = 10'000'000;
        const bool wins = detail::backtrack(rules, at, 0, visits_left, memo);
        return visits_left != 0 ? result<bool>(wins) : error::past_limit;
    });
}

/// Top-down, solving each position once. For n up to 5,000.
constexpr result<bool> memoised(const detail::win_game auto& rules, detail::integer_argument auto n) {
    return detail::by_textbook(rules, n, detail::deepest_recursion, [&](uint64_t at, auto& memo) {
        // Compilers allow few frames, so a constant asks for the lower positions first.
        for (uint64_t lower = 1; FOREGONE_DETAIL_COMPILING && lower < at; ++lower) {
            detail::recall(rules, lower, memo);
        }
        return detail::recall(rules, at, memo);
    });
}

/// A table by the amount that remains; for the divisor game this is trial division. For n up to 10^6.
constexpr result<bool> bottom_up(const detail::win_game auto& rules, detail::integer_argument auto n) {
    return detail::by_textbook(rules, n, detail::longest_sweep, [&](uint64_t last, auto& wins) {
        for (uint64_t at = 0; at <= last; ++at) {
            wins[at] = detail::wins_given(rules, at, [&](uint64_t next) { return wins[next] != 0; });
        }
        return wins[last] != 0;
    });
}

} // namespace reference
} // namespace foregone
