// The rows of radio_prices.csv, in tenths of a microjoule; a test holds the two equal.
// ILLUSTRATIVE figures for an imaginary radio, not measurements.
#pragma once

#include <foregone/search.hpp>

namespace radio {

inline constexpr int8_t dbm[] = {-18, -16, -14, -12, -10, -8, -6, -4, -2, 0, 2,
                                 4,   6,   8,   10,  12,  14, 16, 18, 20, 22};

/// A probe sends up to three packets. A price must cover the dearest way to its result, so `pass` is two
/// lost packets and one that is answered, and `fail` is three lost.
inline constexpr uint32_t pass[] = {1263, 1266, 1269, 1272, 1278, 1290, 1308, 1335,  1380,  1452, 1563,
                                    1743, 2025, 2472, 3180, 4302, 6084, 8904, 13374, 20460, 31689};
inline constexpr uint32_t fail[] = {1443, 1446, 1449, 1452, 1458, 1470, 1488, 1515,  1560,  1632, 1743,
                                    1923, 2205, 2652, 3360, 4482, 6264, 9084, 13554, 20640, 31869};

inline constexpr auto rules = foregone::threshold::priced(pass, fail);
inline constexpr auto plan = foregone::plan<rules>; ///< the least worst case

/// Every level is taken as equally likely; `.weights(...)` would say otherwise.
inline constexpr auto mean_plan = foregone::plan<rules.least_mean()>;

} // namespace radio
