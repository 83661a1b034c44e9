// Covers: table/filling.hpp table/recurrence.hpp
#include "report.hpp"

#include <foregone/recurrence.hpp>

template <class Subject>
void report_subject(const char* name, Subject subject) {
    const auto solved = fg::solve(subject, fg::allocating);
    if (!refused(name, solved)) {
        digest content;
        for (const auto value : solved.value()) {
            content.add(value);
        }
        report(name, content, fg::check_now(solved.value(), fg::allocating).ok);
    }
}

int main() {
    report_subject("function", fg::tabulate(fg::range<-9, 40>, [](int n) { return n * n % 23 - 9; }));
    report_subject("range", fg::recurrence<int>(fg::range<-3, 40>, [](auto& earlier, int n) {
                       return n < 0 ? n : (earlier(n - 1) + 3 * earlier(n - 3) + n) % 101;
                   }));
    report_subject("grid", fg::recurrence<int>(fg::grid(fg::range<0, 5>, fg::descending(fg::range<0, 4>)),
                                               [](auto& earlier, int i, int j) {
                                                   return i == 0 || j == 4
                                                              ? i + j
                                                              : earlier(i - 1, j) + earlier(i, j + 1);
                                               }));
    report_subject("intervals", fg::recurrence<int>(fg::intervals<1, 7>, [](auto& earlier, int lo, int hi) {
                       return lo + earlier(lo + 1, hi) + 2 * earlier(lo, hi - 1);
                   }));
}
