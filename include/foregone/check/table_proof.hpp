// What the proofs about tables share.
#pragma once

#include <foregone/base/coordinates.hpp>
#include <foregone/base/parameters.hpp>
#include <foregone/check/checker.hpp>
#include <foregone/table/lookup_table.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

/// The entries that a check is about, by their numbers from 0 up.
template <lookup_table Table>
struct numbered_entries : index_span {
    using indices = type_list<uint64_t>;
    using index_type = uint64_t;

    const Table* table;

    /// A given range must lie inside the table. With none, the span shrinks to what the table has.
    constexpr numbered_entries(const Table& checked, const index_span& span)
        : index_span(span), table(&checked) {
        if (first_is_negative || last_is_negative || (whole && is_negative(checked.first()))) {
            trouble = {error::below_first, whole ? saturated(checked.first())
                                                 : static_cast<int64_t>(first_is_negative ? first : last)};
        }
        keep_inside(checked);
    }

    constexpr void keep_inside(const lookup_table auto& other) {
        const uint64_t lowest = is_negative(other.first()) ? 0 : static_cast<uint64_t>(other.first());
        if (whole) {
            first = larger(first, lowest);
            last = smaller(last, last_listed(other));
        } else if (first < lowest || is_negative(other.last()) ||
                   last > static_cast<uint64_t>(other.last())) {
            trouble = either(trouble, first < lowest ? refusal{error::below_first, saturated(first)}
                                                     : refusal{error::past_last, saturated(last)});
        }
    }

    constexpr uint64_t steps() const { return last - first + 1; }
    constexpr refusal problem() const {
        const error too_long = last - first >= UINT32_MAX ? error::past_limit : error::none;
        return either(trouble,
                      {first > last ? error::empty_range : too_long, saturated(larger(first, last))});
    }

    constexpr bool visit(uint64_t step, const auto& test) const { return test(first + step); }
    constexpr bool extremes(const auto& test) const { return test(last); }
    constexpr bool below(const auto& test, uint64_t n) const { return n == first || test(n - 1); }

    /// The step that visits this index; no step has that number if none does.
    constexpr uint64_t step_to(storable auto n) const {
        return fits_in<uint64_t>(n) ? static_cast<uint64_t>(n) - first : UINT64_MAX;
    }

    static constexpr auto value_at(const Table& checked, integer auto n) { return checked.at(n); }
};

/// The entries of any table, by its own indices. check/domain_entries.hpp has those of a domain.
template <class Table>
struct entries : numbered_entries<Table> {
    using numbered_entries<Table>::numbered_entries;
};

template <class Table, class Expected, class Entries = numbered_entries<Table>>
struct table_proof : Entries {
    using report_type = report<typename Table::value_type, Expected, typename Entries::index_type>;

    constexpr table_proof(const Table& checked, const index_span& span) : Entries(checked, span) {}

    constexpr bool agrees(uint64_t n, Expected expected, report_type& found) const {
        return same_value((*this->table)[n], expected) ||
               found.fail(error::wrong_value, n, (*this->table)[n], expected);
    }
};

/// A proof that visits each entry of any table.
template <any_table Table, class Expected>
struct entry_proof : table_proof<Table, Expected, entries<Table>> {
    using typename entry_proof::table_proof::report_type;
    static constexpr uint32_t entry_cost = 2 * lookup_cost<Table> + 24 * sizeof(typename Table::value_type);

    constexpr entry_proof(const Table& checked, const index_span& span)
        : entry_proof::table_proof(checked, span) {}

    static constexpr user_call next_call(uint64_t step) { return {saturated(step)}; }

    constexpr auto index_at(uint64_t step) const {
        typename entries<Table>::index_type found{};
        this->visit(step, [&](auto... index) { return found = as_one_index(index...), true; });
        return found;
    }

    /// Refuses a user's function if an index would be narrowed on its way there.
    template <class Function, class Before = type_list<>, class... After>
    constexpr void require_wide_parameters() {
        if (!this->problem().refused()) {
            this->extremes([&]<class... Index>(Index... index) {
                const auto fits = [](Index... each) {
                    return parameters<Function, Before, Index..., After...>::hold(each..., After{}...);
                };
                if (!fits(index...)) {
                    this->trouble = {error::narrow_parameter, narrowed_coordinate(fits, index...)};
                }
                return true;
            });
        }
    }

    constexpr bool matches(const Expected& expected, report_type& found, auto... index) const {
        const auto got = look_up(*this->table, index...);
        return same_value(got, expected) ||
               found.fail(error::wrong_value, as_one_index(index...), got, expected);
    }
};

/// A proof from rules trusts no entry outside its span: it works out for itself what it needs of those.
template <lookup_table Table, table_rules Rules, class Expected = typename Rules::value_type>
struct rules_proof : table_proof<Table, Expected> {
    root_type<Rules> rules;

    constexpr rules_proof(const Table& checked, const Rules& by, const index_span& span)
        : table_proof<Table, Expected>(checked, span), rules(root_of(by)) {
        // A table that repeats by construction is proved for every index by checking the first few.
        if constexpr (periodic_table<Table> && repeating_rules<root_type<Rules>>) {
            if (span.whole || span.last > rules.largest(stage::compiled_table)) {
                this->first = 0;
                this->last = rules.last_to_check(checked.preperiod(), checked.period());
            }
        }
        this->trouble = either(either(by.problem(), this->problem()),
                               either(validate(by, this->first, stage::run_time_table),
                                      validate(by, this->last, stage::run_time_table)));
    }
};

} // namespace foregone::detail
