// Grundy values of a user's heap rule (see user_rules.hpp).
#pragma once

#include <foregone/games/heap/user_rules.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone::detail {

/// The plain method. After the values, cell v holds the last heap that had an option of value v.
template <class Game>
class mex_solver {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{.can_fail = true, .stores_values = true, .runs_user_code = true};

    constexpr explicit mex_solver(uint32_t last) : last_(last), bound_(grundy_bound(last)) {}

    constexpr uint64_t cells() const { return uint64_t{last_} + 1 + bound_; }
    constexpr bool done() const { return n_ > last_ || problem_.refused(); }
    constexpr work_done progress() const { return {n_, uint64_t{last_} + 1}; }
    constexpr refusal problem() const { return problem_; }
    constexpr stored_values stored() const { return {0, last_ + 1, highest_}; }
    constexpr user_call next_call(const auto& /*memory*/) const { return {n_}; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        do {
            uint32_t cost = 48;
            const uint32_t value = least_missing(memory, cost);
            *memory.write(n_) = value;
            highest_ = larger(highest_, value);
            spend(budget, cost);
            // Each slice is tried before it is kept, so the compiler does this work twice.
            work_ += 2 * uint64_t{cost};
            if (value == bound_) {
                problem_ = {error::overflow, n_};
            } else if (FOREGONE_DETAIL_COMPILING && work_ > most_compiled_work) {
                problem_ = {error::too_much_to_compile, n_};
            }
            ++n_;
        } while (budget != 0 && !done());
    }

    constexpr cell value(auto& memory, uint64_t n) const { return memory[static_cast<uint32_t>(n)]; }

private:
    constexpr uint32_t least_missing(auto& memory, uint32_t& cost) {
        const uint32_t n = n_;
        const uint32_t marks = last_ + 1;
        uint64_t small_values = 0;
        uint32_t options = 0;
        heap::rules<Game>::visit_moves(n, [&](uint64_t left, uint64_t right) {
            if (left >= n || right >= n) {
                problem_ = {error::heap_not_smaller, n};
            } else if (const uint32_t value = memory[static_cast<uint32_t>(left)] ^
                                              (right == 0 ? 0 : memory[static_cast<uint32_t>(right)]);
                       ++options, value < 64) {
                small_values |= uint64_t{1} << value;
            } else if (value < bound_) {
                *memory.write(marks + value) = n;
            }
        });
        uint32_t value = small_values == UINT64_MAX ? 64 : FOREGONE_DETAIL_LOWEST_BIT(~small_values);
        while (value >= 64 && value < bound_ && memory[marks + value] == n) {
            ++value;
        }
        cost += 16 * options + (value > 64 ? 12 * value : 0);
        return smaller(value, bound_);
    }

    uint32_t last_;
    uint32_t bound_;
    uint32_t n_ = 0;
    uint32_t highest_ = 0;
    uint64_t work_ = 0;
    refusal problem_;
};

template <class Game>
struct solvers<heap::rules<Game>> {
    static constexpr mex_solver<Game> table(auto /*rules*/, uint32_t last) { return mex_solver<Game>(last); }
    static constexpr auto answer(auto rules, uint64_t n) { return table(rules, static_cast<uint32_t>(n)); }
};

} // namespace foregone::detail
