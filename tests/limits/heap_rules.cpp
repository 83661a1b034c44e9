// A user's heap rule and a single-use race at their compile-time limits.
#include <foregone/heap.hpp>

namespace fg = foregone;

struct take_up_to_20 {
    static constexpr void moves(uint32_t n, auto&& leave) {
        for (uint32_t taken = 1; taken <= 20 && taken <= n; ++taken) {
            leave(n - taken);
        }
    }
};

#ifndef FOREGONE_TEST_LINT
static_assert(fg::table<fg::heap::rules<take_up_to_20>{}, 20'000>[20'000] == 20'000 % 21);

// Thirteen of these reach 511, so the first player does.
constexpr auto forties = fg::race::once(40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40, 40);
static_assert(fg::table<forties, 511>[511] == fg::outcome::win);
#endif
