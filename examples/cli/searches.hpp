// What the guess and threshold subcommands share once they have their rules.
#pragma once

#include "prices/labels.hpp"
#include "results.hpp"
#include "survey.hpp"

#include <foregone/search.hpp>

namespace cli {

/// A cost in the file's units.
std::string amount(const price_table& file, std::uint64_t cost);

/// The file of --prices, after checking the options that go with it; empty without that option.
price_table prices_asked_for(const request& asked, bool by_result);

/// Fails, before any solving, if a plan of `count` numbers cannot be written as asked.
void require_writable_plan(const request& asked, std::uint64_t count);

void write_comparison(std::ostream& out, const price_table& file, const survey& plan,
                      const survey& bisection);

/// Why the library would refuse what is asked for.
template <class Rules>
fg::refusal diagnose_search(const request& asked, const Rules& rules) {
    return asked.has("--table") ? fg::diagnose(fg::each_size(rules)) : fg::diagnose(rules);
}

/// Solves, and writes the result in the form asked for. `Words` has the subcommand's own parts.
template <class Words, class Rules>
void run_search(const request& asked, std::ostream& out, const Words& words, const Rules& rules) {
    const search_terms& terms = words.terms;
    const price_table& file = terms.file;
    if (asked.has("--table")) {
        if (asked.output_format() == format::c) {
            throw failure(status::bad_input,
                          "--table cannot be used with --format c here: a C header holds one plan");
        }
        const auto openings = value_of(fg::solve(fg::each_size(rules), fg::allocating, show_progress));
        write_table(asked, out, 1, terms.count,
                    [&](std::uint64_t n) { return words.row(n, value_of(openings.at(n))); });
        return;
    }
    require_writable_plan(asked, terms.count);
    const auto plan = value_of(fg::solve(rules, fg::allocating, show_progress));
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
        const survey halved = words.survey_of(fg::reference::bisection(rules));
        if (asked.output_format() == format::text) {
            words.explain(out, plan, planned);
            write_comparison(out, file, planned, halved);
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

} // namespace cli
