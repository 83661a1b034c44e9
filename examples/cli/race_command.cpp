#include "command.hpp"
#include "win_game.hpp"

#include <array>

namespace cli {
namespace {

void run(const request& asked, std::ostream& out) {
    const std::uint64_t target = asked.number("TARGET");
    const auto reach = fg::race::moves(asked.numbers("--moves"));
    require(reach.problem(), "--moves");
    const std::size_t rule = asked.choice("--rule", {"reach", "exact", "misere"});
    const auto rules = rule == 1 ? reach.exact() : rule == 2 ? reach.misere() : reach;

    asked.exclude("--total", {"--table"});
    asked.only_with("--total", {format::text, format::json, format::csv});
    const std::uint64_t total = asked.has("--total") ? asked.number("--total") : 0;
    if (total > target) {
        throw failure(status::bad_input, "--total is past the target, so the game is already over");
    }

    std::string list;
    for (const std::uint32_t amount : rules.moves) {
        list += (list.empty() ? "" : ", ") + std::to_string(amount);
    }
    constexpr std::array endings{"Whoever reaches or passes the target wins.",
                                 "Passing the target is illegal, and whoever cannot move loses.",
                                 "Whoever reaches or passes the target loses."};
    const game_words words{
        .size_name = "TARGET",
        .default_name = "race_wins",
        .introduction = "Race from " + std::to_string(total) + " to " + std::to_string(target) +
                        ", adding one of " + list + " in turn. " + endings.at(rule),
        .verb = "add",
        .gerund = "adding",
        .hint = "give one of " + list + (rule == 1 ? " that does not pass the target" : ""),
        .state =
            [&](std::uint64_t remaining) { return "the total is " + std::to_string(target - remaining); },
        .is_legal =
            [&](std::uint64_t remaining, std::uint64_t amount) {
                return rules.any_move(remaining,
                                      [&](std::uint32_t legal, std::uint64_t) { return legal == amount; });
            },
    };
    run_win_game(asked, out, rules, target, target - total, words);
}

const registration race("race", {"Who wins when players take turns adding to a total",
                                 {{"TARGET", "NUMBER", "The total to reach"},
                                  {"--moves", "A,B,...", "The amounts that a player may add"},
                                  {"--total", "NUMBER", "The total so far (default 0)"},
                                  {"--rule", "RULE", "reach (default), exact or misere"},
                                  {"--play", "", "Play against the solver"}},
                                 run});

} // namespace
} // namespace cli
