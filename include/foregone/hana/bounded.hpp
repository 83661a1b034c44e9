// A field of a struct position: an integer or enum with its bounds in its type.
#pragma once

#include <foregone/base/traits.hpp>

#include <utility>

namespace foregone {

/// Acts as an `int32_t`, or as the enum of `Low`, and starts at `Low`. It may stray while a move is being
/// made; the bounds, both included, are checked when the position is handed to the library.
template <detail::storable auto Low, detail::storable auto High>
struct bounded {
    using value_type = detail::conditional<detail::enumeration<decltype(Low)>, decltype(Low), int32_t>;

    static_assert(static_cast<int64_t>(Low) <= static_cast<int64_t>(High) &&
                      static_cast<int64_t>(Low) > INT32_MIN && static_cast<int64_t>(High) < INT32_MAX,
                  "foregone: bounded<Low, High> needs Low <= High, strictly inside the range of int32_t");

    value_type value = static_cast<value_type>(Low);

    constexpr bounded() = default;
    constexpr bounded(value_type initial) : value(initial) {}

    /// Saturates, so that no wide number can wrap back into the bounds.
    template <detail::integer Integer>
        requires detail::integer<value_type>
    constexpr bounded(Integer initial)
        : value(static_cast<value_type>(detail::larger<int64_t>(
              detail::smaller<int64_t>(detail::saturated(initial), INT32_MAX), INT32_MIN))) {}

    constexpr operator value_type() const { return value; }

    constexpr bounded& operator+=(int32_t amount) { return *this = int64_t{value} + amount; }
    constexpr bounded& operator-=(int32_t amount) { return *this = int64_t{value} - amount; }
    constexpr bounded& operator++() { return *this += 1; }
    constexpr bounded& operator--() { return *this -= 1; }
    constexpr bounded operator++(int) { return std::exchange(*this, int64_t{value} + 1); }
    constexpr bounded operator--(int) { return std::exchange(*this, int64_t{value} - 1); }
};

} // namespace foregone
