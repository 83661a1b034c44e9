// A heap rule of your own: take any square number of tokens.
#include <foregone/heap.hpp>

#include <cstdio>

namespace fg = foregone;

struct subtract_a_square {
    static constexpr void moves(uint32_t n, auto&& leave) {
        for (uint32_t root = 1; root * root <= n; ++root) {
            leave(n - root * root);
        }
    }
};

constexpr auto grundy = fg::table<fg::heap::rules<subtract_a_square>{}, 70>;
static_assert(fg::verified(grundy));

int main() {
    // The losing heaps, from OEIS A030193. Past 70 the fallback solves them.
    constexpr uint32_t published[] = {0,  2,  5,  7,  10, 12, 15, 17, 20, 22, 34,
                                      39, 44, 52, 57, 62, 65, 67, 72, 85, 95, 109};
    static unsigned char buffer[fg::workspace_bytes(grundy, 109)];
    const auto value_of = fg::with_fallback(grundy, buffer);

    std::printf("The first player loses from:");
    const uint32_t* expected = published;
    for (uint32_t n = 0; n <= 109; ++n) {
        if ((value_of(n).value() == 0) != (n == *expected)) {
            return 1;
        }
        if (n == *expected) {
            std::printf(" %u", *expected++);
        }
    }
    std::puts("");
}
