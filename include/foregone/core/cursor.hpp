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
    constexpr plan_position(const Plan& plan, candidates<index_type> left) : plan_(plan), left_(left) {}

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

/// The cursor of a guessing game. Candidates count from 1; a plan for other numbers has `first()`.
template <class Plan>
class guess_cursor {
public:
    using index_type = typename Plan::index_type;

    constexpr guess_cursor(const Plan& plan, index_type low, index_type high) : position_(plan, low, high) {}

    /// True once one candidate is left; `guess()` then returns it.
    [[nodiscard]] constexpr bool done() const { return position_.done(); }
    [[nodiscard]] constexpr uint32_t guess() const {
        if constexpr (requires { position_.plan().first(); }) {
            return position_.plan().first() + (position_.split() - uint32_t{1});
        } else {
            return position_.split();
        }
    }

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

/// The cursor of a threshold search. Its n + 1 candidates are the levels and then "none"; in a
/// `mirrored()` plan "none" comes first. Either way a probe at level x parts the first x from the rest.
template <class Plan>
class threshold_cursor {
public:
    using index_type = typename Plan::index_type;

    constexpr threshold_cursor(const Plan& plan, index_type low, index_type high)
        : position_(plan, low, high) {}

    [[nodiscard]] constexpr bool done() const { return position_.done(); }

    /// The level to try, counting from 1; 0 once the search is done.
    [[nodiscard]] constexpr uint32_t probe() const { return done() ? 0 : uint32_t{position_.split()}; }

    /// The result of trying `probe()`. Returns the next probe.
    constexpr result<uint32_t> passed() { return answer(position_.plan().mirrored()); }
    constexpr result<uint32_t> failed() { return answer(!position_.plan().mirrored()); }

    /// The lowest level that passes (mirrored: the highest), or error::no_level.
    [[nodiscard]] constexpr result<uint32_t> level() const {
        if (!done()) {
            return error::search_unfinished;
        }
        const uint32_t found = position_.left().low - (position_.plan().mirrored() ? 1U : 0U);
        if (found == 0 || found > position_.plan().last()) {
            return error::no_level;
        }
        return found;
    }

private:
    constexpr result<uint32_t> answer(bool above) {
        if (const error cause = position_.narrow(above); cause != error::none) {
            return cause;
        }
        return probe();
    }

    plan_position<Plan, true> position_;
};

} // namespace foregone::detail
