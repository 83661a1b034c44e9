#include "heap_play.hpp"

namespace cli {
namespace {

constexpr std::uint64_t largest_played = 10'000;

auto octal_rules_from(const std::string& code) {
    const auto rules = fg::heap::octal(code);
    const fg::refusal problem = fg::diagnose(rules, 0);
    if (problem.cause == fg::error::bad_octal_code) {
        const std::string wrong = code.substr(static_cast<std::size_t>(problem.limit - 1));
        refuse("--octal " + in_quotes(code) + " has " + in_quotes(whole_letters(wrong, 1)) + " at place " +
               std::to_string(problem.limit) + ": " + fg::message(problem.cause));
    }
    if (problem.cause == fg::error::code_too_long) {
        throw failure(status::limit, "--octal has too many digits after the point: the limit is " +
                                         std::to_string(problem.limit));
    }
    require(problem, "--octal");
    return rules;
}

template <class Rules>
std::uint64_t largest_solved(const Rules& rules) {
    return static_cast<std::uint64_t>(fg::diagnose<fg::periodic>(rules, UINT64_MAX).limit);
}

/// How far a period is sought if the user does not say: as far as `fg::answer` seeks it.
template <class Rules>
std::uint64_t default_limit(const request& asked, const Rules& rules) {
    return asked.has("--octal") ? std::uint64_t{1} << 20U : largest_solved(rules);
}

/// Searches heaps up to the number given as `option`, or to the default.
template <class Rules>
auto prove_period(const request& asked, const Rules& rules, const std::string& option) {
    const std::uint64_t last = asked.number_or(option, default_limit(asked, rules));
    require(fg::diagnose<fg::periodic>(rules, last), option);
    // An octal game may take quadratic time, so its default search also ends after some 8e9 statements.
    std::uint64_t slices_left = asked.has("--octal") && !asked.has(option) ? 2'048 : UINT64_MAX;
    std::uint64_t solved = 0;
    auto proved =
        fg::solve<fg::periodic>(rules, last, fg::allocating, [&](std::uint64_t done, std::uint64_t total) {
            solved = done;
            return show_progress(done, total) && --slices_left != 0;
        });
    if (proved.error() == fg::error::no_period || proved.error() == fg::error::cancelled) {
        const std::string advice =
            solved > largest_solved(rules) ? "" : "; a larger " + option + " searches further";
        throw failure(status::limit, "no period was proved from the heaps up to " +
                                         std::to_string(solved - 1) + ", so it is unknown" + advice);
    }
    return value_of(std::move(proved));
}

template <class Rules>
void run_period(const request& asked, std::ostream& out, const Rules& rules,
                const std::string& introduction) {
    if (asked.text_or("--layout", "periodic") != "periodic") {
        refuse("--period exports the periodic layout only");
    }
    const auto values = prove_period(asked, rules, "N");
    if (asked.format == "c") {
        const std::uint64_t entries = std::uint64_t{values.preperiod()} + values.period();
        require(fg::write_c(out, values, c_options_for(asked, "heap_grundy", entries)));
    } else if (asked.format == "text") {
        out << introduction << "\nPreperiod: " << values.preperiod() << ".\nPeriod: " << values.period()
            << ".\nProved: every heap n from " << values.preperiod()
            << " on has the same Grundy value as heap n + " << values.period()
            << ", and neither number can be smaller.\n";
    } else {
        write_record(asked, out, {{"preperiod", values.preperiod()}, {"period", values.period()}});
    }
}

template <class Rules>
void run_one(const request& asked, std::ostream& out, const Rules& rules, const std::string& introduction) {
    const std::uint64_t n = asked.number("N");
    std::uint32_t value = 0;
    if (asked.has("--limit")) {
        value = n <= asked.number("--limit") ? solve_table(rules, n, "N")[n]
                                             : prove_period(asked, rules, "--limit")[n];
    } else if (const auto answer = fg::answer(rules, n, fg::allocating, show_progress);
               answer.error() != fg::error::no_period) {
        value = value_of(answer);
    } else {
        const std::uint64_t limit = default_limit(asked, rules);
        throw failure(status::limit, "N is above " + std::to_string(limit) +
                                         " and no period was proved, so the value is unknown" +
                                         (limit < largest_solved(rules) ? "; --limit searches further" : ""));
    }
    if (asked.format != "text") {
        return write_record(asked, out, {{"n", n}, {"grundy", value}});
    }
    out << introduction << "\nA heap of " << n << " has Grundy value " << value << ", so the first player "
        << (value != 0 ? "wins" : "loses")
        << ".\nWith several heaps, the first player wins exactly if the XOR of their values is not 0.\n";
}

template <class Rules>
void run_game(const request& asked, std::ostream& out, const Rules& rules, const std::string& introduction) {
    if (asked.has("--period")) {
        return run_period(asked, out, rules, introduction);
    }
    const std::uint64_t n = asked.number("N");
    if (asked.format == "c") {
        export_table<periods::provable>(asked, out, rules, n, "N", "heap_grundy");
    } else if (asked.has("--table")) {
        const auto values = solve_table(rules, n, "N");
        write_table(asked, out, 0, n,
                    [&](std::uint64_t size) { return record{{"n", size}, {"grundy", values[size]}}; });
    } else if (!asked.has("--play")) {
        run_one(asked, out, rules, introduction);
    } else {
        require_at_most(n, largest_played, "N is too large to play");
        out << introduction << '\n';
        play_heap_game(out, solve_table(rules, n, "N"), n);
    }
}

/// `text` is a valid code, in which the digit at each place after the point is for taking that many.
std::string describe(const std::string& text) {
    std::string digits = text.starts_with('.') ? '0' + text : text;
    std::erase(digits, '.');
    std::string moves;
    for (const auto& [bit, leaving] :
         {std::pair{1, "no heap"}, std::pair{2, "one heap"}, std::pair{4, "two heaps"}}) {
        std::vector<std::size_t> amounts;
        for (std::size_t place = 0; place != digits.size(); ++place) {
            if (((digits[place] - '0') & bit) != 0) {
                amounts.push_back(place);
            }
        }
        if (!amounts.empty()) {
            moves += (moves.empty() ? "take " : "; or take ") +
                     std::string(amounts.size() > 1 ? "one of " : "") + listed(amounts) + ", leaving " +
                     leaving;
        }
    }
    return "Octal game " + text + ": " + (moves.empty() ? "there are no moves" : moves) +
           ". Whoever cannot move loses.";
}

void run_heap(const request& asked, std::ostream& out) {
    refuse_dot(asked);
    if (asked.has("--octal")) {
        const auto rules = octal_rules_from(asked.text("--octal"));
        run_game(asked, out, rules, describe(asked.text("--octal")));
    } else if (asked.has("--subtract")) {
        const std::vector<std::uint64_t> amounts = asked.numbers("--subtract");
        const auto rules = fg::heap::subtract(amounts);
        require(fg::diagnose(rules, 0), "--subtract");
        run_game(asked, out, rules,
                 "Subtraction game: take one of " + listed(std::set(amounts.begin(), amounts.end())) +
                     " from a heap. Whoever cannot move loses.");
    } else {
        refuse("give the game with --octal or --subtract");
    }
}

} // namespace

command heap_command() {
    return {
        "Grundy values and periods of octal and subtraction games",
        {{"N", "NUMBER", "The heap size; with --period, the largest heap to search"},
         {"--octal", "CODE", "An octal game, such as 0.77", {"--subtract"}},
         {"--subtract", "A,B,...", "A subtraction game: the amounts that a move may take"},
         {"--period", "", "Find and prove the least period and preperiod", {"--table", "--play", "--limit"}},
         {"--limit",
          "NUMBER",
          "The largest heap to solve for one value; past it a period is needed",
          {"--table", "--play"},
          {"text", "json", "csv"}},
         play_option("Play against the solver")},
        run_heap};
}

} // namespace cli
