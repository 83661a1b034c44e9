// A check passes exactly if every entry in its range is the true value, and names the first that is not.
#include "edited_table.hpp"

#include <foregone/heap.hpp>

#include <array>
#include <functional>
#include <numeric>
#include <utility>

using namespace test;
using fg::outcome;

namespace {

constexpr std::uint32_t last = 14;
constexpr std::uint32_t low = 5;
constexpr std::uint32_t high = 11;
constexpr auto part = fg::range<low, high>;

/// What a check says: this, or the index of a wrong value.
constexpr std::int64_t passes = -1;
constexpr std::int64_t other_failure = -2;

template <class Report>
constexpr std::int64_t verdict_of(const Report& found) {
    if (found.ok) {
        return passes;
    }
    return found.cause == fg::error::wrong_value ? static_cast<std::int64_t>(found.index) : other_failure;
}

/// Whether a move from n is as good as the stored one. A check may accept or reject such a move.
using as_good = std::function<bool(std::uint32_t n, std::int64_t move)>;

template <class Value>
struct subject {
    edited_table<Value> truth;
    as_good also_right;

    [[nodiscard]] bool is_wrong(std::uint32_t n, Value value) const {
        return value != truth[n] && !(also_right && also_right(n, static_cast<std::int64_t>(value)));
    }

    /// Every index with every wrong value.
    [[nodiscard]] std::vector<std::pair<std::uint32_t, Value>> mistakes() const {
        std::vector<std::pair<std::uint32_t, Value>> all;
        for (std::uint32_t n = truth.first(); n <= last; ++n) {
            for (const Value value : values_other_than(truth[n])) {
                if (is_wrong(n, value)) {
                    all.emplace_back(n, value);
                }
            }
        }
        return all;
    }
};

template <class Table>
subject<widened<typename Table::value_type>> subject_from(const Table& table,
                                                          const as_good& also_right = {}) {
    return {editable(table), also_right};
}

template <class Value>
using checking = std::function<std::int64_t(const edited_table<Value>&)>;

bool in_part(std::uint32_t n) {
    return n >= low && n <= high;
}

template <class Value>
void rejects_each_mistake(const subject<Value>& tried, const checking<Value>& check) {
    REQUIRE(check(tried.truth) == passes);
    REQUIRE(tried.mistakes().size() >= last);
    for (const auto& mistake : tried.mistakes()) {
        CAPTURE(mistake.first, mistake.second);
        REQUIRE(check(tried.truth.with(mistake.first, mistake.second)) == mistake.first);
    }
}

template <class Value>
void heeds_only_the_range(const subject<Value>& tried, const checking<Value>& check) {
    REQUIRE(check(tried.truth) == passes);
    const auto mistakes = tried.mistakes();
    edited_table<Value> wrong_outside = tried.truth;
    for (const auto& mistake : mistakes) {
        CAPTURE(mistake.first, mistake.second);
        const std::int64_t due = in_part(mistake.first) ? std::int64_t{mistake.first} : passes;
        REQUIRE(check(tried.truth.with(mistake.first, mistake.second)) == due);
        if (!in_part(mistake.first)) {
            wrong_outside.set(mistake.first, mistake.second);
        }
    }
    REQUIRE(check(wrong_outside) == passes);
    for (const auto& mistake : mistakes) {
        CAPTURE(mistake.first, mistake.second);
        if (in_part(mistake.first)) {
            REQUIRE(check(wrong_outside.with(mistake.first, mistake.second)) == mistake.first);
        }
    }
}

/// Values that are moved along still follow from their neighbours, so they fool a check that trusts those.
template <class Value>
void rejects_shifted_values(const subject<Value>& tried, const checking<Value>& check) {
    for (std::uint32_t shift = 1; shift <= last - high; ++shift) {
        edited_table<Value> shifted = tried.truth;
        for (std::uint32_t n = shifted.first(); n + shift <= last; ++n) {
            if (tried.is_wrong(n, tried.truth[n + shift])) {
                shifted.set(n, tried.truth[n + shift]);
            }
        }
        std::int64_t due = passes;
        for (std::uint32_t n = high; n >= low; --n) {
            due = shifted[n] != tried.truth[n] ? n : due;
        }
        CAPTURE(shift);
        REQUIRE(check(shifted) == due);
    }
}

template <class Value, class Oracle>
void mutate_against(const subject<Value>& tried, const Oracle& oracle) {
    rejects_each_mistake<Value>(tried, [&](const edited_table<Value>& table) {
        return verdict_of(fg::check_now(table, oracle, fg::allocating));
    });
    const checking<Value> in_range = [&](const edited_table<Value>& table) {
        return verdict_of(fg::check_now(table, oracle, part, fg::allocating));
    };
    heeds_only_the_range(tried, in_range);
    rejects_shifted_values(tried, in_range);
}

/// The oracles that know nothing of a family.
template <class Value>
void mutate_against_values(const subject<Value>& tried) {
    mutate_against(tried, tried.truth);
    mutate_against(tried, [&](std::uint64_t n) { return tried.truth[n]; });
}

template <class Rules>
void mutate(const Rules& rules, const as_good& also_right = {}) {
    const auto tried = subject_from(fg::solve(rules, last, fg::allocating).value(), also_right);
    mutate_against(tried, rules);
    mutate_against_values(tried);
}

/// A sum cannot say which entry is wrong.
template <class Sum, class PartSum>
void mutate_against_sums(const edited_table<std::uint64_t>& truth, Sum sum, PartSum part_sum) {
    REQUIRE(fg::check_now(truth, sum, fg::allocating).ok);
    for (const auto& mistake : subject<std::uint64_t>{truth, {}}.mistakes()) {
        CAPTURE(mistake.first, mistake.second);
        const auto table = truth.with(mistake.first, mistake.second);
        REQUIRE_FALSE(fg::check_now(table, sum, fg::allocating).ok);
        REQUIRE(fg::check_now(table, part_sum, part, fg::allocating).ok == !in_part(mistake.first));
    }
}

/// Only the library's own tables know their rules, so this changes one through the buffer that it lives in.
template <class Rules>
void mutate_in_place(const Rules& rules) {
    std::vector<unsigned char> buffer(fg::workspace_bytes<fg::packed>(rules, last));
    const auto table = fg::solve(rules, last, buffer).value();
    const auto truth = editable(table);
    const auto first_change = [&](std::uint32_t from, std::uint32_t to) {
        while (from <= to && static_cast<widened<typename Rules::value_type>>(table[from]) == truth[from]) {
            ++from;
        }
        return from <= to ? std::int64_t{from} : passes;
    };
    std::uint32_t changes = 0;
    for (unsigned char& byte : buffer) {
        const unsigned char right = byte;
        byte = static_cast<unsigned char>(~right);
        const bool is_read = first_change(truth.first(), last) != passes;
        for (unsigned bit = 0; bit != 8 && is_read; ++bit) {
            byte = static_cast<unsigned char>(right ^ (1U << bit));
            CAPTURE(&byte - buffer.data(), bit);
            changes += first_change(truth.first(), last) != passes ? 1U : 0U;
            REQUIRE(verdict_of(fg::check_now(table, fg::allocating)) == first_change(truth.first(), last));
            REQUIRE(verdict_of(fg::check_now(table, {}, part, fg::allocating)) == first_change(low, high));
        }
        byte = right;
    }
    REQUIRE(changes >= last);
}

template <auto Rules, std::uint32_t... Offset>
constexpr auto all_known(std::integer_sequence<std::uint32_t, Offset...> /*offsets*/) {
    constexpr auto table = fg::table<Rules, last>;
    return fg::known<fg::entry{last - Offset, table[last - Offset]}...>;
}

/// The oracles that are made of constants, and a table's own rules.
template <auto Rules>
void mutate_against_constants() {
    static constexpr auto table = fg::table<Rules, last>;
    const auto tried = subject_from(table);
    using value = typename decltype(tried.truth)::value_type;
    mutate_against(tried, fg::by_rules<Rules>);
    mutate_against(tried, table);
    rejects_each_mistake<value>(tried, [](const edited_table<value>& changed) {
        constexpr auto count = static_cast<std::uint32_t>(last + 1 - table.first());
        constexpr auto known = all_known<Rules>(std::make_integer_sequence<std::uint32_t, count>{});
        return verdict_of(fg::check_now(changed, known, fg::allocating));
    });
    if constexpr (std::is_same_v<value, std::int64_t>) {
        constexpr auto from = table.begin() + (low - static_cast<std::int64_t>(table.first()));
        mutate_against_sums(edited_table<std::uint64_t>::of(table),
                            fg::known_sum<std::accumulate(table.begin(), table.end(), std::uint64_t{0})>,
                            fg::known_sum<std::accumulate(from, from + (high - low + 1), std::uint64_t{0})>);
    }
    mutate_in_place(Rules);
}

/// For a game whose outcomes can list the options.
template <class Rules>
void mutate_with_moves(const Rules& rules) {
    mutate(rules);
    const auto outcomes = fg::solve(rules, last, fg::allocating).value();
    mutate(rules.winning_move(), [&](std::uint32_t n, std::int64_t move) {
        bool wins = false;
        outcomes.for_each_option(
            n, [&](const auto& each) { wins = wins || (each.move == move && each.outcome == outcome::win); });
        return wins;
    });
}

template <class Rules>
auto value_at(const Rules& rules, std::int64_t n) {
    return fg::answer(rules, n, fg::allocating).value();
}

bool divides_properly(std::int64_t move, std::uint32_t n) {
    return move > 0 && move < n && n % move == 0;
}

struct split_unequally {
    static constexpr void moves(std::uint32_t n, auto&& leave) {
        for (std::uint32_t small = 1; 2 * small < n; ++small) {
            leave(small, n - small);
        }
    }
};

constexpr fg::divisor::rules divisor{};

/// A table as someone might paste it in, with `Change` added to one entry.
template <auto Rules, std::uint32_t At, std::int64_t Change>
constexpr auto pasted = [] {
    constexpr auto table = fg::table<Rules, last>;
    using value = widened<typename decltype(table)::value_type>;
    std::array<value, last + 1 - table.first()> values{};
    for (std::uint32_t n = table.first(); n <= last; ++n) {
        values[n - table.first()] =
            static_cast<value>(static_cast<std::int64_t>(table[n]) + (n == At ? Change : 0));
    }
    return values;
}();

template <auto Rules, std::uint32_t At, std::int64_t Change>
void mutate_while_compiling() {
    constexpr auto table = fg::adopt<pasted<Rules, At, Change>, fg::table<Rules, last>.first()>;
    STATIC_REQUIRE(verdict_of(fg::check(table, fg::by_rules<Rules>)) == At);
    STATIC_REQUIRE(verdict_of(fg::check(table, fg::by_rules<Rules>, fg::range<At, last>)) == At);
    STATIC_REQUIRE(verdict_of(fg::check(table, fg::by_rules<Rules>, fg::range<At + 1, last>)) == passes);
}

} // namespace

TEST_CASE("each wrong guess cost is rejected") {
    mutate(fg::guess::rules{});
    mutate_against_constants<fg::guess::rules{}>();
}

TEST_CASE("each wrong entry of a divisor game is rejected") {
    mutate_with_moves(divisor);
    mutate_against(subject_from(fg::divisor::wins<last>), divisor);
    mutate_against_constants<divisor>();
    for (const auto& variant : {divisor.any(), divisor.misere(), divisor.any().misere()}) {
        mutate_with_moves(variant);
        mutate(variant.remoteness());
    }
    mutate(divisor.remoteness());
}

TEST_CASE("each wrong entry of a divisor game with budgets is rejected") {
    for (const auto& budgets : {std::pair{2, 2}, std::pair{3, 2}, std::pair{1, 3}}) {
        CAPTURE(budgets.first, budgets.second);
        const auto rules = divisor.budget(budgets.first, budgets.second);
        mutate(rules);
        mutate(rules.any());
        mutate(rules.misere());
        mutate(rules.winning_move(), [&](std::uint32_t n, std::int64_t move) {
            return divides_properly(move, n) &&
                   value_at(divisor.budget(budgets.second, budgets.first - 1), n - move) == outcome::loss;
        });
    }
}

TEST_CASE("each wrong entry of a divisor game for more players is rejected") {
    for (const std::uint32_t players : {3U, 4U}) {
        CAPTURE(players);
        const auto rules = divisor.players(players);
        mutate(rules);
        mutate(rules.best_move(), [&](std::uint32_t n, std::int64_t move) {
            return divides_properly(move, n) && value_at(rules, n - move) % players + 1 == value_at(rules, n);
        });
    }
}

TEST_CASE("each wrong entry of a race is rejected") {
    for (const std::vector<int>& moves : {std::vector{1}, std::vector{2, 3}, std::vector{1, 4, 6}}) {
        CAPTURE(moves);
        mutate_with_moves(fg::race::moves(moves));
        mutate_with_moves(fg::race::moves(moves).exact());
        mutate_with_moves(fg::race::moves(moves).misere());
    }
    mutate_against(subject_from(fg::race::wins<last, 2, 3>), fg::race::moves(2, 3));
    mutate_against_constants<fg::race::moves(2, 3)>();
}

TEST_CASE("each wrong entry of a race with each entry once is rejected") {
    const std::vector<std::int64_t> entries{1, 2, 2, 3, 5};
    enum ending : std::uint8_t { reach, exact, misere };
    for (const ending rule : {reach, exact, misere}) {
        CAPTURE(rule);
        const auto rules_for = [rule](const std::vector<std::int64_t>& list) {
            const auto rules = fg::race::once(list);
            return rule == reach ? rules : (rule == exact ? rules.exact() : rules.misere());
        };
        mutate(rules_for(entries));
        mutate(rules_for(entries).winning_move(), [&](std::uint32_t n, std::int64_t move) {
            std::vector<std::int64_t> rest = entries;
            const auto used = std::find(rest.begin(), rest.end(), move);
            if (n == 0 || used == rest.end() || (move > n && rule == exact)) {
                return false;
            }
            rest.erase(used);
            return value_at(rules_for(rest), std::max<std::int64_t>(n - move, 0)) == outcome::loss;
        });
    }
    mutate_against_constants<fg::race::once(1, 2, 2, 3, 5)>();
}

TEST_CASE("each wrong Grundy value is rejected") {
    mutate(fg::heap::subtract(2, 4, 7));
    for (const char* code : {"0.77", "0.123", "4.3"}) {
        CAPTURE(code);
        mutate(fg::heap::octal(code));
    }
    mutate(fg::heap::rules<split_unequally>{});
    mutate_against_constants<fg::heap::subtract(2, 4, 7)>();
    mutate_against_constants<fg::heap::octal("0.77")>();
    mutate_against_constants<fg::heap::rules<split_unequally>{}>();
}

TEST_CASE("a wrong entry is rejected while compiling") {
    mutate_while_compiling<fg::guess::rules{}, 7, 1>();
    mutate_while_compiling<fg::guess::rules{}, 7, -1>();
    mutate_while_compiling<divisor, 7, 1>();
    mutate_while_compiling<divisor.players(3), 6, 256>();
    mutate_while_compiling<fg::race::moves(2, 3).winning_move(), 2, 256>();
    mutate_while_compiling<fg::race::once(1, 2, 3), 4, 2>();
    mutate_while_compiling<fg::heap::octal("0.77"), 3, -6>();
}
