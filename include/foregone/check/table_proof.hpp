// What the proofs about tables share.
#pragma once

#include <foregone/check/checker.hpp>
#include <foregone/table/lookup_table.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

/// A base for a proof that visits the entries of any table, from the slot `first` to the slot `last`.
template <any_table Table, class Expected, class Domain = domain_type_of<Table>>
struct entry_proof {
    using index_type = typename Domain::index_type;
    using report_type = report<typename Table::value_type, Expected, index_type>;
    static constexpr uint32_t entry_cost = 2 * lookup_cost<Table> + 24 * sizeof(typename Table::value_type);

    const Table* table;
    Domain domain;
    bool whole;
    uint64_t first = 0;
    uint64_t last = uint64_t{domain.count()} - 1;
    refusal trouble{domain.count() == 0 ? error::empty_range : error::none};

    /// Both ends of a given range must be indices of the table.
    constexpr entry_proof(const Table& checked, const index_span& span)
        : table(&checked), domain(domain_in(checked)), whole(span.whole) {
        if constexpr (!class_type<index_type>) {
            if (!whole) {
                constexpr bool descends = requires { requires Domain::descends; };
                (descends ? last : first) = slot_of(span.first, span.first_is_negative);
                (descends ? first : last) = slot_of(span.last, span.last_is_negative);
                trouble = either(trouble, {first > last ? error::empty_range : error::none,
                                           static_cast<int64_t>(span.first)});
            }
        }
    }

    constexpr uint64_t steps() const { return last - first + 1; }
    constexpr refusal problem() const {
        return either(trouble,
                      {last - first >= UINT32_MAX ? error::past_limit : error::none, saturated(last)});
    }

    static constexpr user_call next_call(uint64_t step) { return {saturated(step)}; }
    constexpr index_type index_at(uint64_t step) const { return index_in<index_type>(domain, first + step); }

    constexpr bool visit(uint64_t step, const auto& test) const {
        if constexpr (class_type<index_type>) {
            bool passed = false;
            domain.walk(static_cast<uint32_t>(first + step),
                        [&](auto... index) { return passed = test(index...), false; });
            return passed;
        } else {
            return test(domain.index_at(first + step));
        }
    }

    /// Refuses a user's function if an index would be narrowed on its way there.
    template <class Function>
    constexpr void require_wide_parameters() {
        const auto test = [&]<class... Index>(Index... index) {
            constexpr auto fits = parameters<Function, type_list<>, Index...>::hold;
            if (!fits(index...)) {
                trouble = either(trouble, {error::narrow_parameter, narrowed_coordinate(fits, index...)});
            }
            return true;
        };
        if (!problem().refused()) {
            static_cast<void>(whole ? domain.extremes(test) : visit(0, test) && visit(last - first, test));
        }
    }

private:
    constexpr uint64_t slot_of(uint64_t bits, bool negative) {
        const auto look = [&](auto n) {
            trouble = either(trouble, {domain.why_missing(n), static_cast<int64_t>(n)});
            return domain.find(n);
        };
        return negative ? look(static_cast<int64_t>(bits)) : look(bits);
    }
};

/// A base for a proof from rules, of the indices `first` to `last`. It trusts no entry outside those: it
/// works out for itself what it needs of them.
template <lookup_table Table, table_rules Rules, class Expected = typename Rules::value_type>
struct rules_proof {
    using report_type = report<typename Table::value_type, Expected>;

    const Table* table;
    root_type<Rules> rules;
    uint64_t first = 0;
    uint64_t last = 0;
    refusal trouble{};

    constexpr rules_proof(const Table& checked, const Rules& by, const index_span& span)
        : table(&checked), rules(root_of(by)) {
        const entry_proof<Table, Expected> listed(checked, span);
        const bool is_below_0 = span.whole ? is_negative(checked.first()) : span.first_is_negative;
        first = span.whole ? static_cast<uint64_t>(checked.first()) : span.first;
        last = first + (listed.last - listed.first);
        trouble = either({is_below_0 ? error::below_first : error::none, static_cast<int64_t>(first)},
                         listed.trouble);
        // A table that repeats by construction is proved for every index by checking the first few.
        if constexpr (periodic_table<Table> && repeating_rules<root_type<Rules>>) {
            if (span.whole || span.last > rules.largest(stage::compiled_table)) {
                first = 0;
                last = rules.last_to_check(checked.preperiod(), checked.period());
            }
        }
        trouble = either(either(by.problem(), trouble), either(validate(by, first, stage::run_time_table),
                                                               validate(by, last, stage::run_time_table)));
    }

    constexpr uint64_t steps() const { return last - first + 1; }
    constexpr refusal problem() const { return trouble; }

    constexpr bool agrees(uint64_t n, Expected expected, report_type& found) const {
        return same_value((*table)[n], expected) || found.fail(error::wrong_value, n, (*table)[n], expected);
    }
};

} // namespace foregone::detail
