// Games with chance: the solver against plain sweeps, the proof against changed tables, and the writers.
#include <foregone/io.hpp>
#include <support/catch.hpp>
#include <support/process.hpp>

#include <cmath>
#include <sstream>
#include <tuple>

using fg::error;
using fg::outcome;

namespace {

constexpr std::int64_t sure = INT64_MIN;

struct branch {
    std::uint32_t to = 0;
    std::uint32_t label = 0;
    std::int64_t odds = sure;
    bool again = false;
};

using branch_lists = std::vector<std::vector<branch>>;

/// Positions 0, 1 and 2 are a loss, a win and a draw.
struct dice_graph {
    static constexpr bool chance = true;

    branch_lists branches;
    std::uint32_t positions = static_cast<std::uint32_t>(branches.size());

    static outcome ending(std::uint32_t at) { return static_cast<outcome>(at % 3); }

    void moves(std::uint32_t from, auto&& visit) const {
        for (const branch& each : branches[from]) {
            const fg::label name(each.label);
            if (each.odds == sure) {
                each.again ? visit(each.to, name, fg::again) : visit(each.to, name);
            } else {
                each.again ? visit(each.to, name, fg::odds(each.odds), fg::again)
                           : visit(each.to, fg::odds(each.odds), name);
            }
        }
    }
};

dice_graph graph_of(branch_lists after_the_endings) {
    after_the_endings.insert(after_the_endings.begin(), 3, {});
    return {after_the_endings};
}

/// Each move may lead to a lower position, so play ends. A move's label is its place.
dice_graph random_graph(test::seeded& random, std::uint32_t scale) {
    branch_lists branches(random.between(4, 14));
    for (std::uint32_t at = 3; at != branches.size(); ++at) {
        for (std::uint32_t move = 0, moves = random.between(1, 3); move != moves; ++move) {
            const std::uint32_t others = random.between(0, 3);
            branches[at].push_back({random.between(0, at - 1), move,
                                    others == 0 ? sure : random.between(2 * scale, 5 * scale),
                                    random.between(0, 2) == 0});
            for (std::uint32_t other = 0; other != others; ++other) {
                branches[at].push_back({random.between(0, static_cast<std::uint32_t>(branches.size() - 1)),
                                        move, random.between(1, 5 * scale), random.between(0, 2) == 0});
            }
        }
    }
    return {branches};
}

double chance_after(const std::vector<branch>& branches, std::uint32_t label,
                    const std::vector<double>& chances) {
    double sum = 0;
    double total = 0;
    for (const branch& each : branches) {
        const double weight = each.label != label ? 0
                              : each.odds == sure ? 1
                                                  : static_cast<double>(each.odds);
        sum += weight * (each.again ? chances[each.to] : 1 - chances[each.to]);
        total += weight;
    }
    return sum / total;
}

std::vector<double> swept_chances(const dice_graph& game) {
    std::vector<double> chances{0, 1, 0.5};
    chances.resize(game.positions);
    for (double change = 1; change > 1e-14;) {
        change = 0;
        for (std::uint32_t at = 3; at != game.positions; ++at) {
            double best = 0;
            for (std::uint32_t label = 0; label <= game.branches[at].back().label; ++label) {
                best = std::max(best, chance_after(game.branches[at], label, chances));
            }
            change = std::max(change, std::abs(best - chances[at]));
            chances[at] = best;
        }
    }
    return chances;
}

/// A solution whose numbers can be changed.
struct edited : fg::detail::queries_for<edited, dice_graph> {
    struct entry {
        fg::detail::chance_bounds bounds;
        std::uint32_t chance = 0;
        std::uint32_t move = 0;
    };

    dice_graph rules;
    std::vector<entry> entries;

    explicit edited(const dice_graph& game) : rules(game) {
        const auto solved = fg::solve(game, fg::allocating).value();
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            entries.push_back(
                {store_of(solved).bounds(at), solved.chance_column()[at], solved.move_column()[at]});
        }
    }

    struct view {
        const edited* table;

        [[nodiscard]] const dice_graph& game() const { return table->rules; }
        [[nodiscard]] std::uint32_t size() const { return table->rules.positions; }
        static std::uint32_t slot_of(std::uint32_t at) { return at; }
        [[nodiscard]] fg::detail::chance_bounds bounds(std::uint32_t at) const {
            return table->entries[at].bounds;
        }

        template <fg::detail::game_column Column>
        [[nodiscard]] std::uint32_t read(std::uint32_t at) const {
            return Column == fg::detail::game_column::move ? table->entries[at].move
                                                           : table->entries[at].chance;
        }
    };

    friend view store_of(const edited& table) { return {&table}; }

    [[nodiscard]] error verdict_with(std::uint32_t at, const entry& instead) const {
        edited copy = *this;
        copy.entries[at] = instead;
        return fg::check_now(copy, fg::allocating).cause;
    }
};

/// Walk from the middle of 0 to 8 to either end. Of 40 steps, 9 go the wrong way and 1 loses.
/// A position is the place times 2^40.
struct ledge {
    using position = std::uint64_t;
    static constexpr int players = 1;
    static constexpr bool chance = true;
    static constexpr position step = position{1} << 40U;
    static constexpr position lost = 9 * step;
    static constexpr position start = 4 * step;

    static constexpr bool goal(position at) { return at == 0 || at == 8 * step; }
    static constexpr position canonical(position at) { return at > start && at != lost ? 8 * step - at : at; }

    static constexpr void moves(position from, auto&& visit) {
        for (position way = 0; way != 2 && !goal(from) && from != lost; ++way) {
            const position to = way == 0 ? from - step : from + step;
            visit(to, fg::label(10 + way), fg::odds(way == 0 ? 30 : 60));
            visit(2 * from - to, fg::label(10 + way), fg::odds(way == 0 ? 9 : 18));
            visit(lost, fg::label(10 + way), fg::odds(way + 1));
        }
    }
};

std::string played(const auto& player, std::uint32_t from, const std::string& typed, std::uint64_t seed) {
    std::istringstream in(typed);
    std::ostringstream out;
    out << fg::play(player, from, {}, {.in = in, .out = out, .seed = seed});
    return out.str();
}

} // namespace

TEST_CASE("chances and moves agree with plain sweeps, for small odds and large, in exactly their workspace") {
    test::seeded random(26);
    for (std::uint32_t round = 0; round != 90; ++round) {
        CAPTURE(round);
        const dice_graph game = random_graph(random, round % 3 == 0 ? 1 : round % 3 == 1 ? 5 : 50'000'000);
        const std::vector<double> truth = swept_chances(game);
        std::vector<char> buffer(fg::workspace_bytes(game) - 1, 'x');
        REQUIRE(fg::solve(game, buffer).error() == error::workspace_too_small);
        buffer.assign(buffer.size() + 1, 'x');
        const auto solved = fg::solve(game, buffer).value();
        REQUIRE((solved.win_chance(0) == 0 && solved.win_chance(1) == 1 && solved.win_chance(2) == 0.5));
        REQUIRE(solved.best_label(2).error() == error::game_over);
        for (std::uint32_t at = 3; at != game.positions; ++at) {
            REQUIRE(std::abs(solved.win_chance(at) - truth[at]) < 1e-9);
            REQUIRE(std::abs(solved.chance_column()[at] / 65'534.0 - truth[at]) < 1.0 / 65'536);
            REQUIRE(chance_after(game.branches[at], solved.best_label(at).value(), truth) > truth[at] - 1e-9);
            std::uint32_t options = 0;
            solved.for_each_option(at, [&](fg::chance_option each) {
                const double due = chance_after(game.branches[at], options, truth);
                REQUIRE((each.label == options++ && std::abs(each.win_chance - due) < 1e-9));
            });
            REQUIRE(options == game.branches[at].back().label + 1);
        }
        REQUIRE(fg::check_now(solved, fg::allocating).ok);
    }
}

TEST_CASE("the proof rejects a wrong chance, a wrong bound and a worse move") {
    test::seeded random(27);
    unsigned worse_moves = 0;
    for (std::uint32_t round = 0; round != 12; ++round) {
        const dice_graph game = random_graph(random, round % 2 == 0 ? 1 : 50'000'000);
        const std::vector<double> truth = swept_chances(game);
        const edited table(game);
        for (std::uint32_t at = 0; at != game.positions; ++at) {
            CAPTURE(round, at);
            const auto [bounds, chance, move] = table.entries[at];
            REQUIRE(table.verdict_with(at, {bounds, chance, move}) == error::none);
            REQUIRE(table.verdict_with(at, {bounds, chance + 2, move}) == error::wrong_value);
            REQUIRE(table.verdict_with(at, {bounds, chance - 2, move}) == error::wrong_value);
            REQUIRE(table.verdict_with(at, {{}, chance, move}) == error::wrong_bounds);
            // Both bounds move by 2 in 10^9, which the stored chance does not show.
            for (const std::uint64_t shift : {2 * fg::detail::widest_gap, 0 - 2 * fg::detail::widest_gap}) {
                REQUIRE(
                    table.verdict_with(at, {{bounds.mover + shift, bounds.opponent - shift}, chance, move}) ==
                    error::wrong_bounds);
            }
            for (std::uint32_t other = 0; at > 2 && other <= game.branches[at].back().label; ++other) {
                if (chance_after(game.branches[at], other, truth) < truth[at] - 2e-9) {
                    REQUIRE(table.verdict_with(at, {bounds, chance, other}) == error::wrong_move);
                    ++worse_moves;
                }
            }
        }
    }
    CHECK(worse_moves > 20);
}

TEST_CASE("of equal moves either is right, unless it goes round in circles") {
    // At 3, a half by a coin, by a draw, or by a die that may be rolled again. At 4, wait or win.
    const dice_graph game = graph_of(
        {{{0, 0, 1}, {1, 0, 1}, {2, 1}, {0, 2, 1}, {1, 2, 1}, {3, 2, 1}}, {{4, 0, sure, true}, {0, 1}}});
    const edited table(game);
    for (const std::uint32_t move : {0U, 1U, 2U}) {
        CHECK(table.verdict_with(3, {table.entries[3].bounds, 32'767, move}) == error::none);
    }
    CHECK((table.entries[3].move == 0 && table.entries[4].move == 1));
    CHECK(table.verdict_with(4, {table.entries[4].bounds, 65'534, 0}) == error::wrong_move);

    // Waiting for ever is no win, though a win there would be its own mean.
    edited circling = table;
    circling.rules.branches[4][1].to = 1;
    CHECK(fg::check_now(circling, fg::allocating).cause == error::wrong_bounds);
}

TEST_CASE("a mistake in the odds is named, and so is a position where play can go on for ever") {
    const auto mistake = [](const branch_lists& branches) {
        const fg::game_mistake found = fg::diagnose(graph_of(branches), fg::allocating);
        return std::tuple(found.cause, found.number, found.position);
    };
    using found = std::tuple<error, std::int64_t, std::int64_t>;
    CHECK(mistake({{{0, 0, 999'999'999}, {1, 0, 1}, {1, 1, 1'000'000'000}}}) == found(error::none, 0, -1));
    CHECK(mistake({{{0, 0, 1}, {1, 0, 0}}}) == found(error::odds_not_positive, 0, 3));
    CHECK(mistake({{{0, 0, -4}}}) == found(error::odds_not_positive, -4, 3));
    CHECK(mistake({{{0, 0, 999'999'999}, {1, 0, 2}}}) == found(error::odds_too_large, 2, 3));
    CHECK(mistake({{{0, 0, INT64_MAX}, {1, 0, INT64_MAX}}}) == found(error::odds_too_large, INT64_MAX, 3));
    CHECK(mistake({{{0, 7, 1}, {1, 8, 1}, {2, 7, 1}}}) == found(error::split_move, 7, 3));
    CHECK(mistake({{{0, 7, 1}, {1, 7}}}) == found(error::split_move, 7, 3));
    CHECK(mistake({{{0, 7}, {1, 7, 1}}}) == found(error::split_move, 7, 3));
    CHECK(mistake({{{9, 0, 1}}}) == found(error::move_out_of_range, 9, 3));
    CHECK(mistake({{{4, 0, 1}, {0, 0, 1}}, {{4, 0, sure, true}, {3, 1, 1}, {1, 1, 1}}}) ==
          found(error::endless_play, 4, 4));
}

TEST_CASE("a loop that is hardly ever left is refused at the work limit", "[.slow]") {
    CHECK(fg::solve(graph_of({{{3, 0, 999'999'999}, {0, 0, 1}}}), fg::allocating).error() ==
          error::slow_to_settle);
}

TEST_CASE("one player with keys and a symmetry has the same solution and strategy at both times") {
    constexpr auto compiled = fg::solution<ledge>;
    STATIC_REQUIRE((compiled.size() == 6 && fg::verified(fg::strategy<ledge>)));
    STATIC_REQUIRE((compiled.win_chance(0) == 1 && compiled.win_chance(ledge::lost) == 0));
    STATIC_REQUIRE(compiled.at(1).error() == error::not_stored);
    const auto solved = fg::solve(ledge{}, fg::allocating).value();
    CHECK(std::ranges::equal(compiled.chance_column(), solved.chance_column()));
    CHECK((compiled.bytes() == solved.bytes() && compiled.bytes() <= fg::measured<ledge>.table_bytes));
    CHECK(fg::check_now(compiled, fg::allocating).ok);
    const auto chance = [&](std::uint64_t place) { return solved.win_chance(place * ledge::step); };
    for (const std::uint64_t place : {1U, 2U, 3U}) {
        CHECK(std::abs(40 * chance(place) - 30 * chance(place - 1) - 9 * chance(place + 1)) < 1e-7);
        CHECK(std::abs(compiled.win_chance((8 - place) * ledge::step) - chance(place)) < 1.0 / 65'536);
        CHECK(fg::strategy<ledge>.best_label(place * ledge::step).value() == 10);
        CHECK(fg::strategy<ledge>.best_label((8 - place) * ledge::step).value() == 11);
    }
    CHECK(fg::strategy<ledge>.best_label(0).error() == error::game_over);
}

TEST_CASE("a game with chance is written, exported and played") {
    // At 3, settle for a draw, or win three times in four. At 4, roll until it ends or passes to 3.
    const dice_graph game =
        graph_of({{{2, 5}, {0, 6, 3}, {1, 6, 1}}, {{4, 2, 2, true}, {3, 2, 1}, {1, 2, 1}}});
    const auto solved = fg::solve(game, fg::allocating).value();
    std::ostringstream text;
    REQUIRE((fg::write_csv(text, solved) == error::none && fg::write_json(text, solved) == error::none &&
             fg::write_dot(text, solved) == error::none));
    CHECK(text.str().starts_with(
        "position,win_chance,label\n0,0.0000000000,\n1,1.0000000000,\n2,0.5000000000,\n3,0.7500000000,6\n"));
    CHECK(test::contains(text.str(), R"({"position": "3", "win_chance": 0.7500000000, "label": 6})"));
    CHECK(test::contains(text.str(), "n3 -> n0 [label=\" 6 (odds 3)\", style=bold]"));
    CHECK(test::contains(text.str(), "n3 -> n2 [label=\" 5\", color=gray]"));

    std::ostringstream header;
    REQUIRE(fg::write_c(header, solved, {"g"}) == error::none);
    CHECK(test::run_c(header.str() + R"(#include <stdio.h>
        int main(void) {
            for (unsigned p = 0; p != 6; ++p) printf("%d %d,", g_win_chance(p), g_best_label(p));
            return printf("%u", g_CERTAIN) < 0;
        })") == "0 -1,65534 -1,32767 -1,49151 6,8192 2,-1 -1,65534");

    CHECK(played(solved, 3, "?\n5\n", 1)
              .ends_with("Try 6.\nYour move (5 6, ? for a hint, q to stop): 2\nA draw.\ndraw"));
    unsigned wins = 0;
    for (std::uint64_t seed = 0; seed != 400; ++seed) {
        const std::string game_text = played(solved, 3, "6\n", seed);
        REQUIRE(game_text == played(solved, 3, "6\n", seed));
        wins += game_text.ends_with("You win.\nwin") ? 1U : 0U;
    }
    CHECK((wins > 270 && wins < 330));
}

TEST_CASE(
    "the check of a strategy that answers everywhere fails exactly when a changed table alters a move") {
    const dice_graph game = graph_of(branch_lists(9, {{1, 0}, {0, 1, 2}, {1, 1, 1}}));
    const auto solved = fg::solve(game, fg::allocating).value();
    std::vector<std::uint64_t> space(fg::strategy_bytes(solved) / 8 + 1);
    const auto player = fg::strategy_of(solved, space).value();
    REQUIRE(player.size() == game.positions - 3);
    unsigned rejected = 0;
    for (std::size_t word = 0; word != 64; ++word) {
        space[word] ^= 0x1234'5678'9ABC'DEF1U;
        bool same = true;
        for (std::uint32_t at = 3; at != game.positions; ++at) {
            same = same && player.best_label(at).value() == solved.best_label(at).value();
        }
        REQUIRE(fg::check_now(player, fg::allocating).cause == (same ? error::none : error::wrong_move));
        rejected += same ? 0 : 1;
        space[word] ^= 0x1234'5678'9ABC'DEF1U;
    }
    CHECK(rejected != 0);
}
