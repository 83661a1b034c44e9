// Covers: games/heap/*solver.hpp games/heap/rare_values.hpp
#include <foregone/heap.hpp>

#include "report.hpp"

struct split_unequally {
    static constexpr void moves(uint32_t n, auto&& leave) {
        for (uint32_t small = 1; 2 * small < n; ++small) {
            leave(small, n - small);
        }
    }
};

/// Its values pass 64, the width of a word.
struct nim {
    static constexpr void moves(uint32_t n, auto&& leave) {
        for (uint32_t left = 0; left != n; ++left) {
            leave(left);
        }
    }
};

int main() {
    report_table("short subtraction", fg::heap::subtract(2, 4, 7), 200);
    report_table("long subtraction", fg::heap::subtract(1, 33, 70), 200);
    const char* const codes[] = {"0.77", "0.137", "0.6", "0.16", "0.007", "4.3", "0.123", "0.644"};
    for (const char* code : codes) {
        report_table(code, fg::heap::octal(code), 700);
    }
    report_table("unequal splits", fg::heap::rules<split_unequally>{}, 200);
    report_table("nim", fg::heap::rules<nim>{}, 200);
}
