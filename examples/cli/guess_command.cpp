#include "command.hpp"
#include "dialogue.hpp"
#include "searches.hpp"

#include <bit>
#include <vector>

namespace cli {
namespace {

using plan_type = decltype(fg::solve(fg::guess::up_to(1), fg::allocating).value());
using cursor = decltype(std::declval<const plan_type&>().start());

record linear_row(std::uint64_t n, std::uint64_t first_guess, std::uint64_t cost) {
    return {
        {"n", n}, {"cost", cost}, {"first_guess", unless_zero(n == 1 ? 0 : first_guess)}, {"proved", true}};
}

/// The plan that needs no table, with the members of one that has.
struct budget_plan {
    std::uint64_t n;
    std::uint64_t least = value_of(fg::guess::cost(n));

    [[nodiscard]] auto start() const { return value_of(fg::guess::search(n)); }
    [[nodiscard]] std::uint64_t cost() const { return least; }
    static std::uint64_t first() { return 1; }
    [[nodiscard]] std::uint64_t last() const { return n; }
};

/// Follows the lower side for as long as it needs all that is left. After that, the dearer side is the one
/// that needs more guesses, and the upper if they need as many.
std::uint64_t dearest_number(const budget_plan& plan) {
    auto at = plan.start();
    std::uint64_t low = 1;
    std::uint64_t high = plan.last();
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

/// Walks the plan until a hidden number costs all that it promises.
std::uint32_t dearest_number(const plan_type& plan) {
    const cursor start = plan.start();
    std::uint32_t dearest = start.guess();
    std::uint64_t most_paid = 0;
    std::vector<std::pair<cursor, std::uint64_t>> open{{start, 0}};
    while (!open.empty() && most_paid < plan.cost()) {
        const auto [at, paid] = open.back();
        open.pop_back();
        const std::uint32_t guess = at.guess();
        if (paid > most_paid) {
            dearest = guess;
            most_paid = paid;
        }
        if (cursor below = at; below.lower().has_value()) {
            open.emplace_back(below, paid + guess);
        }
        if (cursor above = at; above.higher().has_value()) {
            open.emplace_back(above, paid + guess);
        }
    }
    return dearest;
}

/// Up to here the plan is the one that is drawn and exported, and every number of it is walked.
constexpr std::uint32_t most_surveyed = 1'000'000;

template <class Plan>
void write_worst_case(std::ostream& out, const Plan& plan, const search_terms& terms, std::uint64_t hidden) {
    const price_table& file = terms.file;
    out << "First guess: " << name_of(file, plan.start().guess()) << ".\nWorst case: the number is "
        << name_of(file, hidden) << ", and you pay ";
    const char* separator = "";
    for (auto at = plan.start(); at.guess() != hidden; hidden > at.guess() ? at.higher() : at.lower()) {
        out << std::exchange(separator, " + ") << amount(file, terms.guess_price(at.guess()));
    }
    if (terms.pay_last || *separator == '\0') {
        out << separator << amount(file, terms.pay_last ? terms.guess_price(hidden) : 0);
    }
    out << " = " << amount(file, plan.cost()) << ".\n";
}

template <class Plan>
std::string span_of(const Plan& plan, const price_table& file) {
    return name_of(file, plan.first()) + ".." + name_of(file, plan.last());
}

template <class Plan>
void play_guess(std::ostream& out, const Plan& plan, const search_terms& terms) {
    const price_table& file = terms.file;
    out << "Think of a number in " << span_of(plan, file) << ". Each " << (terms.pay_last ? "" : "wrong ")
        << "guess costs me " << (file.pass.empty() ? "the number I guess" : "its price")
        << ", and I will pay at most " << amount(file, plan.cost()) << ".\n";
    auto at = plan.start();
    std::uint64_t paid = 0;
    while (!at.done()) {
        const std::uint64_t guess = at.guess();
        const std::string reply =
            ask(out, "I guess " + name_of(file, guess) + ". Is yours (h)igher, (l)ower or (c)orrect?");
        const bool higher = reply == "h" || reply == "higher";
        if (reply == "c" || reply == "correct") {
            break;
        }
        if (!higher && reply != "l" && reply != "lower") {
            out << "Please answer h, l or c.\n";
        } else if ((higher ? at.higher() : at.lower()).has_value()) {
            paid += terms.guess_price(guess);
        } else {
            out << "That cannot be: your answers would leave no number.\n";
        }
    }
    paid += terms.pay_last ? terms.guess_price(at.guess()) : 0;
    out << "Your number is " << name_of(file, at.guess()) << ". I paid " << amount(file, paid) << ".\n";
}

struct priced_words {
    static constexpr const char* c_name = "guess_plan";
    static constexpr bool has_limits = false;

    search_terms terms;
    std::uint64_t lowest = 1;

    static std::uint32_t first_try(const auto& plan) { return plan.start().guess() - plan.first() + 1; }
    [[nodiscard]] survey survey_of(const auto& plan) const { return survey_guesses(plan, terms); }
    [[nodiscard]] auto weighted(const auto& rules) const { return rules.weights(terms.weights); }

    [[nodiscard]] record row(std::uint64_t n, fg::opening best) const {
        const price_table& file = terms.file;
        const bool needed = n > 1 || terms.pay_last;
        const std::uint64_t first = lowest + (best.first_try - 1);
        record fields{{"n", n},
                      {"cost", amount(file, best.cost), field::kind::literal},
                      {"first_guess", needed ? std::optional(first) : std::nullopt},
                      {"proved", true}};
        if (!file.labels.empty()) {
            fields.push_back(label_field("first_level", file, needed ? best.first_try : 0));
        }
        return fields;
    }

    void explain(std::ostream& out, const auto& plan, const survey& found) const {
        const price_table& file = terms.file;
        out << "A number is hidden in " << span_of(plan, file) << ", and each "
            << (terms.pay_last ? "guess, the right one too," : "wrong guess") << " costs "
            << (file.pass.empty() ? "the number guessed" : "its price")
            << ".\nCost: " << amount(file, plan.cost()) << " guarantees a win, and "
            << what_is_least(terms, found) << ".\n";
        if (terms.count > 1 || terms.pay_last) {
            write_worst_case(out, plan, terms, found.dearest);
        }
    }

    void play(std::ostream& out, const auto& plan) const { play_guess(out, plan, terms); }
};

template <class Rules>
void run_priced(const request& asked, std::ostream& out, const Rules& rules, const priced_words& words,
                std::string_view subject) {
    require(diagnose_search(asked, rules), subject);
    run_search(asked, out, words, words.terms.pay_last ? rules.pay_last() : rules);
}

void run_table(const request& asked, std::ostream& out, std::uint64_t n) {
    if (asked.output_format() == format::c) {
        export_table(asked, out, fg::guess::rules{}, n, "N", "guess_costs");
        return;
    }
    const auto sizes = fg::each_size(fg::guess::up_to(n));
    require(fg::diagnose(sizes), "N");
    const auto openings = value_of(fg::solve(sizes, fg::allocating, show_progress));
    write_table(asked, out, 1, n, [&](std::uint64_t size) {
        const fg::opening best = value_of(openings.at(size));
        return linear_row(size, best.first_try, best.cost);
    });
}

template <class Plan>
void explain(std::ostream& out, const Plan& plan) {
    out << "A number is hidden in 1.." << plan.last() << ", and each wrong guess costs the number guessed.\n";
    if (plan.last() == 1) {
        out << "Cost: 0. There is one candidate, so no guess can be wrong.\n";
        return;
    }
    const priced_words words{{.file = {}, .count = plan.last()}};
    out << "Cost: " << plan.cost() << " guarantees a win, and no less does.\n";
    write_worst_case(out, plan, words.terms, dearest_number(plan));
    if constexpr (std::same_as<Plan, plan_type>) {
        const auto rules = fg::guess::between(1, plan.last());
        write_comparison(out, words.terms, words.survey_of(plan),
                         survey_other(words, words.weighted(rules).least_mean()),
                         words.survey_of(fg::reference::bisection(rules)));
    }
}

template <class Plan>
void answer_linear(const request& asked, std::ostream& out, const Plan& plan) {
    if (asked.has("--play")) {
        play_guess(out, plan, {});
    } else if (asked.output_format() == format::text) {
        explain(out, plan);
    } else {
        write_record(asked, out, linear_row(plan.last(), plan.start().guess(), plan.cost()));
    }
}

/// Price x from 1, with the right guess free, and the least worst: the case with methods of its own.
void run_linear(const request& asked, std::ostream& out, std::uint64_t n) {
    if (asked.has("--table")) {
        run_table(asked, out, n);
        return;
    }
    require(fg::diagnose(fg::guess::rules{}, n), "N");
    require_writable_plan(asked, n);
    if (n > most_surveyed && asked.output_format() != format::c) {
        answer_linear(asked, out, budget_plan{n});
        return;
    }
    const plan_type plan = value_of(fg::solve(fg::guess::up_to(n), fg::allocating, show_progress));
    require(plan.cost() == value_of(fg::guess::cost(n)) ? fg::error::none : fg::error::not_least);
    if (asked.output_format() == format::dot) {
        require(fg::write_dot(out, plan));
    } else if (asked.output_format() == format::c) {
        require(fg::write_c(out, plan, c_options_for(asked, "guess_plan")));
    } else {
        answer_linear(asked, out, plan);
    }
}

void run(const request& asked, std::ostream& out) {
    priced_words words{terms_asked_for(asked, false)};
    words.terms.pay_last = asked.has("--pay-last");
    if (asked.has("--prices")) {
        words.terms.count = words.terms.file.pass.size();
        run_priced(asked, out, fg::guess::priced(words.terms.file.pass), words, "the price file");
        return;
    }
    const bool ranged = asked.has("--range");
    const auto ends = ranged ? asked.numbers("--range") : std::vector<std::uint64_t>{1, asked.number("N")};
    if (ranged && (ends.size() != 2 || ends[0] > ends[1])) {
        throw failure(status::bad_input,
                      "--range must be LO,HI with LO at most HI, not " + quoted(asked.text("--range")));
    }
    if (ends[0] == 1 && ((!words.terms.pay_last && !words.terms.least_mean) || ends[1] == 0)) {
        run_linear(asked, out, ends[1]);
    } else {
        words.lowest = ends[0];
        words.terms.count = ends[1] - ends[0] + 1;
        run_priced(asked, out, fg::guess::between(ends[0], ends[1]), words,
                   ranged                   ? "--range"
                   : words.terms.least_mean ? "N with --objective mean"
                                            : "N with --pay-last");
    }
}

const registration
    guess("guess", {"The least money that guarantees finding a hidden number",
                    {{"N", "NUMBER", "The number is hidden in 1..N"},
                     {"--range", "LO,HI", "In place of N: the number is hidden in LO..HI", {"N"}},
                     {"--prices",
                      "FILE",
                      "In place of N: a CSV file of prices, one row for each number; - is standard input",
                      {"N", "--range"}},
                     {"--pay-last", "", "The right guess is paid too, and must be made"},
                     objective_option(),
                     play_option("Think of a number, and the solver finds it")},
                    run});

} // namespace
} // namespace cli
