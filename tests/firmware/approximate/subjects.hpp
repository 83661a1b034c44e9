// Between them, these take every branch of the lookup.
#pragma once

#include "subjects.h"

#include <foregone/tables.hpp>

namespace subjects {

namespace fg = foregone;

FOREGONE_DETAIL_FLASH inline constexpr auto sine16 = fg::approximate<1>(fg::range<0, 65'535>, [](auto phase) {
    return 32767 * fg::math::sin(phase * (2 * fg::math::pi / 65536));
});

FOREGONE_DETAIL_FLASH inline constexpr auto sine32 =
    fg::approximate<1>(fg::range<0, 0xFFFF'FFFF>, [](auto phase) {
        return 32767 * fg::math::sin(phase * (2 * fg::math::pi / 4294967296.0));
    });

FOREGONE_DETAIL_FLASH inline constexpr auto root =
    fg::approximate<2>(fg::range<-100, 3000>, [](auto n) { return 20 * fg::math::sqrt(n + 100) - 500; });

FOREGONE_DETAIL_FLASH inline constexpr auto cosine = fg::approximate<1>(
    fg::range<-1, 1022>, [](auto n) { return 127.5 + 127 * fg::math::cos((n + 1) * fg::math::pi / 512); });

#ifndef __AVR__
inline constexpr auto altitude = fg::approximate<5>(fg::range<30'000, 110'000>, [](auto pascals) {
    return 4'433'000 * (1 - fg::math::pow(pascals / 101'325.0, 0.190295));
});

inline constexpr auto pt100 = fg::approximate<2>(fg::range<4'194'304, 16'377'000>, [](auto code) {
    const double a = 3.9083e-3, b = -5.775e-7;
    const auto rise = code / 4'194'304.0 - 1;
    return 2000 * rise / (a + fg::math::sqrt(a * a + 4 * b * rise));
});

inline constexpr auto huge = fg::approximate<50>(
    fg::range<-50'000, 50'001>, [](auto n) { return 7e9 + (n - 0.5) * (n - 0.5) * (n - 0.5) / 20'000; });

inline constexpr auto coarse =
    fg::approximate<3000>(fg::range<-9, 9000>, [](auto n) { return 2e6 * fg::math::sin(n / 1500); });
#endif

} // namespace subjects
