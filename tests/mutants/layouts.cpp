// Covers: layout/*.hpp layout/curves/*.hpp
#include "report.hpp"

#include <foregone/layouts.hpp>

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

/// `solve` reads samples back itself, so it refuses what a mutant spoils. Of an approximation, the content is
/// how far each entry is past the tolerance.
template <class Layout>
void report_samples(const char* name, int tolerance) {
    int values[150];
    for (int n = 0; n != 150; ++n) {
        values[n] = n < 90 ? n * (n - 70) + n % 3 : n % 4 * 300;
    }
    const auto solved = fg::solve<Layout>(fg::samples(values).within(tolerance), fg::allocating);
    if (!refused(name, solved)) {
        digest content;
        for (int n = 0; n != 150; ++n) {
            const int difference = solved.value()[n] - values[n];
            content.add(difference > tolerance || difference < -tolerance ? difference : 0);
        }
        report(name, content, true);
    }
}

template <class Layout>
void report_planned(const char* name) {
    report_table<Layout>(name, fg::guess::rules{}, 100);
    report_table<Layout>(name, fg::race::moves(2, 4, 7), 100);
    report_samples<Layout>(name, 0);
    report_samples<Layout>(name, 70);
}

int main() {
    report_layout<fg::packed>("packed");
    report_layout<fg::pieces>("pieces");
    report_planned<fg::curves>("curves");
    report_planned<fg::shared_blocks>("shared_blocks");
    report_planned<fg::lines>("lines");
    constexpr auto race = fg::race::moves(2, 4, 7);
    report_static("periodic", fg::table<race, 100, fg::periodic>, fg::by_rules<race>);
    report_table<fg::periodic>("periodic", race, 100);
}
