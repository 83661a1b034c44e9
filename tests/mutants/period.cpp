// Covers: engine/period.hpp
#include <foregone/heap.hpp>

#include "report.hpp"

int main() {
    report_table<fg::periodic>("race", fg::race::moves(2, 4, 7), 60);
    report_table<fg::periodic>("misere race", fg::race::moves(3, 8, 12).misere(), 200);
    report_table<fg::periodic>("subtraction", fg::heap::subtract(2, 4, 7), 60);
    report_table<fg::periodic>("long preperiod", fg::heap::subtract(4, 9, 12), 200);
    report_table<fg::periodic>("Kayles", fg::heap::octal("0.77"), 200);
    report_table<fg::periodic>("Dawson's chess", fg::heap::octal("0.137"), 200);
    report_table<fg::periodic>("no splits", fg::heap::octal("0.123"), 60);
}
