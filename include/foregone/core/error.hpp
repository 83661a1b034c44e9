// The causes of failure as values, as messages and as compile errors.
#pragma once

#include <foregone/core/causes.hpp>
#include <foregone/core/traits.hpp>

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
