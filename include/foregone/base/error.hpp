// The causes of failure as values and as messages.
#pragma once

#include <foregone/base/causes.hpp>
#include <foregone/base/traits.hpp>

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

/// A cause with the number that offended, and the limit that it passed if there is one.
struct refusal {
    error cause = error::none;
    int64_t number = 0;
    int64_t limit = 0;
    int64_t position = -1; ///< in a game, where the rules gave that number

    [[nodiscard]] constexpr bool refused() const { return cause != error::none; }
};

namespace detail {

/// The first of two that is refused.
constexpr refusal either(const refusal& first, const refusal& second) {
    return first.refused() ? first : second;
}

/// Why `index` is outside first..last, or error::none.
constexpr error range_error(integer auto index, uint64_t first, uint64_t last) {
    if (exceeds(index, last)) {
        return error::past_last;
    }
    return is_negative(index) || static_cast<uint64_t>(index) < first ? error::below_first : error::none;
}

} // namespace detail
} // namespace foregone
