// A formula over up to 2^32 inputs, as polynomials whose error is proved. Here the fit is joined to its
// proof.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/check/formula_proof.hpp>
#include <foregone/check/oracles.hpp>
#include <foregone/layout/formula/solver.hpp>
#include <foregone/layout/smallest.hpp>
#include <foregone/math.hpp>
#include <foregone/store/polynomial_store.hpp>
#include <foregone/table/tabulate.hpp>

namespace foregone {
namespace detail {

inline constexpr uint32_t most_listed_inputs = 65'536;

/// What a function of a plain number gave at each input.
template <class Fill>
struct listed_formula {
    static constexpr double at(uint32_t slot) {
        return decoded<double>(array_of<Fill>.at(finished<Fill>::state.memory, slot));
    }
};

template <class Function>
struct as_double {
    constexpr double operator()(auto input) const {
        return static_cast<double>(call_with(Function{}, input));
    }
};

template <class Formula, formula_goal Goal, class After, missed_slots Missed = missed_slots{}>
struct fit_task {
    using after = After;
    using formula = Formula;
    static constexpr formula_goal goal = Goal;

    template <uint32_t Slot>
    using again = fit_task<Formula, Goal, After, Missed.with(Slot)>;
    static constexpr bool is_last = Missed.count == missed_slots::most;

    static constexpr formula_solver<Formula> job() { return {{}, Goal, Missed}; }
};

/// It reads the bytes in flash.
template <class Fit>
struct fit_proof : formula_proof<typename Fit::formula, flash_polynomials<Fit>> {
    constexpr fit_proof(const auto&... /*table_and_oracle*/) : fit_proof::formula_proof({}, Fit::goal, {}) {}
};

template <class Fit>
struct fit_proof_task {
    using after = Fit;
    static constexpr checker<fit_proof<Fit>> job() { return {{}, true}; }
};

template <our_table Table>
    requires requires { typename Table::fitted_by; }
struct proof<Table, own_rules> : fit_proof<typename Table::fitted_by> {
    using proof::fit_proof::fit_proof;
};

/// One comparison finds an input that is inside, where no other could wrap round to it. A last one that is
/// mended goes with those outside, so that it needs no test of its own.
template <class Range, bool MendsLast>
struct formula_inputs : Range {
    template <class Given>
    FOREGONE_DETAIL_INLINE constexpr typename Range::slot_number nearest(Given input) const {
        if constexpr (requires {
                          requires integer<Given> && sizeof(Given) <= sizeof(typename Range::slot_number) &&
                                       fits_in<Given>(Range::low) && fits_in<Given>(Range::high);
                      }) {
            const auto inside = this->slot(input);
            constexpr auto last = static_cast<typename Range::slot_number>(Range::span);
            return (MendsLast ? inside < last : inside <= last) ? inside
                   : input < static_cast<Given>(Range::low)     ? 0
                                                                : last;
        } else {
            return Range::nearest(input);
        }
    }
};

/// Where the proof fails, the fit may have missed something, so it is told where and made again.
template <class Domain, class Fit>
constexpr auto proved_table() {
    using task = fit_proof_task<Fit>;
    if constexpr (!succeeds<task>) {
        return stand_in{};
    } else if constexpr (constexpr formula_report found = finished<task>::state.work.findings(); found.ok) {
        return basic_table<
            formula_inputs<Domain, flash_polynomials<Fit>::shape.mends_last>,
            polynomial_store<Fit, static_cast<uint64_t>(-math::detail::whole_below(-found.worst))>>{};
    } else if constexpr (!Fit::is_last && found.cause != error::no_value &&
                         found.cause != error::too_much_to_prove) {
        return proved_table<Domain, typename Fit::template again<static_cast<uint32_t>(
                                        found.index - Fit::goal.first_input)>>();
    } else {
        return refuse<found.cause == error::no_value || found.cause == error::too_much_to_prove ||
                              found.cause == error::double_too_narrow
                          ? found.cause
                          : error::unproved,
                      offending_number<found.index>>();
    }
}

/// foregone_add_c_header exports the host's fit. Where double is narrow it compares that with the formula
/// alone.
template <class Formula, formula_goal Goal>
struct unfitted_formula : stand_in {
    static constexpr bool is_near(int64_t input, uint32_t slot, int64_t value) {
        const math::detail::ball off =
            formula_fitter<Formula>{{}, Goal, {}}.at_slot(slot) - math::detail::ball_of(value);
        return input == Goal.first_input + slot &&
               size_of(off.centre) - off.radius <= static_cast<double>(Goal.tolerance);
    }
};

template <class Domain, formula_goal Goal, class Formula, class After = void>
constexpr auto table_of_formula() {
#ifdef FOREGONE_HOST_DIGESTS
    if constexpr (!math::detail::wide) {
        return unfitted_formula<Formula, Goal>{};
    } else
#endif
    {
        return proved_table<Domain, fit_task<Formula, Goal, After>>();
    }
}

template <class Domain, formula_goal Goal, class Formula>
constexpr auto approximation() {
    if constexpr (stateless<Formula> && math::detail::real_formula<Formula>) {
        return table_of_formula<Domain, Goal, Formula>();
    } else if constexpr (!stateless<Formula> || !requires {
                             requires math::detail::number<value_at<Formula, typename Domain::indices>>;
                         }) {
        static_assert(
            never<Formula>,
            "foregone: approximate needs a lambda with no captures that takes one auto and gives a number");
        return stand_in{};
    } else if constexpr (Goal.span >= most_listed_inputs) {
        static_assert(
            accepted<never<Formula>, limit_is<most_listed_inputs>>,
            "foregone: these are too many inputs to check one by one; write the formula's parameter as auto");
        return stand_in{};
    } else if constexpr (!require<narrowing_in<Formula>(Domain{})>()) {
        return stand_in{};
    } else {
        using fill = fill_task<Domain, each_by_itself<as_double<Formula>>, double>;
        return table_of_formula<Domain, Goal, listed_formula<fill>, fill>();
    }
}

} // namespace detail

/// A table that is within `Error` of `formula` at every input of a range, which is proved while compiling.
/// The formula takes `auto`, which stands for a real number. The one option is `monotonic`.
template <int64_t Error, class Option = void, class Given, class Formula>
constexpr auto approximate(Given /*inputs*/, Formula /*formula*/) {
    using namespace detail;
    using inputs = domain_for<Given>;
    constexpr bool asks_well =
        Error >= 1 && Error <= int64_t{1} << 40U && (same_as<Option, void> || same_as<Option, monotonic>);
    static_assert(asks_well,
                  "foregone: write approximate<E> or approximate<E, monotonic>, with E from 1 to 2^40");
    if constexpr (!asks_well || same_as<inputs, stand_in>) {
        return stand_in{};
    } else if constexpr (!requires {
                             requires !inputs::descends && integer<typename inputs::index_type> &&
                                          inputs::span <= UINT32_MAX && !is_less(inputs::low, INT32_MIN) &&
                                          !is_less(UINT32_MAX, inputs::high);
                         }) {
        static_assert(never<Given>,
                      "foregone: approximate is over a range<First, Last> of integers of up to 32 bits");
        return stand_in{};
    } else {
        return approximation<inputs,
                             formula_goal{static_cast<int64_t>(inputs::low),
                                          static_cast<uint32_t>(inputs::span), Error,
                                          same_as<Option, monotonic>},
                             Formula>();
    }
}

FOREGONE_DETAIL_USAGE(approximate,
                      "the error allowed, a range and a lambda, as in approximate<1>(range<0, 99>, f)")

} // namespace foregone
FOREGONE_DETAIL_END_HEADERS
