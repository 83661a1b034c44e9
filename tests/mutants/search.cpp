// Covers: games/search/*solver.hpp games/search/planner.hpp games/search/tally.hpp
#include <foregone/search.hpp>

#include "report.hpp"

template <class Rules>
void report_plan(const char* name, const Rules& rules) {
    const auto solved = fg::solve(rules, fg::allocating);
    if (!refused(name, solved)) {
        digest content;
        if constexpr (decltype(rules.weighed)::is_least_mean) {
            content.add(solved.value().mean_cost().total);
        } else {
            content.add(solved.value().cost());
        }
        report(name, content, fg::check_now(solved.value(), rules, fg::allocating).ok);
    }
}

template <class Rules>
void report_limits(const char* name, const Rules& rules) {
    report_plan(name, rules);
    report_plan(name, rules.max_fails(1));
    report_plan(name, rules.max_fails(2));
    report_plan(name, rules.max_probes(5));
    report_plan(name, rules.max_fails(2).max_probes(7));
    report_plan(name, rules.max_fails(3).max_probes(6).mirror());
}

// A check shows that a cost is least only up to 24 numbers or levels.
int main() {
    int pass[21];
    int fail[21];
    for (int round = 1; round <= 4; ++round) {
        for (int level = 0; level != 21; ++level) {
            pass[level] = (level * level + 3) * round * 7 % 23;
            fail[level] = (level + round) * (level + 11) % 31;
        }
        report_plan("guess", fg::guess::priced(pass));
        report_plan("guess, paying the last", fg::guess::priced(fail).pay_last());
        report_limits("priced threshold", fg::threshold::priced(pass, fail));
        report_limits("unit threshold", fg::threshold::levels(6 * round));
        report_plan("mean guess", fg::guess::priced(pass).weights(fail).least_mean());
        report_plan("mean guess, paying the last",
                    fg::guess::priced(fail).weights(pass).least_mean().pay_last());
        report_limits("mean threshold", fg::threshold::priced(pass, fail).weights(fail, round).least_mean());
    }
}
