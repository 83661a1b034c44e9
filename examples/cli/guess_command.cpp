#include "command.hpp"
#include "dialogue.hpp"
#include "searches.hpp"

#include <vector>

namespace cli {
namespace {

using plan_type = decltype(fg::guess::solve_plan(1, fg::allocating).value());
using cursor = decltype(std::declval<plan_type>().start());

record row(std::uint64_t n, std::uint32_t cost, std::uint32_t above) {
    return {{"n", n},
            {"cost", cost},
            {"first_guess", unless_zero(n == 1 ? 0 : n - above)},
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

/// The linear plan, in the form that a survey walks.
struct walked_plan : fg::detail::guess_plan_interface<walked_plan, std::uint32_t> {
    const plan_type* plan;

    [[nodiscard]] auto above_first() const { return plan->above_first(); }
    [[nodiscard]] auto above_rest() const { return plan->above_rest(); }
};

template <class Rules>
std::uint64_t price_of(const Rules& rules, std::uint32_t number) {
    return rules.prices(number - rules.shape().first + 1).below;
}

template <class Plan, class Rules>
void write_worst_case(std::ostream& out, const Plan& plan, const Rules& rules, const price_table& file,
                      std::uint32_t hidden) {
    out << "First guess: " << name_of(file, plan.start().guess()) << ".\nWorst case: the number is "
        << name_of(file, hidden) << ", and you pay ";
    const char* separator = "";
    for (auto at = plan.start(); at.guess() != hidden; hidden > at.guess() ? at.higher() : at.lower()) {
        out << std::exchange(separator, " + ") << amount(file, price_of(rules, at.guess()));
    }
    if (rules.last_is_paid || *separator == '\0') {
        out << separator << amount(file, rules.last_is_paid ? price_of(rules, hidden) : 0);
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
    const auto rules = fg::guess::between(1, plan.last());
    write_worst_case(out, plan, rules, {}, dearest_number(plan));
    if (plan.last() <= most_surveyed) {
        write_comparison(out, {}, survey_of(walked_plan{{}, &plan}, rules),
                         survey_of(fg::reference::bisection(rules), rules));
    }
}

template <class Rules>
std::string span_of(const Rules& rules, const price_table& file) {
    return name_of(file, static_cast<std::uint32_t>(rules.low)) + ".." +
           name_of(file, static_cast<std::uint32_t>(rules.high));
}

template <class Plan, class Rules>
void play_guess(std::ostream& out, const Plan& plan, const Rules& rules, const price_table& file) {
    out << "Think of a number in " << span_of(rules, file) << ". Each "
        << (rules.last_is_paid ? "" : "wrong ") << "guess costs me "
        << (file.pass.empty() ? "the number I guess" : "its price") << ", and I will pay at most "
        << amount(file, plan.cost()) << ".\n";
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
            paid += price_of(rules, guess);
        } else {
            out << "That cannot be: your answers would leave no number.\n";
        }
    }
    paid += rules.last_is_paid ? price_of(rules, at.guess()) : 0;
    out << "Your number is " << name_of(file, at.guess()) << ". I paid " << amount(file, paid) << ".\n";
}

struct priced_words {
    static constexpr const char* c_name = "guess_plan";

    template <class Rules>
    static record row(const Rules& rules, const price_table& file, std::uint32_t n,
                      fg::detail::best_try best) {
        const bool needed = n > 1 || rules.last_is_paid;
        const std::uint32_t first = rules.shape().first + (best.split - 1);
        record fields{{"n", n},
                      {"cost", amount(file, best.cost), field::kind::literal},
                      {"first_guess", needed ? std::optional(first) : std::nullopt},
                      {"proved", true}};
        if (!file.labels.empty()) {
            fields.push_back(label_field("first_level", file, needed ? first : 0));
        }
        return fields;
    }

    template <class Plan, class Rules>
    static void explain(std::ostream& out, const Plan& plan, const Rules& rules, const price_table& file,
                        const survey& found) {
        out << "A number is hidden in " << span_of(rules, file) << ", and each "
            << (rules.last_is_paid ? "guess, the right one too," : "wrong guess") << " costs "
            << (file.pass.empty() ? "the number guessed" : "its price")
            << ".\nCost: " << amount(file, plan.cost()) << " guarantees a win, and no less does.\n";
        if (found.count > 1 || rules.last_is_paid) {
            write_worst_case(out, plan, rules, file, plan.first() + (found.worst.hidden - 1));
        }
    }

    template <class Plan, class Rules>
    static void play(std::ostream& out, const Plan& plan, const Rules& rules, const price_table& file) {
        play_guess(out, plan, rules, file);
    }
};

template <class Rules>
void run_priced(const request& asked, std::ostream& out, const Rules& rules, const price_table& file,
                std::string_view subject) {
    require(rules.problem(stage::one_answer), subject);
    run_search<priced_words>(asked, out, asked.has("--pay-last") ? rules.pay_last() : rules, file);
}

void run_table(const request& asked, std::ostream& out, std::uint64_t n) {
    if (asked.output_format() == format::c) {
        export_table(asked, out, fg::guess::rules{}, n, "N", "guess_costs");
        return;
    }
    const auto costs = solve_table(fg::guess::rules{}, n, "N");
    const fg::detail::solved_column<std::remove_const_t<decltype(costs)>, fg::detail::above_first_reader>
        above(costs);
    write_table(asked, out, 1, n, [&](std::uint64_t size) { return row(size, costs[size], above[size]); });
}

/// Price x from 1, with the right guess free: the case that the linear method solves.
void run_linear(const request& asked, std::ostream& out, std::uint64_t n) {
    if (asked.has("--table")) {
        run_table(asked, out, n);
        return;
    }
    require(fg::detail::validate(fg::guess::rules{}, n, stage::one_answer), "N");
    require_writable_plan(asked, n);
    const plan_type plan = value_of(fg::guess::solve_plan(n, fg::allocating, show_progress));
    if (asked.has("--play")) {
        play_guess(out, plan, fg::guess::between(1, n), {});
    } else if (asked.output_format() == format::text) {
        explain(out, plan);
    } else if (asked.output_format() == format::dot) {
        require(fg::write_dot(out, plan));
    } else if (asked.output_format() == format::c) {
        require(fg::write_c(out, plan, c_options_for(asked, "guess_plan")));
    } else {
        write_record(asked, out, row(n, plan.cost(), plan.above_first()[n]));
    }
}

void run(const request& asked, std::ostream& out) {
    if (const price_table file = prices_asked_for(asked, false); asked.has("--prices")) {
        run_priced(asked, out, fg::guess::priced(file.pass), file, "the price file");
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
        run_priced(asked, out, fg::guess::between(ends[0], ends[1]), {},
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
