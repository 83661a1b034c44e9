// A value or the reason that there is none, with no exceptions.
#pragma once

#include <foregone/base/error.hpp>

namespace foregone {
namespace detail {

// Not constexpr, so that a constant evaluation stops with this name in the message.
[[noreturn]] inline void foregone_value_was_read_from_an_error_result() {
    trap();
}

} // namespace detail

/// There is no conversion to bool: `if (wins.at(n))` would read as "n wins".
template <class Value>
class result {
public:
    constexpr result(Value value, foregone::error cause = {}) : value_(detail::moved(value)), cause_(cause) {}
    constexpr result(foregone::error cause) : cause_(cause) {}

    [[nodiscard]] constexpr bool has_value() const { return cause_ == foregone::error::none; }
    [[nodiscard]] constexpr foregone::error error() const { return cause_; }
    [[nodiscard]] constexpr Value value_or(Value other) const { return has_value() ? value_ : other; }

    /// Traps on an error, whatever NDEBUG says.
    [[nodiscard]] constexpr const Value& value() const& {
        if (!has_value()) {
            detail::foregone_value_was_read_from_an_error_result();
        }
        return value_;
    }

    [[nodiscard]] constexpr Value value() && {
        static_cast<void>(value()); // for its trap
        return detail::moved(value_);
    }

private:
    Value value_{};
    foregone::error cause_ = foregone::error::none;
};

} // namespace foregone
