// What the guess and threshold subcommands share. Each has a `Search`: its terms, and its own words.
#pragma once

#include "dialogue.hpp"
#include "prices/labels.hpp"
#include "results.hpp"
#include "sheet/sheet.hpp"
#include "survey.hpp"

#include <foregone/search.hpp>

namespace cli {

inline option objective_option() {
    const char* const help =
        "Which cost is to be least; worst is the default, and mean reads a price file's weight column";
    return choice("--objective", "COST", help, {"worst", "mean"});
}

/// The file of --prices, the objective and the weights, after checking the options that go with them.
inline search_terms terms_asked_for(const request& asked, bool by_result) {
    search_terms terms{.least_mean = asked.text_or("--objective", "worst") == "mean"};
    if (terms.least_mean && asked.has("--table")) {
        refuse("--table cannot be used with --objective mean: solve each size by itself");
    } else if (!terms.least_mean && asked.has("--none-weight")) {
        refuse("--none-weight needs --objective mean");
    } else if (asked.has("--play") && asked.text_or("--prices", "") == "-") {
        refuse("--play reads replies from standard input, so --prices needs a file");
    } else if (asked.has("--prices")) {
        const price_options options{by_result, terms.least_mean, asked.has("--as-written")};
        terms.file = parse_file(asked.text("--prices"), most_price_file_bytes, parse_prices, options);
    } else if (!asked.has("N") && !asked.has("--range")) {
        refuse(by_result ? "N or --prices is required" : "N, --range or --prices is required");
    }
    if (labels_out_of_order(terms.file)) {
        std::fputs(
            "foregone: warning: the levels neither rise nor fall; they are searched in the file's order\n",
            stderr);
    }
    terms.count = terms.file.pass.size();
    terms.weights =
        weights_from(terms.file, asked.amount_or("--none-weight", terms.file.weights.empty() ? "1" : "0"));
    return terms;
}

/// Why the library would refuse what is asked for.
template <class Rules>
fg::refusal diagnose_search(const request& asked, const search_terms& terms, const Rules& rules) {
    return asked.has("--table") ? fg::diagnose(fg::each_size(rules))
           : terms.least_mean   ? fg::diagnose(rules.least_mean())
                                : fg::diagnose(rules);
}

/// Fails, before any solving, if a plan cannot be written as asked.
inline void require_writable_plan(const request& asked, const search_terms& terms) {
    if (asked.has("--layout")) {
        refuse("--layout needs --table: a plan has one layout");
    }
    require_at_most(asked.format == "dot" ? terms.count : 0, fg::most_drawn, "N is too large to draw");
    c_options_for(asked, "plan", asked.format == "c" ? terms.count : 0);
}

template <class Rules>
auto solve_search(const Rules& rules) {
    auto solved = fg::solve(rules, fg::allocating, show_progress);
    if (solved.error() == fg::error::weights_too_large) {
        throw failure(status::limit, "the sum of the weights times the sum of the prices, each as whole "
                                     "numbers, is past 2^63 - 1: round one of them to fewer digits");
    }
    return value_of(std::move(solved));
}

/// Ends a sentence that has given the cost.
inline std::string what_is_least(const search_terms& terms, const survey& plan) {
    const char* const weights =
        terms.weights.listed.empty() ? ", with equal weights" : ", with the file's weights";
    return terms.least_mean ? "no plan has a lower mean than its " + plan.mean(terms.file) + weights
                            : "no less does";
}

/// The least mean takes cubic time, so it is found unasked only if its table is small: about 1,100 numbers or
/// levels, if no limits are set.
template <class Search, class Rules>
void write_comparison(std::ostream& out, const Search& search, const survey& plan, const survey& bisection,
                      const Rules& other) {
    const auto write_line = [&](const char* name, const survey& found) {
        out << name << "worst " << search.amount(found.most_paid) << ", mean " << found.mean(search.file)
            << (found.within_limits ? ".\n" : ", but it breaks the limits.\n");
    };
    write_line("This plan:       ", plan);
    write_line("Plain bisection: ", bisection);
    if (constexpr std::size_t most_bytes_unasked = 5'000'000;
        search.least_mean || fg::workspace_bytes(other) <= most_bytes_unasked) {
        if (const auto solved = fg::solve(other, fg::allocating, show_progress); solved.has_value()) {
            return write_line(search.least_mean ? "Least worst:     " : "Least mean:      ",
                              search.survey_of(solved.value()));
        }
    }
    out << (search.least_mean
                ? ""
                : "Least mean:      not worked out at this size; --objective mean goes further.\n");
}

/// In the form asked for. `rules` are for bisection, and `other` has the other objective.
template <class Search, class Plan, class Rules, class Other>
void write_plan(const request& asked, std::ostream& out, const Search& search, const Plan& plan,
                const Rules& rules, const Other& other) {
    if (asked.has("--play")) {
        return search.play(out, plan);
    }
    if (asked.format == "dot") {
        return require(
            fg::write_dot(out, plan, [&](std::uint32_t number) { return search.name_of(number); }));
    }
    if (asked.format == "c") {
        fg::c_options options = c_options_for(asked, Search::c_name, 0);
        options.appendix = search.plain ? "" : labels_in_c(search.file, options.name);
        return require(fg::write_c(out, plan, options));
    }
    const survey planned = search.survey_of(plan);
    const survey halved = search.survey_of(fg::reference::bisection(rules));
    if (asked.format == "text") {
        search.explain(out, plan, planned);
        return write_comparison(out, search, planned, halved, other);
    }
    record fields = search.row(search.count, search.first_try(plan), plan.cost());
    if (!search.plain) {
        fields.emplace_back("mean_cost", planned.mean(search.file), field::kind::literal);
        fields.emplace_back("bisection_cost", search.amount(halved.most_paid), field::kind::literal);
        fields.emplace_back("bisection_mean_cost", halved.mean(search.file), field::kind::literal);
    }
    if (Search::has_limits) {
        fields.emplace_back("bisection_within_limits", halved.within_limits);
    }
    write_record(asked, out, fields);
}

template <class Search, class Rules>
void write_each_size(const request& asked, std::ostream& out, const Search& search, const Rules& rules) {
    if (asked.format == "c") {
        refuse("--table cannot be used with --format c here: a C header holds one plan");
    }
    const auto openings = solve_search(fg::each_size(rules));
    write_table(asked, out, 1, search.count, [&](std::uint64_t n) {
        const fg::opening best = value_of(openings.at(n));
        return search.row(n, best.first_try, best.cost);
    });
}

template <class Search, class Rules>
void run_search(const request& asked, std::ostream& out, const Search& search, const Rules& rules) {
    if (asked.has("--table")) {
        return write_each_size(asked, out, search, rules);
    }
    require_writable_plan(asked, search);
    const auto for_mean = search.weighted(rules).least_mean();
    search.least_mean ? write_plan(asked, out, search, solve_search(for_mean), rules, rules)
                      : write_plan(asked, out, search, solve_search(rules), rules, for_mean);
}

} // namespace cli
