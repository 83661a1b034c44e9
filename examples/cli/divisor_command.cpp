#include "command.hpp"
#include "win_game.hpp"

#include <foregone/heap.hpp>

#include <utility>

namespace cli {
namespace {

game_words words_for(std::uint64_t n, bool any, const std::string& other_rules) {
    const std::string divisor = any ? "a divisor of the number, which may be the number itself"
                                    : "a divisor of the number that is smaller than it";
    return {
        .size_name = "N",
        .default_name = "divisor_wins",
        .introduction =
            "Divisor game from " + std::to_string(n) + ": subtract " + divisor + ". " + other_rules,
        .verb = "subtract",
        .gerund = "subtracting",
        .hint = "give " + divisor,
        .state = [](std::uint64_t position) { return "the number is " + std::to_string(position); },
        .is_legal =
            [any](std::uint64_t position, std::uint64_t amount) {
                return amount != 0 && (any ? amount <= position : amount < position) &&
                       position % amount == 0;
            },
    };
}

template <class Rules>
referee referee_of(const request& asked, const Rules& rules) {
    const bool any = asked.has("--any");
    const bool misere = asked.has("--misere");
    return {
        .winning_move = [=](std::uint64_t at) { return solve_one(rules.winning_move(), at, "N"); },
        .first_legal_move =
            [=](std::uint64_t at) { return any && !misere         ? at
                                           : at > (any ? 0U : 1U) ? 1
                                                                  : 0; },
        .ending = misere ? fg::outcome::win : fg::outcome::loss,
    };
}

template <class Rules>
void run_budget(const request& asked, std::ostream& out, const Rules& rules, std::uint64_t n,
                const std::string& ending) {
    const std::vector<std::uint64_t> budgets = asked.numbers("--budget");
    if (budgets.size() != 2) {
        throw failure(status::bad_input, "--budget needs two numbers, A,B: the moves of each player");
    }
    std::uint64_t movers = budgets[0];
    std::uint64_t others = budgets[1];
    const referee unlimited = referee_of(asked, rules);
    const referee game{
        .winning_move =
            [&](std::uint64_t at) { return solve_one(rules.budget(movers, others).winning_move(), at, "N"); },
        .first_legal_move =
            [&](std::uint64_t at) { return movers == 0 ? 0 : unlimited.first_legal_move(at); },
        .ending = unlimited.ending,
        .note_move = [&](std::uint64_t) { others = std::exchange(movers, others) - 1; },
    };
    const std::string limits = "The first player may move " + std::to_string(movers) +
                               " times and the second " + std::to_string(others) + ". ";
    run_win_game(asked, out, rules.budget(movers, others), game, n, n,
                 words_for(n, asked.has("--any"), limits + ending));
}

/// The first divisor that earns n its rank; 0 at 1. The column of best moves would find all of them at once,
/// which near the limit takes many times as long as the ranks do.
template <class Ranks>
std::uint64_t podium_move(const Ranks& ranks, std::uint64_t players, std::uint64_t n) {
    const auto earns = [&](std::uint64_t move) {
        return move < n && ranks[n - move] % players + 1 == ranks[n];
    };
    for (std::uint32_t small = 1; std::uint64_t{small} * small <= n; small += n % 2 == 0 ? 1U : 2U) {
        if (static_cast<std::uint32_t>(n) % small == 0 && (earns(small) || earns(n / small))) {
            return earns(small) ? small : n / small;
        }
    }
    return 0;
}

/// The user is player 1, and every other player is the solver.
template <class BestMove>
void play_podium(std::ostream& out, const BestMove& best_move, std::uint64_t players, std::uint64_t position,
                 const game_words& words) {
    std::uint64_t mover = 0;
    for (; position != 1; mover = (mover + 1) % players) {
        const std::string now = "Now " + words.state(position) + ". ";
        if (mover == 0) {
            position -= ask_for_move(out, now + "What do you subtract?", words.hint,
                                     [&](std::uint64_t move) { return words.is_legal(position, move); });
        } else {
            const std::uint64_t move = best_move(position);
            out << now << "Player " << mover + 1 << " subtracts " << move << ".\n";
            position -= move;
        }
    }
    out << "The game is over: you rank " << (mover == 0 ? players : mover) << " of " << players << ".\n";
}

void run_podium(const request& asked, std::ostream& out, std::uint64_t n) {
    refuse_dot(asked);
    const std::uint64_t players = asked.number("--players");
    const auto rules = fg::divisor::rules{}.players(players);
    require(fg::diagnose(rules, 1), "--players");
    if (asked.output_format() == format::c) {
        export_table(asked, out, rules, n, "N", "divisor_ranks");
        return;
    }
    const auto ranks = solve_table(rules, n, "N");
    const auto best_move = [&](std::uint64_t at) { return podium_move(ranks, players, at); };
    const auto row = [&](std::uint64_t size) {
        const std::uint64_t move = best_move(size);
        return record{{"n", size},
                      {"rank", ranks[size]},
                      {"move", unless_zero(ranks[size] == 1 ? move : 0)},
                      {"best_move", unless_zero(move)}};
    };
    const game_words words =
        words_for(n, false,
                  std::to_string(players) + " players take turns. Whoever cannot move ranks last, the player "
                                            "before ranks 1, the one before that 2, and so on.");
    if (asked.has("--table")) {
        write_table(asked, out, 1, n, row);
    } else if (asked.output_format() != format::text) {
        write_record(asked, out, row(n));
    } else if (asked.has("--play")) {
        out << words.introduction << "\nYou move first, and with perfect play you rank " << ranks[n] << ".\n";
        play_podium(out, best_move, players, n, words);
    } else {
        out << words.introduction << "\nThe first player ranks " << ranks[n] << " of " << players
            << (n == 1 ? ": there is no move to make"
                       : " by subtracting " + std::to_string(best_move(n)) +
                             ", if each plays for their own best rank")
            << ".\n";
    }
}

template <class Rules>
void run_two_players(const request& asked, std::ostream& out, const Rules& rules, std::uint64_t n) {
    const std::string ending =
        asked.has("--misere") ? "Whoever cannot move wins." : "Whoever cannot move loses.";
    if (asked.has("--budget")) {
        run_budget(asked, out, rules, n, ending);
    } else {
        run_win_game(asked, out, rules, referee_of(asked, rules), n, n,
                     words_for(n, asked.has("--any"), ending));
    }
}

void run(const request& asked, std::ostream& out) {
    const std::uint64_t n = asked.number("N");
    constexpr fg::divisor::rules ordinary;
    if (asked.has("--players")) {
        run_podium(asked, out, n);
    } else if (asked.has("--any")) {
        run_two_players(asked, out, asked.has("--misere") ? ordinary.any().misere() : ordinary.any(), n);
    } else if (asked.has("--misere")) {
        run_two_players(asked, out, ordinary.misere(), n);
    } else {
        run_two_players(asked, out, ordinary, n);
    }
}

const registration divisor("divisor", {"Who wins when players take turns subtracting a divisor",
                                       {{"N", "NUMBER", "The starting number"},
                                        {"--any", "", "A move may also take the whole number"},
                                        {"--misere", "", "Whoever cannot move wins"},
                                        {"--budget", "A,B", "The first player has A moves and the second B"},
                                        {"--players",
                                         "K",
                                         "The first player's rank among K, by the podium rule",
                                         {"--any", "--misere", "--budget"}},
                                        play_option("Play against the solver")},
                                       run});

} // namespace
} // namespace cli
