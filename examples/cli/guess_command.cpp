#include "command.hpp"
#include "dialogue.hpp"
#include "results.hpp"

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

struct line_of_play {
    std::uint64_t cost = 0;
    std::uint32_t hidden = 0;
};

/// Walks the plan until some hidden number costs all that it promises.
line_of_play dearest_line(const plan_type& plan) {
    const cursor start = plan.start();
    line_of_play worst{0, start.guess()};
    std::vector<std::pair<cursor, std::uint64_t>> open{{start, 0}};
    while (!open.empty() && worst.cost < plan.cost()) {
        const auto [at, paid] = open.back();
        open.pop_back();
        const std::uint32_t guess = at.guess();
        worst = paid > worst.cost ? line_of_play{paid, guess} : worst;
        if (cursor below = at; below.lower().has_value()) {
            open.emplace_back(below, paid + guess);
        }
        if (cursor above = at; above.higher().has_value()) {
            open.emplace_back(above, paid + guess);
        }
        if (guess % 65536 == 0) {
            stop_if_interrupted();
        }
    }
    return worst;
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
    const line_of_play worst = dearest_line(plan);
    out << "First guess: " << plan.start().guess() << ".\nWorst case: the number is " << worst.hidden
        << ", and you pay ";
    const char* separator = "";
    for (cursor at = plan.start(); at.guess() != worst.hidden;
         worst.hidden > at.guess() ? at.higher() : at.lower()) {
        out << std::exchange(separator, " + ") << at.guess();
    }
    out << " = " << worst.cost << ".\n";
}

void play(std::ostream& out, const plan_type& plan) {
    out << "Think of a number in 1.." << plan.last()
        << ". Each wrong guess costs me the number I guess, and I will pay at most " << plan.cost() << ".\n";
    cursor at = plan.start();
    std::uint64_t paid = 0;
    while (!at.done()) {
        const std::uint32_t guess = at.guess();
        const std::string reply =
            ask(out, "I guess " + std::to_string(guess) + ". Is yours (h)igher, (l)ower or (c)orrect?");
        const bool higher = reply == "h" || reply == "higher";
        if (reply == "c" || reply == "correct") {
            break;
        }
        if (!higher && reply != "l" && reply != "lower") {
            out << "Please answer h, l or c.\n";
        } else if ((higher ? at.higher() : at.lower()).has_value()) {
            paid += guess;
        } else {
            out << "That cannot be: your answers would leave no number.\n";
        }
    }
    out << "Your number is " << at.guess() << ". I paid " << paid << ".\n";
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

void run(const request& asked, std::ostream& out) {
    const std::uint64_t n = asked.number("N");
    if (asked.has("--table")) {
        run_table(asked, out, n);
        return;
    }
    require(fg::detail::validate(fg::guess::rules{}, n, stage::one_answer), "N");
    if (asked.has("--layout")) {
        throw failure(status::bad_input, "--layout needs --table: a plan has one layout");
    }
    if (asked.output_format() == format::dot && n > fg::detail::most_drawn) {
        throw failure(status::limit,
                      "N is too large to draw: the limit is " + std::to_string(fg::detail::most_drawn));
    }
    if (asked.output_format() == format::c) {
        require_exportable(n);
    }
    const plan_type plan = value_of(fg::guess::solve_plan(n, fg::allocating, show_progress));
    if (asked.has("--play")) {
        play(out, plan);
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

const registration guess("guess", {"The least money that guarantees finding a hidden number",
                                   {{"N", "NUMBER", "The number is hidden in 1..N"},
                                    {"--play", "", "Think of a number, and the solver finds it"}},
                                   run});

} // namespace
} // namespace cli
