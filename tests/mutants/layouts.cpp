// Covers: layout/*.hpp table/cells.hpp
#include "report.hpp"

/// A check at compile time answers for what the compiler reads, and one at run time for what the program
/// does.
template <class Table, class Oracle>
void report_static(const char* name, Table table, Oracle oracle) {
    constexpr digest compiled = digest_of(Table{}, 100);
    constexpr bool passes = fg::check(Table{}, Oracle{}).ok;
    report(name, compiled, passes);
    report(name, digest_of(table, 100), fg::check_now(table, oracle, fg::allocating).ok);
}

template <class Layout>
void report_layout(const char* name) {
    constexpr auto narrow = [](uint64_t n) { return static_cast<int>(n * n % 23) - 9; };
    constexpr auto wide = [](uint64_t n) { return n / 7 * 500 + n % 7 * (n / 7); };
    report_static(name, fg::tabulate<100, Layout>(narrow), narrow);
    report_static(name, fg::tabulate<100, Layout>(wide), wide);
    report_table<Layout>(name, fg::guess::rules{}, 100);
    report_table<Layout>(name, fg::race::moves(2, 4, 7), 100);
}

int main() {
    report_layout<fg::packed>("packed");
    report_layout<fg::pieces>("pieces");
    constexpr auto race = fg::race::moves(2, 4, 7);
    report_static("periodic", fg::table<race, 100, fg::periodic>, fg::by_rules<race>);
    report_table<fg::periodic>("periodic", race, 100);
}
