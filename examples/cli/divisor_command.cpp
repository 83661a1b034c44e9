#include "win_game.hpp"

#include <foregone/heap.hpp>

namespace cli {
namespace {

win_game game_from(std::uint64_t n, bool any, bool misere, const std::string& other_rules) {
    const std::string divisor = any ? "a divisor of the number, which may be the number itself"
                                    : "a divisor of the number that is smaller than it";
    const auto is_legal = [any](std::uint64_t at, std::uint64_t amount) {
        return amount != 0 && (any ? amount <= at : amount < at) && at % amount == 0;
    };
    return {.size_name = "N",
            .default_name = "divisor_wins",
            .introduction =
                "Divisor game from " + std::to_string(n) + ": subtract " + divisor + ". " + other_rules,
            .verb = "subtract",
            .hint = "give " + divisor,
            .ending = misere ? fg::outcome::win : fg::outcome::loss,
            .state = [](std::uint64_t at) { return "the number is " + std::to_string(at); },
            .is_legal = is_legal,
            .first_legal_move =
                [=](std::uint64_t at) { return any && !misere ? at : std::uint64_t{is_legal(at, 1)}; }};
}

template <class Rules>
void run_two_players(const request& asked, std::ostream& out, const Rules& rules, std::uint64_t n) {
    const bool misere = asked.has("--misere");
    const std::string ending = misere ? "Whoever cannot move wins." : "Whoever cannot move loses.";
    if (!asked.has("--budget")) {
        win_game game = game_from(n, asked.has("--any"), misere, ending);
        game.winning_move = [&](std::uint64_t at) { return solve_one(rules.winning_move(), at, "N"); };
        return run_win_game(asked, out, rules, game, n, n);
    }
    std::vector<std::uint64_t> left = asked.numbers("--budget"); // the mover's first
    if (left.size() != 2) {
        refuse("--budget needs two numbers, A,B: the moves of each player");
    }
    const std::string limits = "The first player may move " + std::to_string(left[0]) +
                               " times and the second " + std::to_string(left[1]) + ". ";
    win_game game = game_from(n, asked.has("--any"), misere, limits + ending);
    game.winning_move = [&](std::uint64_t at) {
        return solve_one(rules.budget(left[0], left[1]).winning_move(), at, "N");
    };
    game.first_legal_move = [&, unlimited = game.first_legal_move](std::uint64_t at) {
        return left[0] == 0 ? 0 : unlimited(at);
    };
    game.note_move = [&](std::uint64_t) { left = {left[1], left[0] - 1}; };
    run_win_game(asked, out, rules.budget(left[0], left[1]), game, n, n);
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

void run_podium(const request& asked, std::ostream& out, std::uint64_t n) {
    refuse_dot(asked);
    const std::uint64_t players = asked.number("--players");
    const auto rules = fg::divisor::rules{}.players(players);
    require(fg::diagnose(rules, 1), "--players");
    if (asked.format == "c") {
        return export_table(asked, out, rules, n, "N", "divisor_ranks");
    }
    const auto ranks = solve_table(rules, n, "N");
    const auto row = [&](std::uint64_t size) {
        const std::uint64_t move = podium_move(ranks, players, size);
        return record{{"n", size},
                      {"rank", ranks[size]},
                      unless_zero("move", ranks[size] == 1 ? move : 0),
                      unless_zero("best_move", move)};
    };
    const std::string ranking = " players take turns. Whoever cannot move ranks last, the player before "
                                "ranks 1, the one before that 2, and so on.";
    const win_game game = game_from(n, false, false, std::to_string(players) + ranking);
    if (asked.has("--table")) {
        write_table(asked, out, 1, n, row);
    } else if (asked.format != "text") {
        write_record(asked, out, row(n));
    } else if (asked.has("--play")) {
        out << game.introduction << "\nYou move first, and with perfect play you rank " << ranks[n] << ".\n";
        std::uint64_t mover = 0; // the user; every other player is the solver
        for (std::uint64_t move = 0; n != 1; n -= move, mover = (mover + 1) % players) {
            move = mover == 0 ? game.users_move(out, n) : podium_move(ranks, players, n);
            if (mover != 0) {
                out << "Now " << game.state(n) << ". Player " << mover + 1 << " subtracts " << move << ".\n";
            }
        }
        out << "The game is over: you rank " << (mover == 0 ? players : mover) << " of " << players << ".\n";
    } else {
        const std::string how = " by subtracting " + std::to_string(podium_move(ranks, players, n)) +
                                ", if each plays for their own best rank";
        out << game.introduction << "\nThe first player ranks " << ranks[n] << " of " << players
            << (n == 1 ? ": there is no move to make" : how) << ".\n";
    }
}

void run_divisor(const request& asked, std::ostream& out) {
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

} // namespace

command divisor_command() {
    return {"Who wins when players take turns subtracting a divisor",
            {{"N", "NUMBER", "The starting number"},
             {"--any", "", "A move may also take the whole number"},
             {"--misere", "", "Whoever cannot move wins"},
             {"--budget", "A,B", "The first player has A moves and the second B"},
             {"--players",
              "K",
              "The first player's rank among K, by the podium rule",
              {"--any", "--misere", "--budget"}},
             play_option("Play against the solver")},
            run_divisor};
}

} // namespace cli
