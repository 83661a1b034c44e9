// What any table can be checked against: a function, another table, known values or their sum.
#pragma once

#include <foregone/base/parameters.hpp>
#include <foregone/check/table_proof.hpp>

namespace foregone {

/// One known value.
struct entry {
    uint64_t index;
    int64_t value;
    bool above_int64; ///< `value` is to be read as unsigned

    template <detail::storable Value>
    constexpr entry(uint64_t at, Value known)
        : index(at), value(static_cast<int64_t>(known)),
          above_int64(!detail::has_sign<Value>() && value < 0) {}
};

namespace detail {

template <class Function>
concept value_function = index_function<Function> && storable<value_made_by<Function>>;

template <lookup_table Table, value_function Function>
    requires(!lookup_table<Function>)
struct proof<Table, Function> : table_proof<Table, value_made_by<Function>> {
    static constexpr proof_traits traits{.runs_user_code = true};

    const Function* function;

    constexpr proof(const Table& checked, const Function& oracle, const index_span& span)
        : proof::table_proof(checked, span), function(&oracle) {
        const error narrow = this->last > largest_argument<Function> ? error::narrow_parameter : error::none;
        this->trouble = either(this->trouble, {narrow, saturated(this->last)});
    }

    static constexpr uint32_t cost() { return lookup_cost<Table>; }
    constexpr user_call next_call(uint64_t step) const { return {saturated(this->first + step)}; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->agrees(this->first + step, call_with_index(*function, this->first + step), found);
    }
};

template <lookup_table Table, lookup_table Other>
struct proof<Table, Other> : table_proof<Table, typename Other::value_type> {
    static constexpr proof_traits traits{};

    const Other* other;

    constexpr proof(const Table& checked, const Other& oracle, const index_span& span)
        : proof::table_proof(checked, span), other(&oracle) {
        this->keep_inside(oracle);
    }

    static constexpr uint32_t cost() { return lookup_cost<Table> + lookup_cost<Other>; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->agrees(this->first + step, (*other)[this->first + step], found);
    }
};

template <uint64_t Sum>
struct known_total {};

template <lookup_table Table, uint64_t Sum>
struct proof<Table, known_total<Sum>> : table_proof<Table, uint64_t> {
    static_assert(!has_sign<typename Table::value_type>(), "foregone: known_sum needs an unsigned table");
    using report_type = report<uint64_t, uint64_t>;
    static constexpr proof_traits traits{};

    uint64_t sum = 0;

    constexpr proof(const Table& checked, known_total<Sum> /*oracle*/, const index_span& span)
        : proof::table_proof(checked, span) {}

    static constexpr uint32_t cost() { return lookup_cost<Table>; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, report_type& found) {
        const uint64_t n = this->first + step;
        const auto value = static_cast<uint64_t>((*this->table)[n]);
        return ((sum += value) >= value || found.fail(error::overflow, n)) &&
               (n != this->last || sum == Sum || found.fail(error::wrong_value, n, sum, Sum));
    }
};

template <entry... Entries>
struct known_entries {};

template <lookup_table Table, entry... Entries>
struct proof<Table, known_entries<Entries...>> {
    using expected_type = conditional<(Entries.above_int64 || ...), uint64_t, int64_t>;
    using report_type = report<typename Table::value_type, expected_type>;
    static constexpr proof_traits traits{.takes_range = false};
    static constexpr entry list[sizeof...(Entries)] = {Entries...};

    const Table* table;

    constexpr proof(const Table& checked, auto /*oracle*/, const index_span& /*span*/) : table(&checked) {}

    static constexpr refusal problem() { return {}; }
    static constexpr uint64_t steps() { return sizeof...(Entries); }
    static constexpr uint32_t cost() { return lookup_cost<Table> + 64; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, report_type& found) const {
        const entry known = list[step];
        const auto got = table->at(known.index).value_or({});
        const error outside = table->at(known.index).error();
        const auto as_unsigned = static_cast<uint64_t>(known.value);
        const bool same = known.above_int64 ? same_value(got, as_unsigned) : same_value(got, known.value);
        return (same && outside == error::none) ||
               found.fail(outside == error::none ? error::wrong_value : outside, known.index, got,
                          static_cast<expected_type>(known.value));
    }
};

} // namespace detail

/// A list of known values: `known<entry{10, 16}, entry{100, 400}>`.
template <entry First, entry... Rest>
inline constexpr detail::known_entries<First, Rest...> known{};

/// The known sum of the entries.
template <uint64_t Sum>
inline constexpr detail::known_total<Sum> known_sum{};

/// The rules themselves, for a table that came from elsewhere or for part of a table.
template <auto Rules>
inline constexpr detail::constant<Rules> by_rules{};

} // namespace foregone
