// The job that works out a table's entries one by one, in the order of its domain.
#pragma once

#include <foregone/base/floating.hpp>
#include <foregone/base/held.hpp>
#include <foregone/domain/range.hpp>
#include <foregone/layout/values.hpp>
#include <foregone/store/encoding.hpp>
#include <foregone/store/fields.hpp>

namespace foregone::detail {

/// A rule gives its function by `*`, and has a `cost`: about the statements of one entry. These are its
/// defaults.
struct entry_rule {
    static constexpr bool is_users = true;       ///< so a slice of it must be tried
    static constexpr bool reads_earlier = false; ///< the function is given `earlier` first
    static constexpr bool has_stretches =
        false; ///< the function has `same_until(n)`, the last index with n's value
    static constexpr uint32_t preperiod = 0;
    using fault = refusal;
};

/// A user's function of the index alone.
template <class Function, uint32_t Cost = 32>
struct each_by_itself : entry_rule, held<Function> {
    static constexpr uint32_t cost = Cost;
    using function = Function;

    template <class Domain, class Value>
    using first_arguments = type_list<>;

    /// The same rule over other indices, which carry on from the table `Before` if there is one.
    template <class Domain, class Before = void>
    constexpr each_by_itself over() const {
        return *this;
    }
};

/// One of our own, such as a reader of a solver's memory.
template <class Source, bool Stretches>
struct read_from : entry_rule {
    static constexpr bool is_users = false;
    static constexpr bool has_stretches = Stretches;

    Source source;
    uint32_t cost;
    uint32_t preperiod;

    constexpr const Source& operator*() const { return source; }
};

/// Reads are most of a recurrence's work, so a slice ends on their count. So does its first fault.
template <class Fault>
struct read_tally {
    int32_t reads_left;
    Fault fault{};

    constexpr bool refuse(const Fault& found) {
        fault = fault.refused() ? fault : found;
        reads_left = 0;
        return false;
    }
};

/// Not constexpr, so a constant that reaches it is an error that shows its name.
inline void foregone_this_entry_is_not_finite_as_after_a_division_by_0_or_an_overflow() {}

inline constexpr auto require_finite = []<class Leaf>(const Leaf& leaf) {
    if constexpr (floating<Leaf>) {
        if (!FOREGONE_DETAIL_IS_FINITE(leaf)) {
            foregone_this_entry_is_not_finite_as_after_a_division_by_0_or_an_overflow();
        }
    }
};

/// `Cell` is `cell_for<Value>`, or `Value` where no layout follows.
template <class Domain, class Rule, class Value, class Cell = cell_for<Value>>
class filling {
    using bound = conditional<integer<Cell>, Cell, uint8_t>;

    struct position {
        uint32_t next = 0;
        bound lowest = static_cast<bound>(low_bits(8 * sizeof(bound) - (signed_integer<bound> ? 1 : 0)));
        bound highest = static_cast<bound>(~lowest);
        typename Rule::fault fault{};
    };

    template <class Page>
    struct filled_page {
        Page page;
        position reached;
    };

    /// About the statements that go with one read of an earlier entry.
    static constexpr uint32_t read_cost = 24;

    /// Constant evaluation pays for each call and each capture, so this is one loop over plain locals.
    /// `earlier` is one object for a recurrence, and otherwise none.
    FOREGONE_DETAIL_BEGIN_USER_CALLS
    template <class... Index, int... Step, unsigned... Which>
    constexpr void fill(type_list<Index...>, steps<Step...>, numbers<Which...>, auto& memory, uint32_t end,
                        auto... earlier) {
        const uint32_t start = at_.next;
        typename unqualified<decltype(memory)>::window window{};
        memory.open(start, window, Rule::reads_earlier);
        const auto& function = *rule_;
        bound lowest = at_.lowest;
        bound highest = at_.highest;
        while (at_.next != end && (... && (earlier.tally->reads_left > 0))) {
            const coordinates<sizeof...(Index)> first =
                index_in<coordinates<sizeof...(Index)>>(domain_, at_.next);
            const auto count = static_cast<int32_t>(smaller(domain_.run_length(at_.next), end - at_.next));
            const auto place = static_cast<int32_t>(memory.place_in_window(at_.next));
            int32_t i = 0;
            for (; i != count && (... && (earlier.tally->reads_left > 0)); ++i, (++earlier.next, ...)) {
                const auto made = function(
                    earlier...,
                    static_cast<Index>(static_cast<number_for<Index>>(first.each[Which]) + Step * i)...);
                if constexpr (storable<Value> && integer<unqualified<decltype(made)>> &&
                              !same_as<const Value, decltype(made)>) {
                    (...,
                     (fits_in<Value>(made) || earlier.tally->refuse({{error::overflow, saturated(made)}})));
                }
                if constexpr (float_faults_pass && !storable<Value>) {
                    for_each_leaf(static_cast<Value>(made), require_finite);
                }
                if constexpr (floating<Value> && integer<Cell>) {
                    const Cell bits = FOREGONE_DETAIL_BIT_CAST(Cell, static_cast<Value>(made));
                    window.items[place + i] = bits;
                    highest = bits > highest ? bits : highest;
                    lowest = bits < lowest ? bits : lowest;
                } else {
                    window.items[place + i] = static_cast<Cell>(made);
                    if constexpr (integer<Cell>) {
                        static_cast<Cell>(made) > highest && (highest = static_cast<Cell>(made));
                        static_cast<Cell>(made) < lowest && (lowest = static_cast<Cell>(made));
                    }
                }
                if constexpr (Rule::has_stretches) {
                    const int64_t same = function.same_until(static_cast<uint32_t>(first[0] + i)) - first[0];
                    for (const auto last = static_cast<int32_t>(smaller<int64_t>(same, count - 1));
                         i != last;) {
                        window.items[place + ++i] = static_cast<Cell>(made);
                    }
                }
            }
            at_ = {at_.next + static_cast<uint32_t>(i), lowest, highest};
        }
        memory.close(start, window);
    }
    FOREGONE_DETAIL_END_USER_CALLS

public:
    using cell = Cell;
    static constexpr job_traits traits{.can_fail = true,
                                       .stores_values = true,
                                       .never_groups = true,
                                       .runs_user_code = Rule::is_users,
                                       .locates_calls = true,
                                       .keeps_trials = Rule::is_users && integer<Cell>,
                                       .page_shift = !Rule::is_users      ? 0
                                                     : sizeof(Cell) <= 32 ? 9
                                                                          : 5};

    constexpr filling(const Domain& domain, const Rule& rule) : domain_(domain), rule_(rule) {}

    constexpr uint64_t cells() const { return domain_.count(); }
    constexpr bool done() const { return at_.next == domain_.count() || at_.fault.refused(); }
    constexpr work_done progress() const { return {at_.next, domain_.count()}; }
    constexpr refusal problem() const { return at_.fault; }
    constexpr typename Rule::fault fault() const { return at_.fault; }
    constexpr user_call next_call(const auto& /*memory*/) const
        requires(Rule::is_users)
    {
        return {at_.next};
    }
    constexpr auto index_at(int64_t slot) const {
        return index_in<typename Domain::index_type>(domain_, static_cast<uint32_t>(slot));
    }
    constexpr Cell value(const auto& memory, uint64_t slot) const {
        return memory[static_cast<uint32_t>(slot)];
    }

    constexpr stored_values stored() const {
        stored_values where{0,
                            domain_.count(),
                            static_cast<uint64_t>(at_.highest),
                            static_cast<uint64_t>(at_.lowest),
                            is_negative(at_.lowest),
                            false,
                            rule_.preperiod};
        if constexpr (requires { typename Domain::axes; }) {
            Domain::list_lengths(where.axes);
        }
        return where;
    }

    constexpr auto outcome(const auto& memory) const {
        const auto& page = memory.page_at((at_.next - 1) >> traits.page_shift);
        return filled_page<unqualified<decltype(page)>>{page, at_};
    }

    constexpr void resume(auto& memory, const auto& trial) {
        at_ = trial.reached;
        memory.replace_page((at_.next - 1) >> traits.page_shift, trial.page);
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        // A trial that is kept is of one page.
        const uint32_t left = domain_.count() - at_.next;
        const uint32_t end =
            at_.next +
            affordable(budget, rule_.cost, Rule::is_users ? smaller(memory.room(at_.next), left) : left);
        const typename Domain::indices indices;
        const typename counting<rank_in<Domain>>::type each;
        if constexpr (Rule::reads_earlier) {
            using earlier = typename Rule::template earlier<Value, unqualified<decltype(memory)>>;
            read_tally<typename Rule::fault> tally{static_cast<int32_t>(budget / read_cost + 1)};
            fill(indices, typename Domain::run_steps{}, each, memory, end,
                 earlier{domain_, memory.directory(), &tally, at_.next});
            at_.fault = tally.fault;
        } else {
            while (at_.next != end) {
                fill(indices, typename Domain::run_steps{}, each, memory,
                     at_.next + smaller(memory.room(at_.next), end - at_.next));
            }
        }
    }

private:
    Domain domain_;
    Rule rule_;
    position at_;
};

using slots_in_a_row = range_domain<given_bounds<uint32_t, uint32_t>, uint64_t>;

/// The job that stores `source(first + i)` for each place of `shape`.
template <storable Value, bool Stretches = false, class Source>
constexpr auto evaluation(const Source& source, uint32_t first, const stored_values& shape, uint32_t cost) {
    return filling<slots_in_a_row, read_from<Source, Stretches>, Value>(
        {{first, first + shape.count - 1, shape.count - 1}}, {{}, source, cost, shape.preperiod});
}

template <class Domain, class Rule, class Value>
struct fill_task {
    using after = void;
    static constexpr filling<Domain, Rule, Value> job() { return {{}, {}}; }
};

} // namespace foregone::detail
