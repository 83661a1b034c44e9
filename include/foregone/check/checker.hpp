// The one checker. It knows nothing of the solvers: it is a job that steps through a proof.
#pragma once

#include <foregone/base/outcome.hpp>
#include <foregone/engine/slicing.hpp>

namespace foregone {

/// If not `ok`: the first index that differs and both values, or another `cause` and the index concerned.
template <class Got, class Expected, class Index = uint64_t>
struct report {
    bool ok = true;
    Index index{};
    Got got{};
    Expected expected{};
    error cause = error::none;

    /// Records the first failure. Returns false, for a proof to pass on.
    constexpr bool fail(error why, auto at, Got found = {}, Expected wanted = {}) {
        *this = ok ? report{false, static_cast<Index>(at), found, wanted, why} : *this;
        return false;
    }
};

namespace detail {

/// The one comparison: of the numbers themselves, whatever their width and sign. Against an outcome, a
/// bool stands for "the mover wins".
template <storable Got, storable Expected>
constexpr bool same_value(Got got, Expected expected) {
    if constexpr (same_as<Got, outcome> && same_as<Expected, bool>) {
        return (got == outcome::win) == expected;
    } else {
        return static_cast<uint64_t>(got) == static_cast<uint64_t>(expected) &&
               (has_sign<Got>() == has_sign<Expected>() || static_cast<int64_t>(got) >= 0);
    }
}

/// For floats and structs; check/comparison.hpp defines it.
template <class Got, class Expected>
    requires(!storable<Got> || !storable<Expected>)
constexpr bool same_value(const Got& got, const Expected& expected);

template <class Got, class Expected>
concept comparable = (storable<Got> && storable<Expected>) || (record<Got> && same_as<Got, Expected>) ||
                     (floating<Got> && (floating<Expected> || integer<Expected>));

/// The indices that a check is about.
struct index_span {
    uint64_t first = 0;
    uint64_t last = 0;
    bool whole = true; ///< no range was given
    bool first_is_negative = false;
    bool last_is_negative = false;
};

struct proof_traits {
    bool takes_range = true;
    bool uses_memory = false;    ///< it has `cells()` of scratch memory
    bool runs_user_code = false; ///< it has `next_call(step)`
    bool locates_calls = false;  ///< it has `index_at(step)`
    /// In place of cost and holds, its `check_from(memory, step, budget, report)` gives the next step.
    bool paces_itself = false;
    bool keeps_nothing = false; ///< from one step to the next, so a trial of some need not be repeated
    unsigned page_shift = 0;
    uint64_t most_compiled_work = uint64_t{slice_budget} * (most_slices / 2); ///< in statements
};

/// Specialised for each pair that can be checked; built from (subject, oracle, span), which outlive it.
template <class Subject, class Oracle>
struct proof;

/// It also has `cost()`, the statements that a step may take, and `holds(memory, step, report)`; and perhaps
/// `pass_run(step, end)`, a quicker way over the steps after one that holds.
template <class Proof>
concept is_proof = requires(const Proof each) {
    typename Proof::report_type;
    { each.problem() } -> same_as<refusal>;
    each.steps();
    requires Proof::traits.uses_memory == requires { each.cells(); };
};

template <is_proof Proof>
class checker {
    using index = decltype(Proof::report_type::index);

public:
    using cell = uint64_t;
    static constexpr job_traits traits{.runs_user_code = Proof::traits.runs_user_code,
                                       .samples_calls =
                                           Proof::traits.paces_itself && !Proof::traits.locates_calls,
                                       .locates_calls = Proof::traits.locates_calls,
                                       .keeps_trials = Proof::traits.keeps_nothing,
                                       .page_shift = Proof::traits.page_shift};

    constexpr checker(const Proof& given, bool compiling) : proof_(given) {
        if (const refusal problem = given.problem(); problem.refused()) {
            report_.fail(problem.cause, static_cast<index>(problem.number));
        } else if constexpr (!Proof::traits.paces_itself) {
            if (compiling && given.steps() > Proof::traits.most_compiled_work / given.cost()) {
                report_.fail(error::too_much_to_compile, static_cast<index>(given.steps() - 1));
            }
        }
    }

    constexpr uint64_t cells() const {
        if constexpr (Proof::traits.uses_memory) {
            return report_.ok ? proof_.cells() : 0;
        }
        return 0;
    }

    constexpr bool done() const { return !report_.ok || step_ == proof_.steps(); }
    constexpr work_done progress() const { return {step_, proof_.steps()}; }
    constexpr user_call next_call(const auto& /*memory*/) const
        requires(traits.runs_user_code)
    {
        return proof_.next_call(step_);
    }
    constexpr index index_at(int64_t step) const
        requires(traits.locates_calls)
    {
        return proof_.index_at(static_cast<uint64_t>(step));
    }
    constexpr typename Proof::report_type findings() const { return report_; }

    /// A report may not be a template argument, so a step that failed is taken again.
    constexpr uint64_t outcome(const auto& /*memory*/) const { return 2 * step_ + (report_.ok ? 0 : 1); }
    constexpr void resume(auto& memory, uint64_t trial) {
        step_ = trial / 2;
        if (trial % 2 != 0) {
            advance(memory, 1);
        }
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if constexpr (Proof::traits.paces_itself) {
            step_ = proof_.check_from(memory, step_, budget, report_);
        } else {
            const uint64_t end = smaller<uint64_t>(step_ + budget / proof_.cost() + 1, proof_.steps());
            uint64_t step = step_;
            if constexpr (requires { proof_.pass_run(step, end); }) {
                while (proof_.holds(memory, step, report_) && (step = proof_.pass_run(step, end)) != end) {
                }
            } else {
                while (proof_.holds(memory, step, report_) && ++step != end) {
                }
            }
            step_ = step;
        }
    }

private:
    Proof proof_;
    typename Proof::report_type report_;
    uint64_t step_ = 0;
};

} // namespace detail
} // namespace foregone
