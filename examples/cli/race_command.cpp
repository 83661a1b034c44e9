#include "win_game.hpp"

#include <foregone/heap.hpp>

#include <numeric>

namespace cli {
namespace {

template <class Rules>
Rules under(const std::string& rule, const Rules& reach) {
    require(fg::diagnose(reach, 0), "--moves");
    return rule == "exact" ? reach.exact() : rule == "misere" ? reach.misere() : reach;
}

void run_race(const request& asked, std::ostream& out) {
    const std::uint64_t target = asked.number("TARGET");
    const std::uint64_t total = asked.number_or("--total", 0);
    if (total > target) {
        refuse("--total is past the target, so the game is already over");
    }
    const std::string rule = asked.text_or("--rule", "reach");
    const bool exact = rule == "exact";
    const bool once = asked.has("--once");
    const std::vector<std::uint64_t> given = asked.numbers("--moves");
    std::vector<std::uint64_t> open = given; // those that may still be used
    std::ranges::sort(open);
    open.erase(once ? open.end() : std::unique(open.begin(), open.end()), open.end());

    const std::string manner = once ? " in turn, each entry once in the whole game. " : " in turn. ";
    const std::string ending =
        exact ? "Passing the target is illegal, and whoever cannot move loses."
              : "Whoever reaches or passes the target " + std::string(rule == "reach" ? "wins." : "loses.");
    const auto state = [&](std::uint64_t remaining) {
        return "the total is " + std::to_string(target - remaining) +
               (once ? ", with " + listed(open) + " unused" : "");
    };
    const auto is_legal = [&](std::uint64_t remaining, std::uint64_t amount) {
        return std::ranges::binary_search(open, amount) && remaining != 0 && (amount <= remaining || !exact);
    };
    win_game game{.size_name = "TARGET",
                  .default_name = "race_wins",
                  .introduction = "Race from " + std::to_string(total) + " to " + std::to_string(target) +
                                  ", adding one of " + listed(open) + manner + ending,
                  .verb = "add",
                  .hint = "give one of " + listed(open) + (exact ? " that does not pass the target" : "") +
                          (once ? ", and is unused" : ""),
                  .ending = rule == "misere" ? fg::outcome::win : fg::outcome::loss,
                  .state = state,
                  .is_legal = is_legal,
                  .first_legal_move = [&](std::uint64_t at) {
                      return !open.empty() && is_legal(at, open[0]) ? open[0] : 0;
                  }};
    if (!once) {
        const auto rules = under(rule, fg::race::moves(given));
        game.winning_move = [&](std::uint64_t at) { return solve_one(rules.winning_move(), at, "TARGET"); };
        return run_win_game<periods::provable>(asked, out, rules, game, target, target - total);
    }
    game.winning_move = [&](std::uint64_t at) {
        return solve_one(under(rule, fg::race::once(open)).winning_move(), at, "TARGET");
    };
    game.note_move = [&](std::uint64_t amount) { open.erase(std::ranges::find(open, amount)); };
    game.drawn = [&](std::uint64_t at) { return !exact && std::reduce(open.begin(), open.end()) < at; };
    run_win_game(asked, out, under(rule, fg::race::once(given)), game, target, target - total);
}

} // namespace

command race_command() {
    return {
        "Who wins when players take turns adding to a total",
        {{"TARGET", "NUMBER", "The total to reach"},
         {"--moves", "A,B,...", "The amounts that a player may add"},
         {"--total", "NUMBER", "The total so far (default 0)", {"--table"}, {"text", "json", "csv"}},
         choice("--rule", "RULE", "How the race ends; reach is the default", {"reach", "exact", "misere"}),
         {"--once", "", "Each entry of --moves may be used once in the whole game"},
         play_option("Play against the solver")},
        run_race};
}

} // namespace cli
