// The job that works out a table's entries one by one, in the order of its domain.
#pragma once

#include <foregone/base/coordinates.hpp>
#include <foregone/base/held.hpp>
#include <foregone/table/encoding.hpp>
#include <foregone/table/values.hpp>

namespace foregone::detail {

/// The least that `filling` needs of a domain: the indices from 0.
struct counted_indices {
    using index_type = uint64_t;

    uint32_t total;

    constexpr uint32_t count() const { return total; }

    static constexpr bool walk(uint64_t index, auto&& visit) {
        for (; visit(index); ++index) {
        }
        return false;
    }
};

/// The rule that an entry is a function of its index alone. A recurrence's rule has the same members.
template <class Function, uint32_t Cost = 32>
struct each_by_itself : held<Function> {
    static constexpr uint32_t cost = Cost;       ///< about the statements of one entry
    static constexpr bool reads_earlier = false; ///< if so, the function is given `earlier` first
    using function = Function;
    using fault = refusal;
};

/// Reads are most of a recurrence's work, so a slice ends on their count. So does its first fault.
template <class Fault>
struct read_tally {
    int64_t reads_left;
    Fault fault{};

    constexpr void refuse(const Fault& found) {
        fault = fault.refused() ? fault : found;
        reads_left = 0;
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

    template <class Memory>
    constexpr auto earlier_entries(const Memory& memory, auto& tally) const {
        if constexpr (Rule::reads_earlier) {
            return typename Rule::template earlier<Value, Memory>{domain_, &memory, &tally, at_.next};
        } else {
            return 0;
        }
    }

public:
    using cell = Cell;
    static constexpr job_traits traits{.can_fail = true,
                                       .stores_values = true,
                                       .never_groups = true,
                                       .runs_user_code = true,
                                       .locates_calls = true,
                                       .keeps_trials = integer<Cell>,
                                       .page_shift = sizeof(Cell) <= 32 ? 9 : 5};

    constexpr filling(const Domain& domain, const Rule& rule) : domain_(domain), rule_(rule) {}

    constexpr uint64_t cells() const { return domain_.count(); }
    constexpr bool done() const { return at_.next == domain_.count() || at_.fault.refused(); }
    constexpr work_done progress() const { return {at_.next, domain_.count()}; }
    constexpr refusal problem() const { return at_.fault; }
    constexpr typename Rule::fault fault() const { return at_.fault; }
    constexpr user_call next_call(const auto& /*memory*/) const { return {at_.next}; }
    constexpr auto index_at(int64_t slot) const { return index_in(domain_, static_cast<uint32_t>(slot)); }
    constexpr Cell value(const auto& memory, uint64_t slot) const {
        return memory[static_cast<uint32_t>(slot)];
    }

    constexpr stored_values stored() const {
        return {0, domain_.count(), static_cast<uint64_t>(at_.highest), static_cast<uint64_t>(at_.lowest),
                is_negative(at_.lowest)};
    }

    constexpr auto outcome(const auto& memory) const {
        const auto& page = memory.page_at((at_.next - 1) >> traits.page_shift);
        return filled_page<unqualified<decltype(page)>>{page, at_};
    }

    constexpr void resume(auto& memory, const auto& trial) {
        at_ = trial.reached;
        memory.replace_page((at_.next - 1) >> traits.page_shift, trial.page);
    }

    FOREGONE_DETAIL_BEGIN_USER_CALLS
    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        Cell* const start = memory.write(at_.next);
        Cell* out = start;
        Cell* const end =
            out + affordable(budget, Rule::cost, smaller(memory.room(at_.next), domain_.count() - at_.next));
        bound lowest = at_.lowest;
        bound highest = at_.highest;
        [[maybe_unused]] read_tally<typename Rule::fault> tally{budget / read_cost};
        [[maybe_unused]] auto earlier = earlier_entries(memory, tally);
        const auto& function = *rule_;
        // Constant evaluation pays for each call, so one lambda does it all.
        domain_.walk(at_.next, [&](auto... index) {
            if constexpr (Rule::reads_earlier) {
                const auto made = function(earlier, index...);
                if constexpr (floating<Value>) {
                    *out = FOREGONE_DETAIL_BIT_CAST(Cell, static_cast<Value>(made));
                } else {
                    *out = static_cast<Cell>(made);
                }
                if constexpr (storable<Value> && integer<unqualified<decltype(made)>> &&
                              !same_as<const Value, decltype(made)>) {
                    if (!fits_in<Value>(made)) {
                        tally.refuse({{error::overflow, saturated(made)}});
                    }
                }
            } else if constexpr (floating<Value>) {
                *out = FOREGONE_DETAIL_BIT_CAST(Cell, static_cast<Value>(function(index...)));
            } else {
                *out = static_cast<Cell>(function(index...));
            }
            if constexpr (integer<Cell>) {
                if (*out > highest || *out < lowest) {
                    highest = *out > highest ? *out : highest, lowest = *out < lowest ? *out : lowest;
                }
            }
            if constexpr (Rule::reads_earlier) {
                return ++earlier.next, ++out != end && tally.reads_left > 0;
            } else {
                return ++out != end;
            }
        });
        at_ = {at_.next + static_cast<uint32_t>(out - start), lowest, highest, tally.fault};
    }
    FOREGONE_DETAIL_END_USER_CALLS

private:
    Domain domain_;
    Rule rule_;
    position at_;
};

template <class Domain, class Rule, class Value>
struct fill_task {
    using after = void;
    static constexpr filling<Domain, Rule, Value> job() { return {{}, {}}; }
};

} // namespace foregone::detail
