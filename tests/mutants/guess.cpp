// Covers: games/guess/solver.hpp
#include "report.hpp"

int main() {
    report_table("few costs", fg::guess::rules{}, 20);
    report_table("many costs", fg::guess::rules{}, 300);
}
