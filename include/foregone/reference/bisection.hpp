// Plain bisection, to compare a plan with. It heeds neither prices nor limits.
#pragma once

#include <foregone/guess/search_plan.hpp>

namespace foregone {
namespace detail {

template <bool IsThreshold>
class bisection_plan : public search_interface<bisection_plan<IsThreshold>, uint32_t, IsThreshold> {
public:
    constexpr explicit bisection_plan(const search_shape& shape) : shape_(shape) {}

    [[nodiscard]] constexpr search_shape shape() const { return shape_; }
    static constexpr uint32_t split(candidates<uint32_t> left) {
        return left.low + (left.high - left.low) / 2;
    }

private:
    search_shape shape_;
};

} // namespace detail

namespace reference {

/// Its `start()` gives the same kind of cursor as a plan for these rules.
template <detail::search_rules Rules>
constexpr detail::bisection_plan<Rules::is_threshold> bisection(const Rules& rules) {
    return detail::bisection_plan<Rules::is_threshold>(rules.shape());
}

} // namespace reference
} // namespace foregone
