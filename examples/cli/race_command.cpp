#include "command.hpp"
#include "listed.hpp"
#include "win_game.hpp"

#include <foregone/heap.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

namespace cli {
namespace {

enum class race_ending : std::uint8_t { reach, exact, misere };

struct race {
    std::uint64_t target;
    std::uint64_t total;
    race_ending rule;

    [[nodiscard]] bool allows(std::uint64_t remaining, std::uint64_t amount) const {
        return remaining != 0 && (amount <= remaining || rule != race_ending::exact);
    }

    /// For a mover who has no move.
    [[nodiscard]] fg::outcome ending() const {
        return rule == race_ending::misere ? fg::outcome::win : fg::outcome::loss;
    }
};

template <class Rules>
Rules under(race_ending rule, const Rules& reach) {
    require(fg::diagnose(reach, 0), "--moves");
    return rule == race_ending::exact ? reach.exact() : rule == race_ending::misere ? reach.misere() : reach;
}

/// All but `is_legal`.
game_words words_for(const race& asked, const std::string& choices, const std::string& manner) {
    constexpr std::array endings{"Whoever reaches or passes the target wins.",
                                 "Passing the target is illegal, and whoever cannot move loses.",
                                 "Whoever reaches or passes the target loses."};
    return {
        .size_name = "TARGET",
        .default_name = "race_wins",
        .introduction = "Race from " + std::to_string(asked.total) + " to " + std::to_string(asked.target) +
                        ", adding one of " + choices + manner +
                        endings.at(static_cast<std::size_t>(asked.rule)),
        .verb = "add",
        .gerund = "adding",
        .hint = "give one of " + choices +
                (asked.rule == race_ending::exact ? " that does not pass the target" : ""),
        .state =
            [asked](std::uint64_t remaining) {
                return "the total is " + std::to_string(asked.target - remaining);
            },
        .is_legal = {},
    };
}

void run_repeatable(const request& asked, std::ostream& out, const race& game) {
    const std::vector<std::uint64_t> given = asked.numbers("--moves");
    const auto rules = under(game.rule, fg::race::moves(given));
    const std::set<std::uint64_t> moves(given.begin(), given.end());
    game_words words = words_for(game, listed(moves), " in turn. ");
    words.is_legal = [&](std::uint64_t remaining, std::uint64_t amount) {
        return std::ranges::count(given, amount) != 0 && game.allows(remaining, amount);
    };
    const referee judge{
        .winning_move = [&](std::uint64_t at) { return solve_one(rules.winning_move(), at, "TARGET"); },
        .first_legal_move =
            [&](std::uint64_t at) { return game.allows(at, *moves.begin()) ? *moves.begin() : 0; },
        .ending = game.ending(),
    };
    run_win_game<periods::provable>(asked, out, rules, judge, game.target, game.target - game.total, words);
}

void run_once(const request& asked, std::ostream& out, const race& game) {
    std::vector<std::uint64_t> unused = asked.numbers("--moves");
    const auto rules = under(game.rule, fg::race::once(unused));
    const std::uint64_t position = game.target - game.total;
    std::sort(unused.begin(), unused.end());
    game_words words = words_for(game, listed(unused), " in turn, each entry once in the whole game. ");
    words.hint += ", and is unused";
    words.state = [&, total = words.state](std::uint64_t remaining) {
        return total(remaining) + ", with " + listed(unused) + " unused";
    };
    words.is_legal = [&](std::uint64_t remaining, std::uint64_t amount) {
        return std::binary_search(unused.begin(), unused.end(), amount) && game.allows(remaining, amount);
    };
    const referee judge{
        .winning_move =
            [&](std::uint64_t at) {
                return solve_one(under(game.rule, fg::race::once(unused)).winning_move(), at, "TARGET");
            },
        .first_legal_move =
            [&](std::uint64_t at) {
                return !unused.empty() && words.is_legal(at, unused[0]) ? unused[0] : 0;
            },
        .ending = game.ending(),
        .note_move =
            [&](std::uint64_t amount) { unused.erase(std::find(unused.begin(), unused.end(), amount)); },
        .drawn =
            [&](std::uint64_t at) {
                return game.rule != race_ending::exact &&
                       std::accumulate(unused.begin(), unused.end(), std::uint64_t{0}) < at;
            },
    };
    run_win_game(asked, out, rules, judge, game.target, position, words);
}

void run(const request& asked, std::ostream& out) {
    const std::string rule = asked.text_or("--rule", "reach");
    const race game{asked.number("TARGET"), asked.has("--total") ? asked.number("--total") : 0,
                    rule == "exact"    ? race_ending::exact
                    : rule == "misere" ? race_ending::misere
                                       : race_ending::reach};
    if (game.total > game.target) {
        throw failure(status::bad_input, "--total is past the target, so the game is already over");
    }
    asked.has("--once") ? run_once(asked, out, game) : run_repeatable(asked, out, game);
}

const registration
    registered("race",
               {"Who wins when players take turns adding to a total",
                {{"TARGET", "NUMBER", "The total to reach"},
                 {"--moves", "A,B,...", "The amounts that a player may add"},
                 {"--total", "NUMBER", "The total so far (default 0)", {"--table"}, {"text", "json", "csv"}},
                 {.name = "--rule",
                  .value = "RULE",
                  .help = "How the race ends; reach is the default",
                  .choices = {"reach", "exact", "misere"}},
                 {"--once", "", "Each entry of --moves may be used once in the whole game"},
                 play_option("Play against the solver")},
                run});

} // namespace
} // namespace cli
