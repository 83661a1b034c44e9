#include "searches.hpp"

#include <bit>
#include <utility>

namespace cli {
namespace {

/// Up to here the plan is the one that is drawn and exported, and every number of it is walked.
constexpr std::uint32_t most_surveyed = 1'000'000;

/// The plan that needs no table, with the members of one that has.
struct budget_plan {
    std::uint64_t n;
    std::uint64_t least = value_of(fg::guess::cost(n));

    [[nodiscard]] auto start() const { return value_of(fg::guess::search(n)); }
    [[nodiscard]] std::uint64_t cost() const { return least; }
};

/// Follows the lower side for as long as it needs all that is left. After that, the dearer side is the one
/// that needs more guesses, and the upper if they need as many.
std::uint64_t dearest_number(const budget_plan& plan) {
    auto at = plan.start();
    std::uint64_t low = 1;
    std::uint64_t high = plan.n;
    for (std::uint64_t left = plan.cost(); !at.done();) {
        const std::uint64_t guess = at.guess();
        left -= guess;
        const bool lower = low == 1 ? guess > 1 && value_of(fg::guess::cost(guess - 1)) == left
                                    : std::bit_width(guess - low) > std::bit_width(high - guess);
        lower ? high = guess - 1 : low = guess + 1;
        require((lower ? at.lower() : at.higher()).error());
    }
    return at.guess();
}

struct guess_search : search_terms {
    static constexpr const char* c_name = "guess_plan";
    static constexpr bool has_limits = false;

    std::uint64_t lowest = 1;

    static std::uint64_t first_try(const auto& plan) { return plan.start().guess() - plan.first() + 1; }
    [[nodiscard]] survey survey_of(const auto& plan) const { return survey_guesses(plan, *this); }
    [[nodiscard]] auto weighted(const auto& rules) const { return rules.weights(weights); }
    [[nodiscard]] std::string span() const { return name_of(lowest) + ".." + name_of(lowest + count - 1); }

    [[nodiscard]] record row(std::uint64_t n, std::uint64_t first, std::uint64_t cost) const {
        const bool needed = n > 1 || pay_last;
        const field guess = needed ? field("first_guess", lowest + first - 1) : unless_zero("first_guess", 0);
        record fields{{"n", n}, {"cost", amount(cost), field::kind::literal}, guess, {"proved", true}};
        if (!file.labels.empty()) {
            fields.push_back(label_field("first_level", file, needed ? first : 0));
        }
        return fields;
    }

    void explain(std::ostream& out, const auto& plan, const survey& found) const {
        out << "A number is hidden in " << span() << ", and each "
            << (pay_last ? "guess, the right one too," : "wrong guess") << " costs "
            << (file.pass.empty() ? "the number guessed" : "its price") << ".\nCost: " << amount(plan.cost());
        if (count == 1 && !pay_last) {
            out << ". There is one candidate, so no guess can be wrong.\n";
            return;
        }
        const std::uint64_t hidden = found.dearest;
        out << " guarantees a win, and " << what_is_least(*this, found)
            << ".\nFirst guess: " << name_of(plan.start().guess()) << ".\nWorst case: the number is "
            << name_of(hidden) << ", and you pay ";
        const char* separator = "";
        for (auto at = plan.start(); at.guess() != hidden; hidden > at.guess() ? at.higher() : at.lower()) {
            out << std::exchange(separator, " + ") << amount(guess_price(at.guess()));
        }
        if (pay_last || *separator == '\0') {
            out << separator << amount(pay_last ? guess_price(hidden) : 0);
        }
        out << " = " << amount(plan.cost()) << ".\n";
    }

    void play(std::ostream& out, const auto& plan) const {
        out << "Think of a number in " << span() << ". Each " << (pay_last ? "" : "wrong ")
            << "guess costs me " << (file.pass.empty() ? "the number I guess" : "its price")
            << ", and I will pay at most " << amount(plan.cost()) << ".\n";
        auto at = plan.start();
        std::uint64_t paid = 0;
        while (!at.done()) {
            const std::uint64_t guess = at.guess();
            const std::string reply =
                ask(out, "I guess " + name_of(guess) + ". Is yours (h)igher, (l)ower or (c)orrect?");
            const bool higher = reply == "h" || reply == "higher";
            if (reply == "c" || reply == "correct") {
                break;
            }
            if (!higher && reply != "l" && reply != "lower") {
                out << "Please answer h, l or c.\n";
            } else if ((higher ? at.higher() : at.lower()).has_value()) {
                paid += guess_price(guess);
            } else {
                out << "That cannot be: your answers would leave no number.\n";
            }
        }
        paid += pay_last ? guess_price(at.guess()) : 0;
        out << "Your number is " << name_of(at.guess()) << ". I paid " << amount(paid) << ".\n";
    }
};

void run_plain(const request& asked, std::ostream& out, const guess_search& search) {
    const std::uint64_t n = search.count;
    if (asked.has("--table") && asked.format == "c") {
        return export_table(asked, out, fg::guess::rules{}, n, "N", "guess_costs");
    }
    if (asked.has("--table")) {
        require(fg::diagnose(fg::each_size(fg::guess::up_to(n))), "N");
        return write_each_size(asked, out, search, fg::guess::up_to(n));
    }
    require(fg::diagnose(fg::guess::rules{}, n), "N");
    require_writable_plan(asked, search);
    const budget_plan least{n};
    if (n <= most_surveyed || asked.format == "c") {
        const auto plan = solve_search(fg::guess::up_to(n));
        const auto rules = fg::guess::between(1, n);
        require(plan.cost() == least.cost() ? fg::error::none : fg::error::not_least);
        write_plan(asked, out, search, plan, rules, search.weighted(rules).least_mean());
    } else if (asked.has("--play")) {
        search.play(out, least);
    } else if (asked.format == "text") {
        search.explain(out, least, {.dearest = dearest_number(least)});
    } else {
        write_record(asked, out, search.row(n, least.start().guess(), least.cost()));
    }
}

void run_guess(const request& asked, std::ostream& out) {
    guess_search search{terms_asked_for(asked, false)};
    search.pay_last = asked.has("--pay-last");
    const auto run_priced = [&](const auto& rules, const std::string& subject) {
        require(diagnose_search(asked, search, rules), subject);
        run_search(asked, out, search, search.pay_last ? rules.pay_last() : rules);
    };
    if (asked.has("--prices")) {
        return run_priced(fg::guess::priced(search.file.pass), "the price file");
    }
    const bool ranged = asked.has("--range");
    const auto ends = ranged ? asked.numbers("--range") : std::vector<std::uint64_t>{1, asked.number("N")};
    if (ranged && (ends.size() != 2 || ends[0] > ends[1])) {
        refuse("--range must be LO,HI with LO at most HI, not " + in_quotes(asked.text("--range")));
    }
    search.lowest = ends[0];
    search.count = ends[1] - ends[0] + 1;
    search.plain = ends[0] == 1 && ((!search.pay_last && !search.least_mean) || ends[1] == 0);
    const std::string variant = search.least_mean ? "N with --objective mean" : "N with --pay-last";
    search.plain ? run_plain(asked, out, search)
                 : run_priced(fg::guess::between(ends[0], ends[1]), ranged ? "--range" : variant);
}

} // namespace

command guess_command() {
    return {"The least money that guarantees finding a hidden number",
            {{"N", "NUMBER", "The number is hidden in 1..N"},
             {"--range", "LO,HI", "In place of N: the number is hidden in LO..HI", {"N"}},
             {"--prices",
              "FILE",
              "In place of N: a CSV file with a row for each number, or - for stdin",
              {"N", "--range"}},
             {"--pay-last", "", "The right guess is paid too, and must be made"},
             objective_option(),
             as_written_option(),
             play_option("Think of a number, and the solver finds it")},
            run_guess};
}

} // namespace cli
