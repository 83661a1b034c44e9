// Guess the number: a wrong guess x costs x. C(n) is the least money that guarantees a win in 1..n.
#pragma once

#include <foregone/guess/solver.hpp>
#include <foregone/layout/table.hpp>

namespace foregone::guess {

/// Costs to here are known to be the least. Past it the method is an argument, not a proof.
inline constexpr uint32_t proved_to = 200'000;

struct rules {
    using value_type = uint32_t;

    static constexpr uint32_t first() { return 1; }

    /// C(10^8) is 2,193,553,177, so every sum in the solver fits 32 bits.
    static constexpr uint64_t largest(detail::stage when) {
        return when == detail::stage::compiled_table ? 500'000 : 100'000'000;
    }

    static constexpr detail::linear_guess_solver solver(uint32_t last) { return {last, true}; }

    static constexpr detail::linear_guess_solver answer_solver(uint64_t n) {
        return {static_cast<uint32_t>(n), false};
    }
};

/// C(1) to C(N).
template <int64_t N, table_layout Layout = packed>
FOREGONE_DETAIL_FLASH inline constexpr detail::table_handle<rules{}, N, Layout> costs{};

} // namespace foregone::guess
