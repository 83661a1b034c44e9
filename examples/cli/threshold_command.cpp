#include "searches.hpp"

namespace cli {
namespace {

std::string counted(std::uint64_t count, const std::string& noun) {
    return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
}

struct threshold_search : search_terms {
    static constexpr const char* c_name = "threshold_plan";
    static constexpr bool has_limits = true;

    static std::uint32_t first_try(const auto& plan) { return plan.start().probe(); }
    [[nodiscard]] survey survey_of(const auto& plan) const { return survey_probes(plan, *this); }
    [[nodiscard]] auto weighted(const auto& rules) const { return rules.weights(weights, weights.none); }

    [[nodiscard]] std::string finding(const auto& at) const {
        return at.level().has_value() ? "the level is " + name_of(at.level().value()) : "no level passes";
    }

    [[nodiscard]] record row(std::uint64_t n, std::uint64_t first, std::uint64_t cost) const {
        record fields{{"n", n}, {"cost", amount(cost), field::kind::literal}, {"first_probe", first}};
        if (!file.labels.empty()) {
            fields.push_back(label_field("first_level", file, first));
        }
        return fields;
    }

    void explain(std::ostream& out, const auto& plan, const survey& found) const {
        out << "Find the " << (mirrored ? "highest" : "lowest") << " of " << counted(plan.last(), "level")
            << ", " << name_of(1) << " to " << name_of(plan.last())
            << ", that passes, or that none does.\nCost: " << amount(plan.cost())
            << " guarantees it if every answer is reliable, and " << what_is_least(*this, found) << ".\n";
        if (least_mean) {
            out << "That no level passes has " << weights.none << " of the total weight of "
                << found.total_weight << ".\n";
        }
        out << "First probe: " << name_of(plan.start().probe()) << ".\nAt most "
            << counted(found.most_probes, "probe") << " and " << counted(found.most_fails, "failure")
            << ".\n";
        // A long line of play shows only its start.
        constexpr unsigned most_listed = 30;
        std::string line;
        auto at = plan.start();
        for (unsigned probes = 0; !at.done(); ++probes) {
            const bool passes = mirrored ? at.probe() <= found.dearest : at.probe() >= found.dearest;
            if (probes < most_listed) {
                line += (probes == 0 ? "" : ", ") + name_of(at.probe()) + (passes ? " passes" : " fails");
            }
            line += probes == most_listed ? ", ..." : "";
            passes ? at.passed() : at.failed();
        }
        out << "Worst case: " << finding(at) << " (" << line << ").\n";
    }

    void play(std::ostream& out, const auto& plan) const {
        out << "Try each level that I name. The search will cost at most " << amount(plan.cost()) << ".\n";
        auto at = plan.start();
        std::uint64_t paid = 0;
        while (!at.done()) {
            const std::string reply = ask(out, "Probe " + name_of(at.probe()) + ". Did it (p)ass or (f)ail?");
            const bool passes = reply == "p" || reply == "pass";
            if (!passes && reply != "f" && reply != "fail") {
                out << "Please answer p or f.\n";
                continue;
            }
            paid += probe_price(at.probe(), passes);
            passes ? at.passed() : at.failed();
        }
        out << "Found: " << finding(at) << ". It cost " << amount(paid) << ".\n";
    }
};

/// The two least changes to the limits that allow a plan.
template <class Rules>
std::string what_would_suffice(const Rules& rules, const search_terms& terms) {
    const auto spell = [&](fg::threshold::limits enough) {
        const std::string fails =
            enough.fails > terms.max_fails ? "--max-fails " + std::to_string(enough.fails) : "";
        const std::string probes =
            enough.probes > terms.max_probes ? "--max-probes " + std::to_string(enough.probes) : "";
        return fails + (fails.empty() || probes.empty() ? "" : " with ") + probes;
    };
    const std::string more_probes = spell(rules.enough_by_probes());
    const std::string more_fails = spell(rules.enough_by_fails());
    return more_probes + " would suffice" + (more_fails == more_probes ? "" : ", and so would " + more_fails);
}

template <class Rules>
void solve(const request& asked, std::ostream& out, const Rules& levels, const threshold_search& terms) {
    const Rules limited = levels.max_fails(terms.max_fails).max_probes(terms.max_probes);
    const Rules rules = terms.mirrored ? limited.mirror() : limited;
    const fg::refusal problem = diagnose_search(asked, terms, rules);
    if (problem.cause == fg::error::no_plan) {
        throw failure(status::limit, "no plan can meet these limits for " + counted(terms.count, "level") +
                                         ": " + what_would_suffice(rules, terms));
    }
    require(problem, asked.has("N") ? "N" : "the price file");
    run_search(asked, out, terms, rules);
}

void run_threshold(const request& asked, std::ostream& out) {
    threshold_search search{terms_asked_for(asked, true)};
    search.mirrored = asked.has("--mirror");
    search.count = asked.number_or("N", search.count);
    search.max_fails = asked.number_or("--max-fails", UINT64_MAX);
    search.max_probes = asked.number_or("--max-probes", UINT64_MAX);
    asked.has("--prices")
        ? solve(asked, out, fg::threshold::priced(search.file.pass, search.file.fail), search)
        : solve(asked, out, fg::threshold::levels(search.count), search);
}

} // namespace

command threshold_command() {
    return {
        "The cheapest way to find the lowest level that passes",
        {{"N", "NUMBER", "Levels 1..N, where each probe costs 1"},
         {"--prices", "FILE", "In place of N: a CSV file with a row for each level, or - for stdin", {"N"}},
         {"--max-fails", "K", "Make no probe after the K-th failure"},
         {"--max-probes", "K", "Make at most K probes"},
         {"--mirror", "", "Probes pass at or below the level: find the highest that passes"},
         objective_option(),
         as_written_option(),
         {"--none-weight", "WEIGHT",
          "For the mean, how likely it is that no level passes: 0 beside a weight column, else 1"},
         play_option("Make the probes yourself, and the solver says which is next")},
        run_threshold};
}

} // namespace cli
