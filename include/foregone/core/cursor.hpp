// The one cursor that walks every search plan.
#pragma once

#include <foregone/core/result.hpp>

namespace foregone::detail {

/// The candidates that are left, and the node of a plan that is stored as a tree in preorder.
template <class Index>
struct candidates {
    Index low;
    Index high;
    Index node;
};

/// A place in a plan. `Plan` has `index_type` and `split(candidates)`, the number to try next.
/// A try at `split` keeps the candidates above it, or those below; `KeepsSplit` says whether "below"
/// includes the split itself, as a passed probe does.
template <class Plan, bool KeepsSplit>
class plan_position {
public:
    using index_type = typename Plan::index_type;

    constexpr plan_position(const Plan& plan, index_type low, index_type high)
        : plan_(plan), left_{low, high, 0} {}

    [[nodiscard]] constexpr bool done() const { return left_.low == left_.high; }
    [[nodiscard]] constexpr index_type split() const { return done() ? left_.low : plan_.split(left_); }
    [[nodiscard]] constexpr candidates<index_type> left() const { return left_; }
    [[nodiscard]] constexpr const Plan& plan() const { return plan_; }

    /// Takes an answer. After an error the position is unchanged.
    constexpr error narrow(bool above) {
        if (done()) {
            return error::search_finished;
        }
        const index_type tried = split();
        if (above ? tried == left_.high : !KeepsSplit && tried == left_.low) {
            return error::no_candidate;
        }
        // In preorder the lower subtree comes next and holds one node for each number below the split.
        if (above) {
            left_.node = static_cast<index_type>(left_.node + 1 + (tried - left_.low));
            left_.low = static_cast<index_type>(tried + 1);
        } else {
            ++left_.node;
            left_.high = static_cast<index_type>(KeepsSplit ? tried : tried - 1);
        }
        return error::none;
    }

private:
    [[no_unique_address]] Plan plan_;
    candidates<index_type> left_;
};

/// The cursor of a guessing game.
template <class Plan>
class guess_cursor {
public:
    using index_type = typename Plan::index_type;

    constexpr guess_cursor(const Plan& plan, index_type low, index_type high) : position_(plan, low, high) {}

    /// True once one candidate is left; `guess()` then returns it.
    [[nodiscard]] constexpr bool done() const { return position_.done(); }
    [[nodiscard]] constexpr uint32_t guess() const { return position_.split(); }

    /// The hidden number is higher than `guess()`. Returns the next guess.
    constexpr result<uint32_t> higher() { return answer(true); }
    constexpr result<uint32_t> lower() { return answer(false); }

private:
    constexpr result<uint32_t> answer(bool above) {
        if (const error cause = position_.narrow(above); cause != error::none) {
            return cause;
        }
        return guess();
    }

    plan_position<Plan, false> position_;
};

} // namespace foregone::detail
