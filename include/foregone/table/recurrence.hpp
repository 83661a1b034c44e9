// A table in which each entry is a function of earlier ones.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/table/tabulate.hpp>

namespace foregone {

/// A refusal, with the entry that was being worked out and, for a bad read, the index that it read.
template <class Index>
struct step_refusal : refusal {
    Index index{};
    coordinates<(sizeof(Index) + 7) / 8> read{};
};

namespace detail {

/// A refusal, with the index that a step tried to read if that was the cause.
template <class Domain>
struct step_fault : refusal {
    coordinates<rank_in<Domain>> read{};
};

/// In a rising range of 32-bit indices, one that is outside cannot wrap round to an offset that is inside.
template <class Domain, class... Given>
concept offset_is_exact =
    same_as<typename Domain::indices, type_list<Given...>> && (sizeof(Given) + ...) == 4 && !Domain::descends;

template <class Domain>
inline constexpr uint32_t lowest_of = 0;

template <class Bounds, class Index>
inline constexpr uint32_t lowest_of<range_domain<Bounds, Index>> = static_cast<uint32_t>(Bounds::low);

/// What a step reads earlier entries through. `Before` is the table that a fallback carries on from, or void.
template <class Domain, class Before, class Value, class Memory>
struct earlier_entries {
    Domain domain;
    decltype(declared<Memory>().directory()) cells;
    read_tally<step_fault<Domain>>* tally;
    uint32_t next;

    constexpr Value not_in_memory(auto... index) const {
        if constexpr (has_empty_entries<Domain>) {
            if (Domain::is_empty(index...)) {
                return {};
            }
        } else if constexpr (!same_as<Before, void>) {
            if (Before::domain().find(index...) != not_in_domain) {
                return Before{}(index...);
            }
        }
        tally->refuse({{domain.find(index...) == not_in_domain ? error::read_outside : error::read_ahead},
                       decltype(tally->fault.read)(index...)});
        return {};
    }

    /// This is most of the compiler's work, so it makes no call that it can do without, and its constants are
    /// template arguments, which cost less to read than variables.
    template <class... Given, uint32_t Lowest = lowest_of<Domain>, unsigned Shift = Memory::shift,
              uint32_t Mask = (1U << Shift) - 1>
        requires index_in_kind<Domain, Given...>
    constexpr Value operator()(Given... index) const {
        const uint32_t slot = offset_is_exact<Domain, Given...>
                                  ? (static_cast<uint32_t>(index) + ...) - Lowest
                                  : static_cast<uint32_t>(domain.find(index...));
        if constexpr (Shift == 0) {
            return slot < next ? (--tally->reads_left, decoded<Value>(cells[slot])) : not_in_memory(index...);
        } else if constexpr (floating<Value>) {
            return slot < next ? (--tally->reads_left,
                                  decoded<Value>(cells->items[slot >> Shift]->items[slot & Mask]))
                               : not_in_memory(index...);
        } else {
            return slot < next ? (--tally->reads_left,
                                  static_cast<Value>(cells->items[slot >> Shift]->items[slot & Mask]))
                               : not_in_memory(index...);
        }
    }

    template <class... Given>
        requires(!index_in_kind<Domain, Given...>)
    constexpr Value operator()(Given... /*index*/) const {
        return refuse_as_index<Given...>(), Value{};
    }

    constexpr Value operator[](auto index) const { return (*this)(index); }
};

/// The first argument of a step, for asking what the step takes and gives.
template <class Domain, class Value>
using some_earlier = earlier_entries<Domain, void, Value, flat_memory<Value>>;

template <class Domain, class Step, class Before = void>
struct by_recurrence : entry_rule, held<const Step&> {
    static constexpr uint32_t cost = 32;
    static constexpr bool reads_earlier = true;
    using function = Step;
    using fault = step_fault<Domain>;

    template <class Value, class Memory>
    using earlier = earlier_entries<Domain, Before, Value, Memory>;

    template <class Whole, class Value>
    using first_arguments = type_list<some_earlier<Whole, Value>>;

    template <class Other, class Table = void>
    constexpr by_recurrence<Other, Step, Table> over() const {
        return {{}, {**this}};
    }
};

template <class Step, class Domain, class Value>
using made_by_step = value_at<Step, joined<type_list<some_earlier<Domain, Value>>, typename Domain::indices>>;

/// Integers are tested as they are stored. Nothing else may be narrowed, apart from a double to a float.
template <class Made, class Value>
concept stored_as = same_as<Made, Value> ||
                    ((integer<Made> || same_as<Made, bool>) && storable<Value> && !enumeration<Value>) ||
                    ((integer<Made> || floating<Made>) && floating<Value>);

/// Whether the step suits the domain and the value, with our message if not.
template <class Step, class Domain, class Value>
constexpr auto is_step() {
    if constexpr (!requires { typename made_by_step<Step, Domain, Value>; }) {
        static_assert(never<Step>,
                      "foregone: a step is a lambda that takes 'auto& earlier', then one parameter for each "
                      "coordinate of the domain");
        return false;
    } else if constexpr (!stored_as<made_by_step<Step, Domain, Value>, Value>) {
        static_assert(never<Step>,
                      "foregone: the step must give the recurrence's value type, or an integer that fits it");
        return false;
    } else {
        return require<narrowing_in<Step, some_earlier<Domain, Value>>(Domain{})>();
    }
}

// This only labels an index in the compiler's message.
template <int64_t... Coordinate>
struct reads_index {};

template <refusal Problem, class Domain, class Step, class Value>
inline constexpr auto labels_of<Problem, fill_task<Domain, by_recurrence<Domain, Step>, Value>> = [] {
    constexpr auto work = finished<fill_task<Domain, by_recurrence<Domain, Step>, Value>>::state.work;
    using index = typename index_label<work.index_at(static_cast<int64_t>(work.progress().done) - 1)>::type;
    return conditional<Problem.cause == error::overflow, type_list<index, offending_number<Problem.number>>,
                       type_list<index, typename index_label<work.fault().read, reads_index>::type>>{};
}();

/// A recurrence that only `solve` takes: its step captures, or it has more entries than the compiler should
/// do.
template <class Domain, class Step, class Value, class Layout>
struct run_time_recurrence {
    using solved_domain = Domain;
    using value_type = Value;
    using layout_type = Layout;

    Step step;

    constexpr by_recurrence<Domain, Step> rule() const { return {{}, {step}}; }

    template <class Later = Domain>
    static constexpr auto refuse_lookup() {
        if constexpr (stateless<Step>) {
            is_small_enough<Later{}.count(), most_compiled_entries>();
        } else {
            static_assert(never<Later>, "foregone: a recurrence whose step captures must be given to solve");
        }
        return stand_in{};
    }

    constexpr auto operator()(auto... /*index*/) const { return refuse_lookup(); }
    constexpr auto operator[](auto /*index*/) const { return refuse_lookup(); }
    constexpr auto at(auto... /*index*/) const { return refuse_lookup(); }
    constexpr auto clamped(auto... /*index*/) const { return refuse_lookup(); }

    template <class Subject>
    static constexpr auto say_what_it_needs() {
        return refuse_lookup();
    }
};

} // namespace detail

/// A table of `step(earlier, index...)` in the order of the domain, where `earlier(index...)` reads an entry
/// that came before.
template <class Value, table_layout Layout = packed, class Given, class Step>
constexpr auto recurrence(Given /*domain*/, [[maybe_unused]] Step step) {
    using namespace detail;
    using indices = domain_for<Given>;
    if constexpr (same_as<indices, stand_in> || !is_table_value<Value>()) {
        return stand_in{};
    } else if constexpr (!is_small_enough<indices{}.count(), most_solved_entries>()) {
        return stand_in{};
    } else if constexpr (!is_step<Step, indices, Value>()) {
        return stand_in{};
    } else if constexpr (!stateless<Step> || indices{}.count() > most_compiled_entries) {
        layout_holds<Value, Layout>();
        return run_time_recurrence<indices, Step, Value, Layout>{moved(step)};
    } else {
        return table_by_rule<indices, by_recurrence<indices, Step>, Value, Layout>();
    }
}

/// Runs a recurrence as `solve` would, and says why it fails, and where.
template <detail::has_rule Subject, class Domain = typename Subject::solved_domain>
    requires(decltype(detail::declared<Subject>().rule())::reads_earlier)
step_refusal<typename Domain::index_type> diagnose(const Subject& subject, workspace auto&& buffer) {
    using value = typename Subject::value_type;
    auto running = detail::driver_for(buffer);
    const auto work =
        running.run(detail::filling<Domain, decltype(subject.rule()), value, value>({}, subject.rule())).work;
    return {running.problem,
            work.index_at(static_cast<int64_t>(detail::larger<uint64_t>(work.progress().done, 1)) - 1),
            work.fault().read};
}

FOREGONE_DETAIL_USAGE(recurrence, "its value type, as in recurrence<int>, then a domain and a step")

} // namespace foregone
