// No index is narrowed on its way to a user's function. unit/core/narrow.cpp has the run-time side.
#include <foregone/game.hpp>
#include <foregone/heap.hpp>
#include <foregone/search.hpp>

namespace fg = foregone;

constexpr auto of_a_byte = [](uint8_t n) { return int{n}; };

template <uint32_t Positions>
struct no_play {
    static constexpr uint32_t positions = Positions;

    static constexpr void moves(uint32_t /*from*/, auto&& /*visit*/) {}
};

static_assert(fg::tabulate<255>(of_a_byte)[255] == 255);

// clang-format off
#ifdef CASE_tabulated // foregone: a parameter of your function is too narrow for this index | offending_number<256>
static_assert(fg::tabulate<256>(of_a_byte)[256] == 256);
#endif

#ifdef CASE_tabulated_signed // foregone: a parameter of your function is too narrow for this index | offending_number<32768>
auto misuse = fg::tabulate<32'768>([](int16_t n) { return n; })[0];
#endif

#ifdef CASE_tabulated_reference // foregone: a parameter of your function is too narrow for this index | offending_number<128>
auto misuse = fg::tabulate<128>([](const int8_t& n) { return n; })[0];
#endif

#ifdef CASE_tabulated_bool // foregone: a parameter of your function is too narrow for this index | offending_number<2>
auto misuse = fg::tabulate<2>([](bool n) { return n; })[0];
#endif

#ifdef CASE_oracle // foregone: a parameter of your function is too narrow for this index
static_assert(fg::verified(fg::tabulate<256>([](int n) { return n % 256; }), of_a_byte));
#endif

#ifdef CASE_guess_prices // foregone: a parameter of your function is too narrow for this index | limit_is<255>
static_assert(fg::plan<fg::guess::between(250, 256).priced(of_a_byte)>.cost() == 5);
#endif

#ifdef CASE_pass_prices // foregone: a parameter of your function is too narrow for this index
auto misuse = fg::plan<fg::threshold::levels(256).priced(of_a_byte, 1)>.cost();
#endif

#ifdef CASE_fail_prices // foregone: a parameter of your function is too narrow for this index
auto misuse = fg::plan<fg::threshold::levels(256).priced(1, of_a_byte)>.cost();
#endif

#ifdef CASE_heap_rule // foregone: a parameter of your function is too narrow for this index | limit_is<255>
struct game { static constexpr void moves(uint8_t, auto&&) {} };
auto misuse = fg::table<fg::heap::rules<game>{}, 256>[0];
#endif

#ifdef CASE_moves // foregone: a parameter of your function is too narrow for this index | offending_number<256>
struct game : no_play<257> { static constexpr void moves(uint8_t, auto&&) {} };
static_assert(fg::verified(fg::solution<game>));
#endif

#ifdef CASE_ending // foregone: a parameter of your function is too narrow for this index
struct game : no_play<257> { static constexpr fg::outcome ending(uint8_t) { return fg::outcome::win; } };
auto misuse = fg::solution<game>.outcome(0);
#endif

#ifdef CASE_canonical // foregone: a parameter of your function is too narrow for this index
struct game : no_play<257> { static constexpr uint32_t canonical(uint8_t at) { return at; } };
auto misuse = fg::solution<game>.outcome(0);
#endif
// clang-format on
