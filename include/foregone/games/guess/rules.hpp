// Guess the number: a wrong guess x costs x. C(n) is the least money that guarantees a win in 1..n.
#pragma once

#include <foregone/games/play/plan.hpp>

namespace foregone::guess {

/// The limit of `cost` and `search`.
inline constexpr uint64_t most_numbers = 100'000'000'000'000'000;

struct rules {
    using value_type = uint32_t;

    static constexpr uint32_t first() { return 1; }
    static constexpr refusal problem() { return {}; }

    /// C(10^8) is 2,193,553,177, so every sum in a table's solver fits 32 bits.
    static constexpr uint64_t largest(detail::stage when) {
        return detail::limit_at(when, 500'000, 100'000'000, most_numbers);
    }
};

/// The search for a number hidden in 1..n.
struct up_to {
    static constexpr bool is_threshold = false;

    int64_t last;

    constexpr explicit up_to(detail::integer_argument auto n) : last(detail::saturated(n)) {}

    static constexpr detail::search_limits limits() { return {}; }
    static constexpr detail::try_prices prices(uint32_t number) { return {number, number}; }
    [[nodiscard]] constexpr detail::search_shape shape() const { return {1, static_cast<uint32_t>(last)}; }
};

} // namespace foregone::guess
