// The tables whose lookups are measured.
#pragma once

#include <foregone/foregone.hpp>

namespace subjects {

namespace fg = foregone;

inline constexpr auto one_bit = fg::race::wins<1'000, 2, 7, 40>;
inline constexpr auto one_bit_from_1 = fg::divisor::wins<1'000>;
inline constexpr auto five_bits = fg::tabulate<1'000>([](uint32_t n) { return n * n % 31; });
inline constexpr auto thirteen_bits = fg::guess::costs<1'000>;
inline constexpr auto sixteen_bits = fg::tabulate<1'000>([](uint32_t n) { return n * 61; });
inline constexpr auto pieces = fg::guess::costs<1'000, fg::pieces>;
inline constexpr auto periodic = fg::table<fg::race::moves(2, 4, 7), 100, fg::periodic>;

} // namespace subjects
