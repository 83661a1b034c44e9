#include <foregone/io.hpp>
#include <games/sliding_puzzle.hpp>
#include <games/stone_game.hpp>
#include <games/tic_tac_toe.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <set>
#include <sstream>

namespace {

/// Prints what the header says of each number, one past the last included.
std::string printed_in_c(const std::string& header, const std::string& value) {
    return test::run_c(header +
                       "#include <stdio.h>\nint main(void) {\n"
                       "for (uint32_t p = 0; p <= g_POSITIONS; ++p) printf(\"%d %d %d\\n\", g_" +
                       value + "(p), g_remoteness(p), g_best_move(p));\nreturn 0;\n}\n");
}

template <class Solution>
std::string header_of(const Solution& solved) {
    std::ostringstream header;
    REQUIRE(fg::write_c(header, solved, {"g"}) == fg::error::none);
    return header.str();
}

/// Take one or two stones. A position has the count in its top bits, and a label is 10 times what is taken.
struct high_heap {
    using position = std::uint64_t;
    static constexpr position stone = position{1} << 61U;
    static constexpr position start = 4 * stone;

    static constexpr void moves(position from, auto&& visit) {
        for (position taken = 1; taken <= 2 && taken <= from / stone; ++taken) {
            visit(from - taken * stone, fg::label(10 * taken));
        }
    }
};

constexpr auto heap = fg::solution<high_heap>;

std::string stones(std::uint64_t at) {
    return "=\"" + std::to_string(at / high_heap::stone);
}

std::string text_of(const auto& value) {
    std::ostringstream out;
    out << value;
    return out.str();
}

/// What the game prints, and then what it gives.
std::string session(const auto& player, const auto& from, const auto& show, const char* typed,
                    bool user_starts = true) {
    std::istringstream in(typed);
    std::ostringstream out;
    const fg::result<fg::outcome> end = fg::play(player, from, show, {user_starts, in, out});
    return out.str() + text_of(end);
}

} // namespace

TEST_CASE("an exported solution answers for every legal position, in every orientation") {
    const auto classes = fg::solve(games::tic_tac_toe_classes{}, fg::allocating).value();
    const auto legal = fg::solve(games::tic_tac_toe{}, fg::allocating).value();
    std::ostringstream expected;
    for (std::uint32_t at = 0; at <= games::tic_tac_toe::positions; ++at) {
        if (legal.at(at).has_value()) {
            expected << static_cast<int>(legal.outcome(at)) << ' ' << legal.remoteness(at) << ' '
                     << static_cast<std::int32_t>(classes.best_move(at).value_or(UINT32_MAX)) << '\n';
        } else {
            expected << "-1 -1 -1\n";
        }
    }
    CHECK((printed_in_c(header_of(classes), "outcome") == expected.str()));
}

TEST_CASE("a scored game exports its margins, the same from the compiler and from run time") {
    using game = games::stone_game<1, 9, 2>;
    const std::string header = header_of(fg::solution<game>);
    CHECK(header == header_of(fg::solve(game{}, fg::allocating).value()));
    // The whole row, position 12, is 6 behind in 3 plies; taking the 1 leads to position 13.
    const std::string printed = printed_in_c(header, "margin");
    CHECK(test::contains(printed, "\n-6 3 13\n"));
    CHECK(printed.ends_with("-2147483648 -1 -1\n"));
}

TEST_CASE("a header for 64-bit keys gives the next position and its label") {
    CHECK(test::run_c(header_of(heap) + R"(#include <stdio.h>
        int main(void) {
            for (uint64_t stones = 0; stones != 8; ++stones) {
                uint64_t next = 0;
                const int moves = g_next(stones << 61, &next);
                printf("%d %d %d %d,", g_outcome(stones << 61), moves, (int)(next >> 61), g_best_label(stones << 61));
            }
            return printf("%d %d", g_outcome(1), g_outcome(UINT64_MAX)) < 0;
        })") == "0 0 0 -1,1 1 0 10,1 1 0 20,0 1 2 10,1 1 3 10,-1 0 0 -1,-1 0 0 -1,-1 0 0 -1,-1 -1");
}

TEST_CASE("a puzzle is exported, listed and played") {
    using rules = games::sliding_puzzle<2, 2>;
    const auto solved = fg::solve(rules{}, fg::allocating).value();
    CHECK(test::run_c(header_of(solved) + R"(#include <stdio.h>
        int main(void) {
            printf("%d %d %d,", g_distance(0x0321), g_distance(0x1230), g_distance(0x0312));
            return printf("%d %d", g_best_label(0x0321), g_best_label(0x3021)) < 0;
        })") == "0 6 -1,-1 3");
    std::ostringstream csv;
    REQUIRE(fg::write_csv(csv, solved) == fg::error::none);
    CHECK(csv.str().starts_with("position,distance,best_move,label\n"));
    CHECK(test::contains(csv.str(), "\n801,0,,\n"));
    CHECK(text_of(solved.summary()) == "12 solvable and 0 unsolvable positions; the longest takes 6 moves");
    CHECK(session(solved, 0x3021, stones, "3\n").ends_with("Solved.\nwin"));
}

TEST_CASE("an exported strategy names its move wherever its play leads, in every orientation") {
    using rules = games::tic_tac_toe_classes;
    const auto player = fg::strategy_of(fg::solve(rules{}, fg::allocating).value(), fg::allocating).value();
    std::set<std::pair<std::uint32_t, bool>> met;
    std::string asked;
    std::string labels;
    const auto follow = [&](const auto& self, std::uint32_t at, bool own_turn) -> void {
        const auto best = player.best_option(at);
        if (!best.has_value() || !met.emplace(at, own_turn).second) {
            return;
        }
        if (!own_turn) {
            return rules::moves(at, [&](std::uint32_t to) { self(self, to, true); });
        }
        asked += "putchar('0' + g_best_label(" + std::to_string(at) + "));\n";
        labels += std::to_string(best.value().label);
        self(self, best.value().move, false);
    };
    follow(follow, 0, true);
    follow(follow, 0, false);
    CHECK(labels.size() > 2 * player.size());
    CHECK(test::run_c(header_of(player) + "#include <stdio.h>\nint main(void) {\n" + asked +
                      "return 0;\n}\n") == labels);
}

TEST_CASE("a solution is written with the user's names, which stay text") {
    std::ostringstream csv;
    std::ostringstream json;
    std::ostringstream dot;
    REQUIRE(fg::write_csv(csv, heap, stones) == fg::error::none);
    REQUIRE(fg::write_json(json, heap, stones) == fg::error::none);
    REQUIRE(fg::write_dot(dot, heap, stones) == fg::error::none);
    CHECK(csv.str().starts_with(R"(position,outcome,remoteness,best_move,label
"'=""0",loss,0,,
"'=""1",win,1,"'=""0",10
)"));
    CHECK(json.str().starts_with(R"([
{"position": "=\"0", "outcome": "loss", "remoteness": 0, "best_move": null, "label": null},
)"));
    CHECK(json.str().ends_with(R"("best_move": "=\"3", "label": 10}
]
)"));
    CHECK(test::contains(dot.str(), R"(
  n2 [label="=\"2\nwin in 1"];
  n2 -> n1 [label=" 10", color=gray];
  n2 -> n0 [label=" 20", style=bold];
)"));

    std::ostringstream refused;
    const auto narrow = [](std::uint32_t at) { return std::to_string(at); };
    CHECK(fg::write_csv(refused, heap, narrow) == fg::error::narrow_parameter);
    CHECK(fg::write_dot(refused, fg::solve(games::tic_tac_toe{}, fg::allocating).value()) ==
          fg::error::past_limit);
    CHECK(refused.str().empty());
    refused.setstate(std::ios::badbit);
    CHECK(fg::write_json(refused, heap) == fg::error::write_failed);
}

TEST_CASE("outcomes, errors and summaries print") {
    CHECK(text_of(heap.at(0)) == "loss");
    CHECK(text_of(heap.at(1)) == fg::message(fg::error::not_stored));
    CHECK(text_of(fg::result<std::uint8_t>(65)) == "65");
    CHECK(text_of(heap.summary()) ==
          "3 wins, 2 losses and 0 draws for the player to move; the longest takes 3 plies");
    CHECK(text_of(fg::check(heap)) == "ok");
    CHECK(text_of(fg::report<int, int>{false, 4, 5, 6, fg::error::wrong_value})
              .ends_with("(at 4: got 5, expected 6)"));
    CHECK(text_of(fg::game_mistake{fg::error::field_out_of_range, 0, 9, "pits"})
              .ends_with("(field pits, from position 9)"));
}

TEST_CASE("a game is played in a terminal") {
    const std::string prompt = "Your move (10 20, ? for a hint, q to stop): ";
    CHECK(session(heap, high_heap::start, stones, "30\n?\n 20 \r\n") ==
          "=\"4\n" + prompt + "That is not one of the moves.\n" + prompt + "Try 10.\n" + prompt +
              "=\"2\nI play 20.\n=\"0\nI win.\nloss");
    CHECK(session(heap, high_heap::start, stones, "10\n20\n").ends_with("You win.\nwin"));
    CHECK(
        session(fg::strategy<high_heap>, high_heap::start, stones, "10\n", false).ends_with("I win.\nloss"));
    for (const char* const typed : {"", "q\n10\n20\n"}) {
        CHECK(session(heap, high_heap::start, stones, typed)
                  .ends_with(prompt + fg::message(fg::error::cancelled)));
    }
    CHECK(session(heap, 1, stones, "") == fg::message(fg::error::not_stored));

    using piles = games::stone_game<1, 9, 2>;
    const auto first = [](const piles::position& at) { return std::to_string(at.begin); };
    CHECK(session(fg::solution<piles>, piles::start, first, "1\n0\n")
              .ends_with("Your lead is -6.\n1\nI win.\nloss"));
}
