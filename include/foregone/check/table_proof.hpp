// What the proofs about tables share.
#pragma once

#include <foregone/check/checker.hpp>
#include <foregone/table/lookup_table.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

/// The statements of one lookup.
template <class Table>
inline constexpr uint32_t lookup_cost = 400;

template <class Table>
    requires requires { typename Table::layout_type; }
inline constexpr uint32_t lookup_cost<Table> = Table::layout_type::traits.read_cost;

template <lookup_table Table, class Expected>
struct table_proof : index_span {
    using report_type = report<typename Table::value_type, Expected>;

    const Table* table;

    /// A given range must lie inside the table. With none, the span shrinks to what the table has.
    constexpr table_proof(const Table& checked, const index_span& span) : index_span(span), table(&checked) {
        keep_inside(checked);
    }

    constexpr void keep_inside(const lookup_table auto& other) {
        if (whole) {
            first = larger<uint64_t>(first, other.first());
            last = smaller(last, last_listed(other));
        } else if (first < other.first() || last > other.last()) {
            trouble = either(trouble, first < other.first() ? refusal{error::below_first, saturated(first)}
                                                            : refusal{error::past_last, saturated(last)});
        }
    }

    constexpr uint64_t steps() const { return last - first + 1; }
    constexpr refusal problem() const {
        const error too_long = last - first >= UINT32_MAX ? error::past_limit : error::none;
        return either(trouble,
                      {first > last ? error::empty_range : too_long, saturated(larger(first, last))});
    }

    constexpr bool agrees(uint64_t n, Expected expected, report_type& found) const {
        return same_value((*table)[n], expected) || found.fail(error::wrong_value, n, (*table)[n], expected);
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
