// The least cost of the guessing game: for one n with no memory, or as a table by the linear solver.
#pragma once

#include <foregone/games/guess/least_proof.hpp>
#include <foregone/games/guess/solver.hpp>
#include <foregone/table/static_table.hpp>

namespace foregone {
namespace detail {

/// One cost as a table's value. It works in 32 bits, which small processors do many times faster.
struct one_guess_cost {
    using cell = uint32_t;
    static constexpr job_traits traits{.can_fail = true};

    uint32_t n;
    uint32_t cost = 0;
    bool found = false;

    static constexpr uint64_t cells() { return 0; }
    constexpr bool done() const { return found; }
    constexpr work_done progress() const { return {found ? n : 0, n}; }
    constexpr refusal problem() const { return {cost == UINT32_MAX ? error::overflow : error::none, n}; }
    constexpr uint32_t value(const auto& /*memory*/, uint64_t /*n*/) const { return cost; }

    /// Costs rise with n, and pass 32 bits before 2^28.
    constexpr void advance(auto& /*memory*/, uint32_t /*budget*/) {
        cost = n >> 28U == 0 ? least_cost(n) : UINT32_MAX;
        found = true;
    }
};

template <>
struct solvers<guess::rules> {
    static constexpr linear_guess_solver table(guess::rules /*rules*/, uint32_t last) { return {last, true}; }
    static constexpr one_guess_cost answer(guess::rules /*rules*/, uint64_t n) {
        return {static_cast<uint32_t>(smaller<uint64_t>(n, UINT32_MAX))};
    }
};

} // namespace detail

namespace guess {

/// C(n) for n up to `most_numbers`, with no memory. An exact search shows that no plan costs less.
template <detail::integer_argument Count>
[[nodiscard]] constexpr result<uint64_t> cost(Count n) {
    if (const refusal problem = detail::validate(rules{}, n, detail::stage::one_answer); problem.refused()) {
        return problem.cause;
    }
    return detail::least_cost(static_cast<uint64_t>(n));
}

/// C(1) to C(N).
template <int64_t N, class Layout = packed>
FOREGONE_DETAIL_FLASH inline constexpr auto costs = detail::table_for<rules{}, N, Layout>();

} // namespace guess
} // namespace foregone
