// Checks guess costs against the rules: a plan exists that never pays more than each cost. The plan is
// only a witness and is not trusted. That no plan pays less is not shown here.
#pragma once

#include <foregone/guess/plan.hpp>
#include <foregone/verify/oracles.hpp>

namespace foregone::detail {

/// A plan read straight from a finished solver, which is quicker than from its packed tables.
template <class Memory>
struct solver_witness {
    const linear_guess_solver* solver;
    Memory memory;
    uint32_t above = 0;
    uint32_t same_until = 0;

    [[nodiscard]] constexpr uint32_t most_above() const { return solver->most_above(); }
    [[nodiscard]] constexpr uint32_t above_rest(uint32_t m) const {
        return solver->split_upper(*memory, m).above;
    }

    constexpr uint32_t above_first(uint32_t n) {
        if (n > same_until) {
            above = solver->above_first(*memory, n);
            same_until = solver->same_above_until(*memory, n);
        }
        return above;
    }
};

template <class Table>
constexpr auto witness_for(const Table& table) {
    if constexpr (stateless<Table>) {
        constexpr auto last = static_cast<uint32_t>(
            smaller<uint64_t>(Table{}.last(), guess::rules::largest(stage::compiled_table)));
        using solved = finished<solve_start<guess::rules{}, larger<uint32_t>(last, 1)>>;
        return solver_witness<decltype(&solved::state.memory)>{&solved::state.work, &solved::state.memory};
    } else {
        return solver_witness<decltype(&table.memory())>{&table.work(), &table.memory()};
    }
}

/// Following the plan over the m numbers above k costs at most max(depth * k + deep, (depth - 1) * k +
/// shallow): one line for the paths with the most paid guesses, one for all others.
struct upper_bound_lines {
    uint64_t depth = 0;
    uint64_t deep = 0;
    uint64_t shallow = 0;

    [[nodiscard]] constexpr uint64_t at(uint64_t k) const {
        return depth == 0 ? 0 : (depth - 1) * k + (k + deep > shallow ? k + deep : shallow);
    }

    /// Takes in the paths that pay k + guess and go on into `side`, which lies above k + shift.
    constexpr void include(const upper_bound_lines& side, uint64_t guess, uint64_t shift) {
        uint64_t& longest = side.depth + 1 == depth ? deep : shallow;
        longest = larger(longest, guess + side.depth * shift + side.deep);
        if (side.depth != 0) {
            shallow = larger(shallow, guess + (side.depth - 1) * shift + side.shallow);
        }
    }
};

/// The first steps bound each upper range; the rest check C(n) = k + max(C(k - 1), bound above k).
template <lookup_table Table, class Witness>
struct guess_probe {
    using report_type = report<typename Table::value_type, uint64_t>;

    const Table* table;
    Witness witness;
    covered range;
    uint32_t upper_ranges = witness.most_above() + 1;
    uint32_t cached_above = 0;
    upper_bound_lines cached_lines{};

    [[nodiscard]] constexpr uint64_t cells() const { return uint64_t{3} * upper_ranges; }
    [[nodiscard]] constexpr uint64_t steps() const { return upper_ranges + range.steps(); }
    static constexpr uint32_t cost() { return 128 + 2 * lookup_cost_of<Table> + lookup_cost_of<Witness>; }

    [[nodiscard]] constexpr refusal problem() const {
        return table->first() != 1 ? refusal{error::below_first, table->first()} : range.problem();
    }

    template <class Memory>
    constexpr bool holds(Memory& memory, uint64_t step, report_type& found) {
        if (step < upper_ranges) {
            return step < 2 || bound_upper_range(memory, static_cast<uint32_t>(step)) || no_plan(found, step);
        }
        const auto n = static_cast<uint32_t>(range.first + step - upper_ranges);
        const uint32_t above = witness.above_first(n);
        if (above >= n || above >= upper_ranges) {
            return no_plan(found, n);
        }
        if (above != cached_above) {
            cached_lines = lines(memory, cached_above = above);
        }
        const uint32_t guess = n - above;
        const uint64_t below = guess > 1 ? static_cast<uint64_t>((*table)[guess - 1]) : 0;
        const uint64_t worst = n == 1 ? 0 : guess + larger(below, cached_lines.at(guess));
        return same_value((*table)[n], worst) || found.differs(n, (*table)[n], worst);
    }

private:
    static constexpr bool no_plan(report_type& found, uint64_t n) {
        found = {.ok = false, .index = n, .cause = error::no_candidate};
        return false;
    }

    template <class Memory>
    static constexpr upper_bound_lines lines(const Memory& memory, uint32_t m) {
        return {memory[3 * m], memory[3 * m + 1], memory[3 * m + 2]};
    }

    template <class Memory>
    constexpr bool bound_upper_range(Memory& memory, uint32_t m) {
        const uint32_t above = witness.above_rest(m);
        if (above >= m) {
            return false;
        }
        const uint32_t guess = m - above;
        const upper_bound_lines lower = lines(memory, guess - 1);
        const upper_bound_lines upper = lines(memory, above);
        upper_bound_lines both{1 + larger(lower.depth, upper.depth)};
        both.include(lower, guess, 0);
        both.include(upper, guess, guess);
        *memory.write(3 * m) = both.depth;
        *memory.write(3 * m + 1) = both.deep;
        *memory.write(3 * m + 2) = both.shallow;
        return true;
    }
};

template <lookup_table Table>
struct rules_probe<guess::rules, Table> : guess_probe<Table, decltype(witness_for(some<Table>()))> {
    constexpr rules_probe(const Table& checked, guess::rules /*rules*/, covered indices)
        : rules_probe::guess_probe{&checked, witness_for(checked), indices} {}
};

/// A stored plan is checked as the witness for its own costs.
template <int64_t N>
struct own_probe<guess_plan<N>> {
    struct stored_witness {
        static constexpr uint32_t most_above() { return witness_for(guess::costs<N>).most_above(); }
        static constexpr uint32_t above_first(uint32_t n) { return guess_plan<N>::above_first()[n]; }
        static constexpr uint32_t above_rest(uint32_t m) { return guess_plan<N>::above_rest()[m]; }
    };

    static constexpr guess_probe<plain<decltype(guess::costs<N>)>, stored_witness>
    make(guess_plan<N> /*plan*/) {
        return {&guess::costs<N>, {}, cover(whole_table{}, guess::costs<N>)};
    }
};

} // namespace foregone::detail
