// Covers: games/race/*.hpp
#include <foregone/heap.hpp>

#include "report.hpp"

template <class Rules>
void report_endings(const char* name, const Rules& rules, uint32_t last) {
    report_table(name, rules, last);
    report_table(name, rules.exact(), last);
    report_table(name, rules.misere(), last);
    report_moves(name, rules.winning_move(), last);
}

int main() {
    report_endings("short moves", fg::race::moves(2, 4, 7), 300);
    report_endings("mixed moves", fg::race::moves(3, 32, 45), 300);
    report_endings("long moves", fg::race::moves(33, 64, 70), 300);
    report_endings("once", fg::race::once(1, 2, 3, 5, 8), 25);
    report_endings("once, with repeats", fg::race::once(2, 2, 7, 30, 41), 90);
}
