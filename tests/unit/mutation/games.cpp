// One wrong entry in the solution of a user's game, or one changed price under a plan, fails the check.
#include "edited_table.hpp"

#include <foregone/game.hpp>
#include <foregone/search.hpp>

#include <array>

using namespace test;
using fg::outcome;

namespace {

constexpr std::uint32_t size = 10;

struct arrow {
    std::uint32_t to;
    bool again;
    std::int32_t points;
};

using arrows = std::vector<std::vector<arrow>>;

arrows random_arrows(seeded& random, bool descending) {
    arrows from(size);
    for (std::uint32_t at = descending ? 1 : 0; at != size; ++at) {
        for (std::uint32_t count = random.between(0, 3); count != 0; --count) {
            from[at].push_back({random.between(0, descending ? at - 1 : size - 1), random.between(0, 4) == 0,
                                static_cast<std::int32_t>(random.between(0, 6)) - 2});
        }
    }
    return from;
}

struct unscored_game {
    static constexpr std::uint32_t positions = size;
    arrows from;

    static outcome ending(std::uint32_t at) { return static_cast<outcome>(at % 3); }

    void moves(std::uint32_t at, auto&& visit) const {
        for (const arrow& each : from[at]) {
            each.again ? visit(each.to, fg::again) : visit(each.to);
        }
    }
};

struct scored_game {
    static constexpr std::uint32_t positions = size;
    static constexpr bool scored = true;
    arrows from;

    static int ending(std::uint32_t at) { return static_cast<int>(at % 3) - 1; }

    void moves(std::uint32_t at, auto&& visit) const {
        for (const arrow& each : from[at]) {
            each.again ? visit(each.to, fg::points(each.points), fg::again)
                       : visit(each.to, fg::points(each.points));
        }
    }
};

/// `Value` is an outcome, or a margin.
template <class Value>
struct claims {
    edited_table<Value> values;
    edited_table<std::int64_t> remoteness;
    edited_table<std::int64_t> next;

    [[nodiscard]] bool is_best(std::uint32_t at, const arrow& move) const {
        if constexpr (std::is_same_v<Value, outcome>) {
            return (move.again ? values[move.to] : fg::opposite(values[move.to])) == values[at] &&
                   (values[at] == outcome::draw || remoteness[move.to] + 1 == remoteness[at]);
        } else {
            return move.points + (move.again ? values[move.to] : -values[move.to]) == values[at];
        }
    }
};

template <class Solution, class Column>
claims<widened<typename Column::value_type>> claims_of(const Solution& solved, const Column& values) {
    auto next = editable(solved.position_column());
    for (std::uint32_t at = 0; at != size; ++at) {
        next.set(at, solved.best_move(at).value_or(0));
    }
    return {editable(values), editable(solved.remoteness_column()), next};
}

template <class Game, class Value>
void mutate_claims(const Game& game, const claims<Value>& truth) {
    const auto check = [&](const claims<Value>& said) {
        return fg::check_now(fg::proposed(game, said.values, said.remoteness, said.next), fg::allocating);
    };
    // A wrong claim shows at its own position, or first at one whose claim rests on it.
    const auto is_rejected = [&](const claims<Value>& said, std::uint32_t at) {
        const auto found = check(said);
        const std::vector<arrow>& moves = game.from.at(static_cast<std::size_t>(found.index));
        const auto leads_there = [at](const arrow& each) { return each.to == at; };
        return !found.ok && (found.index == at || std::any_of(moves.begin(), moves.end(), leads_there)) &&
               !fg::check_now(fg::proposed(game, said.values, said.remoteness), fg::allocating).ok;
    };
    REQUIRE(check(truth).ok);
    for (std::uint32_t at = 0; at != size; ++at) {
        for (const Value value : values_other_than(truth.values[at])) {
            CAPTURE(at, value);
            REQUIRE(is_rejected({truth.values.with(at, value), truth.remoteness, truth.next}, at));
        }
        for (const std::int64_t plies : values_other_than(truth.remoteness[at])) {
            CAPTURE(at, plies);
            REQUIRE(is_rejected({truth.values, truth.remoteness.with(at, plies), truth.next}, at));
        }
        const std::vector<arrow>& moves = game.from[at];
        if (moves.empty()) {
            continue;
        }
        std::vector<std::int64_t> others = values_other_than(truth.next[at]);
        for (const arrow& each : moves) {
            others.push_back(each.to);
        }
        for (const std::int64_t to : others) {
            CAPTURE(at, to);
            const bool best = std::any_of(moves.begin(), moves.end(), [&](const arrow& each) {
                return each.to == to && truth.is_best(at, each);
            });
            const auto found = check({truth.values, truth.remoteness, truth.next.with(at, to)});
            REQUIRE((best ? found.ok : found.cause == fg::error::wrong_move && found.index == at));
        }
    }
}

using price_list = std::vector<std::uint64_t>;

constexpr std::uint32_t levels = 7;

/// The most that following a guess plan costs.
template <class Cursor>
std::uint64_t worst_guessing(const Cursor& start, const price_list& prices, bool last_is_paid) {
    std::uint64_t worst = 0;
    for (std::uint32_t hidden = 1; hidden <= levels; ++hidden) {
        std::uint64_t paid = last_is_paid ? prices[hidden - 1] : 0;
        for (Cursor at = start; at.guess() != hidden; hidden > at.guess() ? at.higher() : at.lower()) {
            paid += prices[at.guess() - 1];
        }
        worst = std::max(worst, paid);
    }
    return worst;
}

/// The same for a threshold plan. Its prices are those of passing, then those of failing.
template <class Cursor>
std::uint64_t worst_probing(const Cursor& at, const price_list& prices) {
    if (at.done()) {
        return 0;
    }
    Cursor passed = at;
    Cursor failed = at;
    passed.passed();
    failed.failed();
    return std::max(prices[at.probe() - 1] + worst_probing(passed, prices),
                    prices[levels + at.probe() - 1] + worst_probing(failed, prices));
}

/// A plan holds under other prices exactly if it still costs what it says, and no other plan costs less.
template <class RulesFor, class Worst>
void mutate_prices(std::uint32_t count, const RulesFor& rules_for, const Worst& worst_under) {
    seeded random(5);
    std::uint32_t still_right = 0;
    std::uint32_t mispriced = 0;
    std::uint32_t no_longer_least = 0;
    for (int round = 0; round != 8; ++round) {
        price_list prices(count);
        std::generate(prices.begin(), prices.end(), [&] { return random.between(1, 20); });
        const auto plan = fg::solve(rules_for(prices), fg::allocating).value();
        REQUIRE(fg::check_now(plan, rules_for(prices), fg::allocating).ok);
        for (std::uint32_t at = 0; at != count; ++at) {
            for (const std::uint64_t price :
                 {prices[at] + 1, prices[at] - 1, prices[at] + 256, std::uint64_t{0}}) {
                CAPTURE(prices, at, price);
                price_list changed = prices;
                changed[at] = price;
                const bool as_said = worst_under(plan.start(), changed) == plan.cost();
                const bool least =
                    fg::solve(rules_for(changed), fg::allocating).value().cost() == plan.cost();
                REQUIRE(fg::check_now(plan, rules_for(changed), fg::allocating).ok == (as_said && least));
                ++(!as_said ? mispriced : (least ? still_right : no_longer_least));
            }
        }
    }
    CAPTURE(still_right, mispriced, no_longer_least);
    REQUIRE((still_right != 0 && mispriced != 0 && no_longer_least != 0));
}

} // namespace

TEST_CASE("each wrong outcome, remoteness and next position of a game is rejected") {
    seeded random(3);
    for (int round = 0; round != 12; ++round) {
        CAPTURE(round);
        const unscored_game game{random_arrows(random, round % 3 == 0)};
        const auto solved = fg::solve(game, fg::allocating).value();
        mutate_claims(game, claims_of(solved, solved.outcome_column()));
    }
}

TEST_CASE("each wrong margin, remoteness and next position of a scored game is rejected") {
    seeded random(4);
    for (int round = 0; round != 8; ++round) {
        CAPTURE(round);
        const scored_game game{random_arrows(random, true)};
        const auto solved = fg::solve(game, fg::allocating).value();
        mutate_claims(game, claims_of(solved, solved.margin_column()));
    }
}

TEST_CASE("a guess plan is rejected once a price makes its cost wrong") {
    for (const bool last_is_paid : {false, true}) {
        CAPTURE(last_is_paid);
        const auto rules_for = [&](const price_list& prices) {
            const auto rules = fg::guess::priced(prices);
            return last_is_paid ? rules.pay_last() : rules;
        };
        mutate_prices(levels, rules_for, [&](const auto& start, const price_list& prices) {
            return worst_guessing(start, prices, last_is_paid);
        });
    }
}

TEST_CASE("a threshold plan is rejected once a price makes its cost wrong") {
    for (const int fails : {2, 7}) {
        for (const bool mirrored : {false, true}) {
            CAPTURE(fails, mirrored);
            const auto rules_for = [&](const price_list& prices) {
                std::array<std::uint64_t, levels> pass{};
                std::array<std::uint64_t, levels> fail{};
                std::copy_n(prices.begin(), levels, pass.begin());
                std::copy_n(prices.begin() + levels, levels, fail.begin());
                const auto rules = fg::threshold::priced(pass, fail).max_fails(fails).max_probes(5);
                return mirrored ? rules.mirror() : rules;
            };
            mutate_prices(2 * levels, rules_for, [](const auto& start, const price_list& prices) {
                return worst_probing(start, prices);
            });
        }
    }
}
