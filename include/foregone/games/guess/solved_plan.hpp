// The guess plan for an n that is known only at run time.
#pragma once

#include <foregone/games/guess/plan.hpp>
#include <foregone/games/play/solved_plan.hpp>

namespace foregone::detail {

/// It reads the solver's own arrays.
struct solver_guess_plan : guess_plan_interface<solver_guess_plan, uint32_t> {
    linear_guess_solver solver;
    flat_memory<uint32_t> memory;

    search_shape shape() const { return solver.shape(); }
    uint32_t cost() const { return solver.last_cost(); }
    uint64_t bytes() const { return solver.plan_bytes(); }

    template <bool FromOne>
    uint32_t above(uint32_t count) const {
        return solver.above<FromOne>(memory, count);
    }
};

inline solver_guess_plan plan_in(const linear_guess_solver& solver, flat_memory<uint32_t> memory) {
    return {{}, solver, memory};
}

} // namespace foregone::detail
