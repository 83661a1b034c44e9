// Every cause of failure, once: the same sentence serves the run-time message and the compile error.
#pragma once

#include <foregone/core/errors_game.hpp>
#include <foregone/core/errors_heap.hpp>
#include <foregone/core/errors_search.hpp>
#include <foregone/core/traits.hpp>

// clang-format off
#define FOREGONE_DETAIL_ERRORS(X) \
    X(below_first, "the number is below the first that the table or game has") \
    X(past_last, "the number is past the end of the table") \
    X(past_limit, "the size is past the stated limit") \
    X(workspace_too_small, "the buffer is smaller than workspace_bytes") \
    X(out_of_memory, "the workspace could not be allocated") \
    X(overflow, "a value does not fit its type") \
    X(cancelled, "the progress callback cancelled the work") \
    X(empty_range, "the range is empty") \
    X(wrong_value, "the table differs from the expected value") \
    X(no_moves, "the list of moves is empty") \
    X(move_not_positive, "every move must be at least 1") \
    X(move_too_large, "a move is larger than the stated limit") \
    X(too_many_moves, "the list has more moves than the stated limit") \
    X(no_period, "no period was proved within the limit, so it is unknown") \
    X(no_winning_move, "no move wins from this position") \
    X(game_over, "the game is over, so there is no move") \
    X(skill_out_of_range, "the skill level must be from 0 to 100") \
    X(search_finished, "the search has finished and takes no more answers") \
    X(no_candidate, "the answer leaves no candidate") \
    X(no_plan, "no plan can meet these limits") \
    X(bad_name, "the name is not a C identifier") \
    X(over_budget, "the tables take more bytes than the budget") \
    X(write_failed, "the output could not be written") \
    FOREGONE_DETAIL_HEAP_ERRORS(X) \
    FOREGONE_DETAIL_GAME_ERRORS(X) \
    FOREGONE_DETAIL_SEARCH_ERRORS(X)
// clang-format on

namespace foregone {

enum class error : uint8_t {
    none,
#define FOREGONE_DETAIL_NAME(name, text) name,
    FOREGONE_DETAIL_ERRORS(FOREGONE_DETAIL_NAME)
#undef FOREGONE_DETAIL_NAME
};

/// The cause in words. On AVR these strings take RAM, so firmware should compare codes.
constexpr const char* message(error cause) {
    switch (cause) {
#define FOREGONE_DETAIL_CASE(name, text)                                                                     \
    case error::name:                                                                                        \
        return text;
        FOREGONE_DETAIL_ERRORS(FOREGONE_DETAIL_CASE)
#undef FOREGONE_DETAIL_CASE
    case error::none:
        break;
    }
    return "no error";
}

namespace detail {

/// A cause with the number that offended and the limit that it passed, if there is one.
struct refusal {
    error cause = error::none;
    int64_t number = 0;
    int64_t limit = 0;

    [[nodiscard]] constexpr bool refused() const { return cause != error::none; }
};

// These two only label numbers in the compiler's message.
template <int64_t Value>
struct offending_number {};

template <int64_t Value>
struct limit_is {};

template <bool Accepted, class... Numbers>
inline constexpr bool accepted = Accepted;

template <error Cause, class... Numbers>
struct refuse {
#define FOREGONE_DETAIL_ASSERT(name, text)                                                                   \
    static_assert(accepted<(Cause != error::name), Numbers...>, "foregone: " text);
    FOREGONE_DETAIL_ERRORS(FOREGONE_DETAIL_ASSERT)
#undef FOREGONE_DETAIL_ASSERT
};

/// Turns a refusal into a compile error. Callers branch on the result so that no second error follows.
template <refusal Problem>
constexpr bool require() {
    if constexpr (Problem.refused() && Problem.limit != 0) {
        return sizeof(refuse<Problem.cause, offending_number<Problem.number>, limit_is<Problem.limit>>) == 0;
    } else if constexpr (Problem.refused()) {
        return sizeof(refuse<Problem.cause, offending_number<Problem.number>>) == 0;
    } else {
        return true;
    }
}

/// Why `index` is outside first..last, or error::none.
template <integer Index>
constexpr error range_error(Index index, uint64_t first, uint64_t last) {
    if (exceeds(index, last)) {
        return error::past_last;
    }
    return is_negative(index) || static_cast<uint64_t>(index) < first ? error::below_first : error::none;
}

} // namespace detail
} // namespace foregone
