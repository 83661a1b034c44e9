// A family that lives wholly in a test. Its rules have a member that a subtraction game has too.
#pragma once

#include <foregone/heap.hpp>

#include <cstdint>

namespace toy {

struct squares {
    using value_type = std::uint32_t;

    decltype(foregone::heap::subtract(1, 2).removals) removals = foregone::heap::subtract(1, 2).removals;

    constexpr std::uint32_t operator()(std::uint64_t n) const { return static_cast<std::uint32_t>(n * n); }

    static constexpr std::uint32_t first() { return 0; }
    static constexpr std::uint64_t largest(foregone::detail::stage /*when*/) { return 1'000; }
    static constexpr foregone::refusal problem() { return {}; }
};

} // namespace toy

template <>
struct foregone::detail::solvers<toy::squares> {
    static constexpr closed_form<toy::squares> table(toy::squares /*rules*/, std::uint32_t /*last*/) {
        return {};
    }
    static constexpr closed_form<toy::squares> answer(toy::squares /*rules*/, std::uint64_t /*n*/) {
        return {};
    }
};
