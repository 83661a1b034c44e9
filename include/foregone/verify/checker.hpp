// The one checker. It knows nothing of the solvers: it steps through a probe, which has
//   report_type, steps(), cost()     cost is the statements that one step may take
//   holds(memory, step, report)      false after filling in the report
// and may have `cells()` of scratch memory, a `problem()`, and `runs_user_code`, `page_shift` and
// `calls_made(step)` as in job.hpp. A probe whose steps differ in cost, or grow in number, has in place of
// cost and holds
//   check_from(memory, step, budget, report)   checks some steps and gives the next
#pragma once

#include <foregone/core/job.hpp>
#include <foregone/core/outcome.hpp>

namespace foregone {

/// If not `ok`: the first index that differs and both values, or another `cause` and the index concerned.
template <class Got, class Expected>
struct report {
    bool ok = true;
    uint64_t index = 0;
    Got got{};
    Expected expected{};
    error cause = error::none;

    /// Records a difference. Returns false, for a probe to pass on.
    constexpr bool differs(uint64_t at, Got found, Expected wanted) {
        *this = {false, at, found, wanted, error::wrong_value};
        return false;
    }
};

namespace detail {

template <class Type>
concept any_report = same_as<Type, report<decltype(Type::got), decltype(Type::expected)>>;

/// Equality of the numbers themselves, whatever their types. A bool stands for "the mover wins".
template <storable Got, storable Expected>
constexpr bool same_value(Got got, Expected expected) {
    if constexpr (same_as<Got, outcome> && same_as<Expected, bool>) {
        return (got == outcome::win) == expected;
    } else if constexpr (has_sign<Got>() == has_sign<Expected>()) {
        return static_cast<uint64_t>(got) == static_cast<uint64_t>(expected);
    } else {
        return static_cast<uint64_t>(got) == static_cast<uint64_t>(expected) &&
               static_cast<int64_t>(got) >= 0;
    }
}

template <class Probe>
class checker : public same_pages_as<Probe> {
public:
    using cell = uint64_t;

    constexpr explicit checker(const Probe& probe) : probe_(probe) {
        if (const refusal problem = problem_of(probe); problem.refused()) {
            report_ = {.ok = false, .index = static_cast<uint64_t>(problem.number), .cause = problem.cause};
        }
    }

    [[nodiscard]] constexpr uint64_t cells() const {
        if constexpr (requires { probe_.cells(); }) {
            return report_.ok ? probe_.cells() : 0;
        } else {
            return 0;
        }
    }

    [[nodiscard]] constexpr bool done() const { return !report_.ok || step_ == probe_.steps(); }
    [[nodiscard]] constexpr work_done progress() const { return {step_, probe_.steps()}; }
    [[nodiscard]] constexpr typename Probe::report_type findings() const { return report_; }
    static constexpr bool runs_user_code() {
        return requires { requires Probe::runs_user_code; };
    }

    [[nodiscard]] constexpr uint64_t calls_made() const
        requires requires(const Probe probe) { probe.calls_made(0); }
    {
        return probe_.calls_made(step_);
    }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        if constexpr (requires { probe_.check_from(memory, step_, budget, report_); }) {
            step_ = probe_.check_from(memory, step_, budget, report_);
        } else {
            const uint64_t end = smaller<uint64_t>(step_ + budget / probe_.cost() + 1, probe_.steps());
            uint64_t step = step_;
            while (probe_.holds(memory, step, report_) && ++step != end) {
            }
            step_ = step;
        }
    }

private:
    Probe probe_;
    typename Probe::report_type report_;
    uint64_t step_ = 0;
};

} // namespace detail
} // namespace foregone
