// The bytes that tables take, beside the plain array that each replaces.
#include <foregone/heap.hpp>
#include <foregone/search.hpp>
#include <games/tic_tac_toe.hpp>

#include <cstdio>

namespace fg = foregone;

namespace {

#ifdef FOREGONE_TEST_LINT
constexpr uint32_t shrink = 1'000;
#else
constexpr uint32_t shrink = 1;
#endif

void show(const char* name, uint32_t bytes, const char* plain_type, uint32_t plain_bytes) {
    std::printf("%s: %u bytes; an array of %s takes %u\n", name, bytes, plain_type, plain_bytes);
}

} // namespace

int main() {
    constexpr uint32_t n = 65'535 / shrink;
    show("guess::costs<65535>", fg::guess::costs<n>.bytes(), "uint32_t", 4 * n);
    show("guess::costs<65535, pieces>", fg::guess::costs<n, fg::pieces>.bytes(), "uint32_t", 4 * n);
    show("guess::plan<65535>", fg::guess::plan<n>.bytes(), "uint16_t", 2 * n);
    show("divisor::wins<100000>", fg::divisor::wins<100'000 / shrink>.bytes(), "bool", 100'000);
    show("race::wins<1000000, 1, 5, 7>", fg::race::wins<1'000'000 / shrink, 1, 5, 7>.bytes(), "bool",
         1'000'001);
    std::printf("for every 64-bit index: that race %u bytes, Kayles %u\n",
                fg::table<fg::race::moves(1, 5, 7), 100, fg::periodic>.bytes(),
                fg::table<fg::heap::octal("0.77"), 200, fg::periodic>.bytes());
    std::printf("threshold plan for 100 levels and 2 failures: %u bytes\n",
                fg::plan<fg::threshold::levels(100).max_fails(2)>.bytes());
#ifndef FOREGONE_TEST_LINT
    constexpr auto classes = fg::solution<games::tic_tac_toe_classes>;
    std::printf("tic-tac-toe up to symmetry: %u bytes; index %u, outcomes %u, remoteness %u, moves %u\n",
                classes.bytes(), classes.position_column().bytes(), classes.outcome_column().bytes(),
                classes.remoteness_column().bytes(), classes.move_column().bytes());
#endif
}
