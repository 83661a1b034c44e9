// What any table can be checked against: a function, another table, known values or their sum.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/check/comparison.hpp>
#include <foregone/check/table_proof.hpp>
#include <foregone/layout/layout.hpp>

namespace foregone {

/// One known value.
struct entry {
    uint64_t index;
    int64_t value;
    bool above_int64; ///< `value` is to be read as unsigned
    bool index_is_negative = false;

    template <detail::storable Value>
    constexpr entry(uint64_t at, Value known)
        : index(at), value(static_cast<int64_t>(known)),
          above_int64(!detail::has_sign<Value>() && value < 0) {}

    template <detail::storable Index, detail::storable Value>
        requires(!detail::same_as<Index, uint64_t>)
    constexpr entry(Index at, Value known) : entry(static_cast<uint64_t>(at), known) {
        index_is_negative = at < Index{};
    }
};

namespace detail {

/// check/words.hpp specialises this, so that any string is compared as text.
template <class Value, class Given>
struct compared_as {
    using type = Given;
};

/// What a function gives for the indices of a table.
template <class Function, any_table Table>
using value_for = typename compared_as<typename Table::value_type,
                                       value_at<Function, typename domain_type_of<Table>::indices>>::type;

/// Each entry must equal the function's value, or be within a `Tolerance` of it.
template <class Table, class Function, uint64_t Tolerance = 0>
struct function_proof : entry_proof<Table, value_for<Function, Table>> {
    using value = typename Table::value_type;
    using indexing = domain_type_of<Table>;

    /// A check of each entry of a large table is mostly calls. So after the whole lookup has passed at the
    /// start of a run of indices, the rest of the run is read straight from the stored bytes.
    static constexpr bool reads_runs = requires {
        Table::stored_data();
        requires storable<value> && !Table::reads_by_axes && !periodic_table<Table> && indexing::clamps;
        requires storable<value_for<Function, Table>>;
        requires same_as<value, value_for<Function, Table>> ||
                     (integer<value> && integer<value_for<Function, Table>>);
        requires Tolerance == 0 || (sizeof(value) < 8 && sizeof(value_for<Function, Table>) < 8);
    };

    static constexpr proof_traits traits{
        .runs_user_code = true, .locates_calls = true, .keeps_nothing = true};

    const Function* function;

    constexpr function_proof(const Table& checked, const Function& oracle, const index_span& span)
        : function_proof::entry_proof(checked, span), function(&oracle) {
        this->template require_wide_parameters<Function>();
    }

    static constexpr uint32_t cost() { return function_proof::entry_cost; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) const {
        return this->visit(step, [&](auto... index) {
            const auto given = call_with(*function, index...);
            const value_for<Function, Table>& expected = given;
            const auto got = look_up(*this->table, index...);
            if constexpr (Tolerance == 0) {
                return same_value(got, expected) ||
                       found.fail(error::wrong_value, as_one_index(index...), got, expected);
            } else {
                return is_within<Tolerance, 1>(got, expected) ||
                       found.fail(error::too_far, as_one_index(index...), got, expected);
            }
        });
    }

    /// The first step after this one, up to `end`, that `holds` must decide.
    constexpr uint64_t pass_run(uint64_t step, uint64_t end) const
        requires reads_runs
    {
        const auto slot = static_cast<uint32_t>(this->first + step);
        return step +
               passes(typename indexing::indices{}, typename indexing::run_steps{},
                      typename counting<rank_in<indexing>>::type{}, slot,
                      static_cast<int32_t>(smaller<uint64_t>(this->domain.run_length(slot), end - step)));
    }

private:
    FOREGONE_DETAIL_BEGIN_USER_CALLS
    template <class... Index, int... Step, unsigned... Which>
    constexpr uint32_t passes(type_list<Index...>, steps<Step...>, numbers<Which...>, uint32_t slot,
                              int32_t count) const {
        using data = decltype(Table::stored_data());
        const auto start = index_in<coordinates<sizeof...(Index)>>(this->domain, slot);
        const Function& oracle = *function;
        constexpr bool signs_differ = has_sign<value>() != has_sign<value_for<Function, Table>>();
        int32_t i = 1;
        for (uint64_t got = 0; i != count; ++i) {
            got = static_cast<uint64_t>(static_cast<value>(data::read(slot + static_cast<uint32_t>(i))));
            // Numbers of different types whose top bit is set may differ in sign.
            if (got + Tolerance -
                        static_cast<uint64_t>(oracle(static_cast<Index>(
                            static_cast<number_for<Index>>(start.each[Which]) + Step * i)...)) >
                    2 * Tolerance ||
                (signs_differ && got > INT64_MAX)) {
                break;
            }
        }
        return static_cast<uint32_t>(i);
    }
    FOREGONE_DETAIL_END_USER_CALLS
};

template <any_table Table, class Function>
    requires(!any_table<Function> && comparable<typename Table::value_type, value_for<Function, Table>>)
struct proof<Table, Function> : function_proof<Table, Function> {
    using proof::function_proof::function_proof;
};

/// With no oracle, a function's table is checked against that function, to its layout's tolerance.
template <our_table Table>
    requires(!Table::rule_type::reads_earlier)
struct proof<Table, own_rules> : function_proof<Table, typename Table::rule_type::function,
                                                choice_of<typename Table::layout_type>::goal.tolerance> {
    constexpr proof(const Table& checked, own_rules /*oracle*/, const index_span& span)
        : proof::function_proof(checked, instance<typename Table::rule_type::function>, span) {}
};

/// How many coordinates its indices have.
template <any_table Table>
inline constexpr size_t rank_of = rank_in<domain_type_of<Table>>;

/// With no range, the entries that the other table lacks are passed over; but it must have one.
template <any_table Table, any_table Other>
    requires(comparable<typename Table::value_type, typename Other::value_type> &&
             rank_of<Table> == rank_of<Other>)
struct proof<Table, Other> : entry_proof<Table, typename Other::value_type> {
    static constexpr proof_traits traits{};

    const Other* other;
    bool compared = false;

    constexpr proof(const Table& checked, const Other& oracle, const index_span& span)
        : proof::entry_proof(checked, span), other(&oracle) {}

    static constexpr uint32_t cost() { return proof::entry_cost + lookup_cost<Other> + 64; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, auto& found) {
        return this->visit(step, [&](auto... index) {
            const auto expected = other->at(index...);
            if (expected.has_value()) {
                const auto got = look_up(*this->table, index...);
                return compared =
                           same_value(got, expected.value()) ||
                           found.fail(error::wrong_value, as_one_index(index...), got, expected.value());
            }
            const bool none_left = !compared && step + 1 == this->steps();
            return (this->whole && !none_left) ||
                   found.fail(this->whole ? error::empty_range : expected.error(), as_one_index(index...));
        });
    }
};

template <uint64_t Sum>
struct known_total {};

template <any_table Table, uint64_t Sum>
    requires storable<typename Table::value_type>
struct proof<Table, known_total<Sum>> : entry_proof<Table, uint64_t> {
    using report_type = report<uint64_t, uint64_t, typename domain_type_of<Table>::index_type>;
    static constexpr proof_traits traits{};

    uint64_t added = 0;
    uint64_t taken = 0; ///< by negative entries

    constexpr proof(const Table& checked, known_total<Sum> /*oracle*/, const index_span& span)
        : proof::entry_proof(checked, span) {}

    static constexpr uint32_t cost() { return lookup_cost<Table> + 24; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, report_type& found) {
        return this->visit(step, [&](auto... index) {
            const auto value = look_up(*this->table, index...);
            const bool negative = value < decltype(value){};
            const uint64_t size = negative ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
            const bool at_end = step + 1 == this->steps();
            if (((negative ? taken : added) += size) < size || (at_end && taken > added)) {
                return found.fail(error::overflow, as_one_index(index...));
            }
            return !at_end || added - taken == Sum ||
                   found.fail(error::wrong_value, as_one_index(index...), added - taken, Sum);
        });
    }
};

/// Takes a number even where the index is an enum.
template <any_table Table>
constexpr result<typename Table::value_type> value_at_number(const Table& table, integer auto n) {
    const auto indices = domain_in(table);
    const error cause = indices.why_missing(n);
    return cause != error::none ? result<typename Table::value_type>(cause)
                                : table[indices.index_at(indices.find(n))];
}

template <entry... Entries>
struct known_entries {};

template <any_table Table, entry... Entries>
    requires(comparable<typename Table::value_type, int64_t> &&
             !class_type<typename domain_type_of<Table>::index_type>)
struct proof<Table, known_entries<Entries...>> {
    using expected_type = conditional<(Entries.above_int64 || ...), uint64_t, int64_t>;
    using report_type =
        report<typename Table::value_type, expected_type, typename domain_type_of<Table>::index_type>;
    static constexpr proof_traits traits{.takes_range = false};
    static constexpr entry list[sizeof...(Entries)] = {Entries...};

    const Table* table;

    constexpr proof(const Table& checked, auto /*oracle*/, const index_span& /*span*/) : table(&checked) {}

    static constexpr refusal problem() { return {}; }
    static constexpr uint64_t steps() { return sizeof...(Entries); }
    static constexpr uint32_t cost() { return lookup_cost<Table> + 64; }

    constexpr bool holds(auto& /*memory*/, uint64_t step, report_type& found) const {
        const entry known = list[step];
        const auto read = known.index_is_negative ? value_at_number(*table, static_cast<int64_t>(known.index))
                                                  : value_at_number(*table, known.index);
        const auto got = read.value_or({});
        const error outside = read.error();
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

/// The known sum of the entries. A sum below 0 or past 64 bits fails as an overflow.
template <uint64_t Sum>
inline constexpr detail::known_total<Sum> known_sum{};

/// The rules themselves, for a table that came from elsewhere or for part of a table.
template <auto Rules>
inline constexpr detail::constant<Rules> by_rules{};

} // namespace foregone
