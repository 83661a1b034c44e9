// What a table can be checked against, and the probe for each.
#pragma once

#include <foregone/layout/tabulate.hpp>
#include <foregone/verify/checker.hpp>

namespace foregone {

/// One known value.
struct entry {
    uint64_t index;
    int64_t value;

    template <detail::storable Value>
    constexpr entry(uint64_t at, Value known) : index(at), value(static_cast<int64_t>(known)) {}
};

namespace detail {

struct whole_table {};

template <uint64_t First, uint64_t Last>
struct index_range {};

template <entry... Entries>
struct known_entries {};

template <uint64_t Sum>
struct known_total {};

template <auto Rules>
struct rules_constant {};

/// Statements for one lookup: few if it is packed, else enough for a binary search over pieces.
template <class Table>
inline constexpr uint32_t lookup_cost_of =
    requires { requires same_as<typename Table::layout_type, packed>; } ? 40 : 400;

/// The indices that a probe covers.
struct covered {
    uint64_t first = 0;
    uint64_t last = 0;
    refusal outside;

    [[nodiscard]] constexpr uint64_t steps() const { return last - first + 1; }

    [[nodiscard]] constexpr refusal problem() const {
        if (outside.refused() || first > last) {
            return outside.refused() ? outside : refusal{error::empty_range, shown(first)};
        }
        return {last - first >= UINT32_MAX ? error::past_limit : error::none, shown(last)};
    }
};

/// A given range must lie inside every table. With none, it is all that the tables have in common.
template <lookup_table... Tables>
constexpr covered cover(whole_table /*range*/, const Tables&... tables) {
    covered common{0, UINT64_MAX, {}};
    ((common.first = larger<uint64_t>(common.first, tables.first())), ...);
    ((common.last = smaller(common.last, last_listed(tables))), ...);
    return common;
}

template <uint64_t First, uint64_t Last, lookup_table... Tables>
constexpr covered cover(index_range<First, Last> /*range*/, const Tables&... tables) {
    if (((First < tables.first()) || ...)) {
        return {First, Last, {error::below_first, shown(First)}};
    }
    return {First, Last, {((Last > tables.last()) || ...) ? error::past_last : error::none, shown(Last)}};
}

template <lookup_table Table, class Function>
struct function_probe : covered {
    using report_type = report<typename Table::value_type, value_made_by<Function>>;
    static constexpr bool runs_user_code = true;

    const Table* table;
    const Function* function;

    static constexpr uint32_t cost() { return lookup_cost_of<Table>; }

    template <class Memory>
    constexpr bool holds(Memory& /*memory*/, uint64_t step, report_type& found) const {
        return same_value((*table)[first + step], call_with_index(*function, first + step)) ||
               found.differs(first + step, (*table)[first + step], call_with_index(*function, first + step));
    }
};

template <lookup_table Table, lookup_table Other>
struct table_probe : covered {
    using report_type = report<typename Table::value_type, typename Other::value_type>;

    const Table* table;
    const Other* other;

    static constexpr uint32_t cost() { return lookup_cost_of<Table> + lookup_cost_of<Other>; }

    template <class Memory>
    constexpr bool holds(Memory& /*memory*/, uint64_t step, report_type& found) const {
        return same_value((*table)[first + step], (*other)[first + step]) ||
               found.differs(first + step, (*table)[first + step], (*other)[first + step]);
    }
};

template <lookup_table Table>
struct sum_probe : covered {
    using report_type = report<uint64_t, uint64_t>;

    const Table* table;
    uint64_t expected;
    uint64_t sum = 0;

    static constexpr uint32_t cost() { return lookup_cost_of<Table>; }

    template <class Memory>
    constexpr bool holds(Memory& /*memory*/, uint64_t step, report_type& found) {
        const auto value = static_cast<uint64_t>((*table)[first + step]);
        if ((sum += value) < value) {
            found = {.ok = false, .index = first + step, .cause = error::overflow};
            return false;
        }
        return first + step != last || sum == expected || found.differs(last, sum, expected);
    }
};

template <lookup_table Table, uint32_t Count>
struct entries_probe {
    using value_type = typename Table::value_type;
    using report_type = report<value_type, int64_t>;

    const Table* table;
    const entry* entries;

    static constexpr uint64_t steps() { return Count; }
    static constexpr uint32_t cost() { return lookup_cost_of<Table> + 64; }

    template <class Memory>
    constexpr bool holds(Memory& /*memory*/, uint64_t step, report_type& found) const {
        const entry known = entries[step];
        const result<value_type> got = table->at(known.index);
        if (!got.has_value()) {
            found = {.ok = false, .index = known.index, .expected = known.value, .cause = got.error()};
            return false;
        }
        return static_cast<int64_t>(got.value()) == known.value ||
               found.differs(known.index, got.value(), known.value);
    }
};

/// Checks a table against `Rules`; each family specialises it.
template <class Rules, class Table>
struct rules_probe {
    static_assert(never<Rules>, "foregone: these rules have no check of their own; give verified an oracle");
};

// A probe points to its table and oracle, which must outlive it.

template <lookup_table Table, class Oracle, class Range>
constexpr auto make_probe(const Table& table, const Oracle& oracle, Range range) {
    if constexpr (lookup_table<Oracle>) {
        return table_probe<Table, Oracle>{cover(range, table, oracle), &table, &oracle};
    } else if constexpr (game_rules<Oracle>) {
        return rules_probe<Oracle, Table>(table, oracle, cover(range, table));
    } else {
        return function_probe<Table, Oracle>{cover(range, table), &table, &oracle};
    }
}

template <lookup_table Table, auto Rules, class Range>
constexpr auto make_probe(const Table& table, const rules_constant<Rules>& /*oracle*/, Range range) {
    return make_probe(table, Rules, range);
}

template <lookup_table Table, uint64_t Sum, class Range>
constexpr sum_probe<Table> make_probe(const Table& table, const known_total<Sum>& /*oracle*/, Range range) {
    static_assert(!has_sign<typename Table::value_type>(), "foregone: known_sum needs an unsigned table");
    return {cover(range, table), &table, Sum};
}

template <entry... Entries>
inline constexpr entry entry_list[] = {Entries...};

template <lookup_table Table, entry... Entries>
constexpr entries_probe<Table, sizeof...(Entries)>
make_probe(const Table& table, const known_entries<Entries...>& /*oracle*/, whole_table /*range*/) {
    return {&table, entry_list<Entries...>};
}

/// A table, a plan, or the solution of a game.
template <class Subject>
concept checkable = lookup_table<Subject> || requires(const Subject plan) { plan.start(); } ||
                    requires { typename Subject::game_type; };

/// The oracle of `verified(subject)`. Subjects that are not tables specialise `own_probe`.
struct own_rules {};

template <class Subject>
struct own_probe {
    static constexpr auto make(const Subject& table) {
        return make_probe(table, table.rules(), whole_table{});
    }
};

template <class Subject, class Oracle, class Range>
constexpr auto probe_for(const Subject& subject, const Oracle& oracle, Range range) {
    if constexpr (same_as<Oracle, own_rules>) {
        return own_probe<Subject>::make(subject);
    } else {
        return make_probe(subject, oracle, range);
    }
}

} // namespace detail

/// The indices First to Last, both included.
template <uint64_t First, uint64_t Last>
inline constexpr detail::index_range<First, Last> range{};

/// A list of known values: `known<entry{10, 16}, entry{100, 400}>`.
template <entry First, entry... Rest>
inline constexpr detail::known_entries<First, Rest...> known{};

/// The known sum of the entries.
template <uint64_t Sum>
inline constexpr detail::known_total<Sum> known_sum{};

/// The rules themselves, for a table that came from elsewhere or for part of a table.
template <detail::game_rules auto Rules>
inline constexpr detail::rules_constant<Rules> by_rules{};

} // namespace foregone
