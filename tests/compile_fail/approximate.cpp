// What approximate refuses, with the input where there is one.
#include <foregone/tables.hpp>

namespace fg = foregone;

// clang-format off
#ifdef CASE_pole // foregone: the formula has a pole | offending_number<12>
constexpr auto misuse = fg::approximate<1>(fg::range<0, 1000>, [](auto x) { return 100 / (x - 12); });
static_assert(misuse(3) == 0 && misuse.max_error() == 0);
#endif

#ifdef CASE_spike // foregone: the formula jumps at this input | offending_number<700000000>
constexpr auto misuse = fg::approximate<1>(fg::range<0, 1 << 30>, [](auto x) {
    return x >= 700'000'000 && x < 700'000'040 ? 1000 : x / 1e6;
});
#endif

#ifdef CASE_no_error_allowed // foregone: write approximate<E> or approximate<E, monotonic>
constexpr auto misuse = fg::approximate<0>(fg::range<0, 9>, [](auto x) { return x; });
#endif

#ifdef CASE_too_wide // foregone: approximate is over a range<First, Last> of integers of up to 32 bits
constexpr auto misuse = fg::approximate<1>(fg::range<-1, 0xFFFF'FFFF>, [](auto x) { return x; });
#endif

#ifdef CASE_plain_parameter // write the formula's parameter as auto | limit_is<65536>
constexpr auto misuse = fg::approximate<1>(fg::range<0, 65'536>, [](double x) { return x; });
#endif

#ifdef CASE_plain_pole // foregone: your function is not a constant expression at this index | at_index<3> | ...
constexpr auto misuse = fg::approximate<1>(fg::range<0, 9>, [](int x) { return 100 / (x - 3); });
#endif

#ifdef CASE_cast // foregone: a formula's auto is a real number, so it needs no cast | ...
constexpr auto misuse = fg::approximate<1>(fg::range<0, 9>, [](auto x) { return static_cast<int>(x / 2); });
#endif

#ifdef CASE_two_parameters // foregone: approximate needs a lambda with no captures that takes one auto
constexpr auto misuse = fg::approximate<1>(fg::range<0, 9>, [](auto x, auto y) { return x + y; });
#endif
