#include "command.hpp"
#include "dialogue.hpp"
#include "searches.hpp"

#include <vector>

namespace cli {
namespace {

using plan_type = decltype(fg::solve(fg::guess::up_to(1), fg::allocating).value());
using cursor = decltype(std::declval<const plan_type&>().start());

record linear_row(std::uint64_t n, fg::opening best) {
    return {{"n", n},
            {"cost", best.cost},
            {"first_guess", unless_zero(n == 1 ? 0 : best.first_try)},
            {"proved", n <= fg::guess::proved_to}};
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

/// Walking every number of a larger plan would take longer than solving it.
constexpr std::uint32_t most_surveyed = 1'000'000;

template <class Plan>
void write_worst_case(std::ostream& out, const Plan& plan, const search_terms& terms, std::uint32_t hidden) {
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

void explain(std::ostream& out, const plan_type& plan) {
    out << "A number is hidden in 1.." << plan.last() << ", and each wrong guess costs the number guessed.\n";
    if (plan.last() == 1) {
        out << "Cost: 0. There is one candidate, so no guess can be wrong.\n";
        return;
    }
    out << "Cost: " << plan.cost() << " guarantees a win";
    if (plan.last() <= fg::guess::proved_to) {
        out << ", and no less does.\n";
    } else {
        out << ". That no less does is not proved for N above " << fg::guess::proved_to << ".\n";
    }
    const search_terms terms{.file = {}, .count = plan.last()};
    write_worst_case(out, plan, terms, dearest_number(plan));
    if (plan.last() <= most_surveyed) {
        write_comparison(out, {}, survey_guesses(plan, terms),
                         survey_guesses(fg::reference::bisection(fg::guess::between(1, plan.last())), terms));
    }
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
        const std::uint32_t guess = at.guess();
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
            << ".\nCost: " << amount(file, plan.cost()) << " guarantees a win, and no less does.\n";
        if (found.count > 1 || terms.pay_last) {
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
    write_table(asked, out, 1, n,
                [&](std::uint64_t size) { return linear_row(size, value_of(openings.at(size))); });
}

/// Price x from 1, with the right guess free: the case that the linear method solves.
void run_linear(const request& asked, std::ostream& out, std::uint64_t n) {
    if (asked.has("--table")) {
        run_table(asked, out, n);
        return;
    }
    require(fg::diagnose(fg::guess::up_to(n)), "N");
    require_writable_plan(asked, n);
    const plan_type plan = value_of(fg::solve(fg::guess::up_to(n), fg::allocating, show_progress));
    if (asked.has("--play")) {
        play_guess(out, plan, {});
    } else if (asked.output_format() == format::text) {
        explain(out, plan);
    } else if (asked.output_format() == format::dot) {
        require(fg::write_dot(out, plan));
    } else if (asked.output_format() == format::c) {
        require(fg::write_c(out, plan, c_options_for(asked, "guess_plan")));
    } else {
        write_record(asked, out, linear_row(n, {plan.start().guess(), plan.cost()}));
    }
}

void run(const request& asked, std::ostream& out) {
    priced_words words{{.file = prices_asked_for(asked, false), .pay_last = asked.has("--pay-last")}};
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
    if (ends[0] == 1 && (!asked.has("--pay-last") || ends[1] == 0)) {
        run_linear(asked, out, ends[1]);
    } else {
        words.lowest = ends[0];
        words.terms.count = ends[1] - ends[0] + 1;
        run_priced(asked, out, fg::guess::between(ends[0], ends[1]), words,
                   ranged ? "--range" : "N with --pay-last");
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
                     play_option("Think of a number, and the solver finds it")},
                    run});

} // namespace
} // namespace cli
