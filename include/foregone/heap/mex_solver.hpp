// Grundy values of a user's heap rule (see user_rules.hpp).
#pragma once

#include <foregone/core/values.hpp>
#include <foregone/heap/heap_game.hpp>

namespace foregone::detail {

/// What a rule is given as `leave`. A negative heap wraps to a huge one, so one comparison refuses both.
template <class Visit>
struct heap_visitor {
    const Visit& visit;

    template <integer Left = uint32_t, integer Right = uint32_t, class... More>
    constexpr void operator()(Left left = 0, Right right = 0, More... /*more*/) const {
        static_assert(sizeof...(More) == 0, "foregone: a move may leave at most two heaps");
        visit(static_cast<uint64_t>(left), static_cast<uint64_t>(right));
    }
};

template <class Game>
concept heap_rule =
    requires(heap_visitor<void (*)(uint64_t, uint64_t)> leave) { Game::moves(uint32_t{}, leave); };

template <class Game, class Visit>
constexpr void visit_moves(uint32_t n, const Visit& visit) {
    if constexpr (heap_rule<Game>) {
        heap_visitor<Visit> leave{visit};
        Game::moves(n, leave);
    }
}

/// The plain method. After the values, cell v holds the last heap that had an option of value v.
template <class Game>
class mex_solver {
public:
    using cell = uint32_t;

    constexpr explicit mex_solver(uint32_t last) : last_(last), bound_(grundy_bound(last)) {}

    [[nodiscard]] constexpr uint64_t cells() const { return uint64_t{last_} + 1 + bound_; }
    [[nodiscard]] constexpr bool done() const { return n_ > last_ || problem_.refused(); }
    [[nodiscard]] constexpr work_done progress() const { return {n_, uint64_t{last_} + 1}; }
    [[nodiscard]] constexpr refusal problem() const { return problem_; }
    [[nodiscard]] constexpr stored_values stored() const { return {0, last_ + 1, highest_}; }
    static constexpr bool runs_user_code() { return true; }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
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
            } else if (__builtin_is_constant_evaluated() && work_ > most_compiled_work) {
                problem_ = {error::too_much_to_compile, n_};
            }
            ++n_;
        } while (budget != 0 && !done());
    }

    template <class Memory>
    [[nodiscard]] constexpr uint32_t value(const Memory& memory, uint64_t n) const {
        return memory[static_cast<uint32_t>(n)];
    }

private:
    template <class Memory>
    constexpr uint32_t least_missing(Memory& memory, uint32_t& cost) {
        const uint32_t n = n_;
        const uint32_t marks = last_ + 1;
        uint64_t small_values = 0;
        uint32_t options = 0;
        visit_moves<Game>(n, [&](uint64_t left, uint64_t right) {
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
        uint32_t value =
            small_values == UINT64_MAX ? 64 : static_cast<uint32_t>(__builtin_ctzll(~small_values));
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

} // namespace foregone::detail
