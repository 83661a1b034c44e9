// Exact comparison of floats and structs, and the distance between two numbers. A NaN passes neither.
#pragma once

#include <foregone/base/floating.hpp>
#include <foregone/check/checker.hpp>
#include <foregone/store/fields.hpp>

namespace foregone::detail {

/// A constant may not compare the addresses of two string literals.
constexpr bool same_text(const char* ours, const char* theirs) {
    if (ours == nullptr || theirs == nullptr) {
        return ours == theirs;
    }
    for (; *ours != 0 && *ours == *theirs; ++ours, ++theirs) {
    }
    return *ours == *theirs;
}

template <class Got, class Expected>
    requires(!storable<Got> || !storable<Expected>)
constexpr bool same_value(const Got& got, const Expected& expected) {
    if constexpr (floating<Got> && integer<Expected>) {
        // The greatest integers round up to a power of two that they do not reach.
        return got == static_cast<Got>(expected) &&
               got < static_cast<Got>(has_sign<Expected>() ? 0x1p63 : 0x1p64) &&
               same_value(static_cast<widened<Expected>>(got), expected);
    } else if constexpr (floating<Got>) {
        return static_cast<double>(got) == static_cast<double>(expected);
    } else if constexpr (has_elements<Got>) {
        bool same = length_of(got) == length_of(expected);
        for (size_t i = 0; same && i != length_of(got); ++i) {
            same = same_value(got[i], expected[i]);
        }
        return same;
    } else if constexpr (has_fields<Got>) {
        return fields<Got>::apply(got, [&](const auto&... ours) {
            return fields<Got>::apply(
                expected, [&](const auto&... theirs) { return (same_value(ours, theirs) && ...); });
        });
    } else if constexpr (same_as<Got, const char*>) {
        return same_text(got, expected);
    } else if constexpr (requires { got == expected; }) {
        return got == expected;
    } else {
        static_assert(never<Got>, "foregone: to be compared, a struct needs operator==, or to be an "
                                  "aggregate of at most 16 fields");
        return true;
    }
}

/// Whether |got - expected| <= Numerator / Denominator. Between integers it is exact.
template <uint64_t Numerator, uint64_t Denominator, class Got, class Expected>
constexpr bool is_within(Got got, Expected expected) {
    if constexpr (floating<Got> || floating<Expected>) {
        constexpr long double tolerance =
            static_cast<long double>(Numerator) / static_cast<long double>(Denominator);
        const auto ours = static_cast<long double>(got);
        const auto theirs = static_cast<long double>(expected);
        // GCC 11 cannot order a NaN in a constant.
        return !FOREGONE_DETAIL_IS_NAN(ours) && !FOREGONE_DETAIL_IS_NAN(theirs) &&
               (ours == theirs || (ours < theirs ? theirs - ours : ours - theirs) <= tolerance);
    } else {
        const auto ours = static_cast<uint64_t>(got);
        const auto theirs = static_cast<uint64_t>(expected);
        const bool signs_differ = is_negative(got) != is_negative(expected);
        const bool is_above = signs_differ ? is_negative(expected) : ours > theirs;
        const uint64_t distance = is_above ? ours - theirs : theirs - ours;
        return distance <= Numerator / Denominator &&
               (!signs_differ || distance > (is_above ? ours : theirs));
    }
}

} // namespace foregone::detail
