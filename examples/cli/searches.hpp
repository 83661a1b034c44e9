// What the guess and threshold subcommands share once they have their rules.
#pragma once

#include "prices/labels.hpp"
#include "results.hpp"

#include <foregone/search.hpp>

#include <vector>

namespace cli {

/// What a plan costs over all hidden numbers or levels, taken as equally likely.
struct survey {
    fg::detail::line_of_play worst;
    std::uint32_t most_fails = 0;
    std::uint32_t most_probes = 0;
    bool within_limits = true;
    std::uint64_t count = 0;
    // The sum may not fit 64 bits, so the mean is kept as mean_whole + mean_rest / count.
    std::uint64_t mean_whole = 0;
    std::uint64_t mean_rest = 0;

    void add(const fg::detail::line_of_play& line);

    /// Rounded to two more places than the prices have.
    [[nodiscard]] std::string mean(const price_table& file) const;
};

/// A cost in the file's units.
std::string amount(const price_table& file, std::uint64_t cost);

/// The file of --prices, after checking the options that go with it; empty without that option.
price_table prices_asked_for(const request& asked, bool by_result);

/// Fails, before any solving, if a plan of `count` numbers cannot be written as asked.
void require_writable_plan(const request& asked, std::uint64_t count);

void write_comparison(std::ostream& out, const price_table& file, const survey& plan,
                      const survey& bisection);

template <class Plan, class Rules>
survey survey_of(const Plan& plan, const Rules& rules) {
    using walk_type = fg::detail::plan_walk<Plan, Rules>;
    walk_type walk(&plan, &rules);
    std::vector<std::uint64_t> cells(walk.cells());
    fg::detail::flat_memory<std::uint64_t> memory{cells.data()};
    survey found;
    found.count = walk.candidate_count();
    for (std::uint64_t step = 0; step != walk.steps(); ++step) {
        const auto seen = walk.step(memory);
        if (seen == walk_type::event::found) {
            found.add(walk.line());
        }
        found.within_limits = found.within_limits && walk.fault(seen) == fg::error::none;
    }
    return found;
}

inline stage stage_for(const request& asked) {
    return asked.has("--table") ? stage::run_time_table : stage::one_answer;
}

/// Solves, and writes the result in the form asked for. `Words` has the subcommand's own parts.
template <class Words, class Rules>
void run_search(const request& asked, std::ostream& out, const Rules& rules, const price_table& file) {
    const std::uint32_t count = rules.shape().count;
    if (asked.has("--table")) {
        if (asked.output_format() == format::c) {
            throw failure(status::bad_input,
                          "--table cannot be used with --format c here: a C header holds one plan");
        }
    } else {
        require_writable_plan(asked, count);
    }
    using plan_type = fg::detail::solved_search<Rules, fg::detail::heap_workspace>;
    const plan_type plan = value_of(plan_type::make(rules, stage_for(asked), fg::allocating, show_progress));
    const auto row = [&](std::uint64_t size) {
        return Words::row(rules, file, static_cast<std::uint32_t>(size),
                          plan.best_for(static_cast<std::uint32_t>(size)));
    };
    const auto name = [&](std::uint32_t number) { return name_of(file, number); };
    if (asked.has("--table")) {
        write_table(asked, out, 1, count, row);
    } else if (asked.has("--play")) {
        Words::play(out, plan, rules, file);
    } else if (asked.output_format() == format::dot) {
        require(fg::write_dot(out, plan, name));
    } else if (asked.output_format() == format::c) {
        require(fg::write_c(out, labelled_plan<plan_type>{plan, file}, c_options_for(asked, Words::c_name)));
    } else {
        const survey planned = survey_of(plan, rules);
        const survey halved = survey_of(fg::reference::bisection(rules), rules);
        if (asked.output_format() == format::text) {
            Words::explain(out, plan, rules, file, planned);
            write_comparison(out, file, planned, halved);
            return;
        }
        record fields = row(count);
        fields.emplace_back("mean_cost", planned.mean(file), field::kind::literal);
        fields.emplace_back("bisection_cost", amount(file, halved.worst.paid), field::kind::literal);
        fields.emplace_back("bisection_mean_cost", halved.mean(file), field::kind::literal);
        if (Rules::is_threshold) {
            fields.emplace_back("bisection_within_limits", halved.within_limits);
        }
        write_record(asked, out, fields);
    }
}

} // namespace cli
