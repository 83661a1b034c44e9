// What the guess and threshold subcommands share once they have their rules.
#pragma once

#include "command.hpp"
#include "prices/labels.hpp"
#include "results.hpp"
#include "survey.hpp"

#include <foregone/search.hpp>

namespace cli {

/// A cost in the file's units.
std::string amount(const price_table& file, std::uint64_t cost);

option objective_option();
bool asks_for_mean(const request& asked);

/// The file of --prices, the objective and the weights, after checking the options that go with them.
search_terms terms_asked_for(const request& asked, bool by_result);

/// Fails, before any solving, if a plan of `count` numbers cannot be written as asked.
void require_writable_plan(const request& asked, std::uint64_t count);

/// Fails unless `cause` is none, with advice if there is any.
void require_plan(fg::error cause);

/// Ends a sentence that has given the cost.
std::string what_is_least(const search_terms& terms, const survey& plan);

void write_comparison(std::ostream& out, const search_terms& terms, const survey& plan,
                      const std::optional<survey>& other_objective, const survey& bisection);

/// Why the library would refuse what is asked for.
template <class Rules>
fg::refusal diagnose_search(const request& asked, const Rules& rules) {
    return asked.has("--table")   ? fg::diagnose(fg::each_size(rules))
           : asks_for_mean(asked) ? fg::diagnose(rules.least_mean())
                                  : fg::diagnose(rules);
}

/// The survey of the plan for the objective that was not asked for. The least mean takes cubic time, so it is
/// found unasked only if its table is small: about 1,100 numbers or levels, if no limits are set.
template <class Words, class Rules>
std::optional<survey> survey_other(const Words& words, const Rules& other) {
    constexpr std::size_t most_bytes_unasked = 5'000'000;
    if (!words.terms.least_mean && fg::workspace_bytes(other) > most_bytes_unasked) {
        return std::nullopt;
    }
    const auto plan = fg::solve(other, fg::allocating, show_progress);
    return plan.has_value() ? std::optional(words.survey_of(plan.value())) : std::nullopt;
}

/// Solves `rules`, and writes the plan in the form asked for. `other` has the other objective.
template <class Words, class Rules, class Other, class Bisection>
void write_plan(const request& asked, std::ostream& out, const Words& words, const Rules& rules,
                const Other& other, const Bisection& bisection) {
    const search_terms& terms = words.terms;
    const price_table& file = terms.file;
    require_writable_plan(asked, terms.count);
    const auto solved = fg::solve(rules, fg::allocating, show_progress);
    require_plan(solved.error());
    const auto& plan = solved.value();
    if (asked.has("--play")) {
        words.play(out, plan);
    } else if (asked.output_format() == format::dot) {
        require(fg::write_dot(out, plan, [&](std::uint32_t number) { return name_of(file, number); }));
    } else if (asked.output_format() == format::c) {
        fg::c_options options = c_options_for(asked, Words::c_name);
        options.appendix = labels_in_c(file, options.name);
        require(fg::write_c(out, plan, options));
    } else {
        const survey planned = words.survey_of(plan);
        const survey halved = words.survey_of(bisection);
        if (asked.output_format() == format::text) {
            const auto other_objective = survey_other(words, other);
            words.explain(out, plan, planned);
            write_comparison(out, terms, planned, other_objective, halved);
            return;
        }
        record fields = words.row(terms.count, {words.first_try(plan), plan.cost()});
        fields.emplace_back("mean_cost", planned.mean(file), field::kind::literal);
        fields.emplace_back("bisection_cost", amount(file, halved.most_paid), field::kind::literal);
        fields.emplace_back("bisection_mean_cost", halved.mean(file), field::kind::literal);
        if (Words::has_limits) {
            fields.emplace_back("bisection_within_limits", halved.within_limits);
        }
        write_record(asked, out, fields);
    }
}

/// Solves, and writes the result in the form asked for. `Words` has the subcommand's own parts.
template <class Words, class Rules>
void run_search(const request& asked, std::ostream& out, const Words& words, const Rules& rules) {
    const auto for_mean = words.weighted(rules).least_mean();
    if (asked.has("--table")) {
        if (asked.output_format() == format::c) {
            throw failure(status::bad_input,
                          "--table cannot be used with --format c here: a C header holds one plan");
        }
        const auto openings = value_of(fg::solve(fg::each_size(rules), fg::allocating, show_progress));
        write_table(asked, out, 1, words.terms.count,
                    [&](std::uint64_t n) { return words.row(n, value_of(openings.at(n))); });
    } else if (words.terms.least_mean) {
        write_plan(asked, out, words, for_mean, rules, fg::reference::bisection(rules));
    } else {
        write_plan(asked, out, words, rules, for_mean, fg::reference::bisection(rules));
    }
}

} // namespace cli
