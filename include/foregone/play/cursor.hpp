// What every search plan is, and the cursors that walk one.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/base/result.hpp>

namespace foregone::detail {

/// The candidates that are left, and the node of a plan that is stored as a tree in preorder.
template <class Index>
struct candidates {
    Index low;
    Index high;
    Index node;
};

/// All that a cursor needs to know of the rules: the lowest number or level, and how many there are.
struct search_shape {
    uint32_t first = 1;
    uint32_t count = 1;
    bool mirrored = false;

    constexpr bool operator==(const search_shape&) const = default;
};

/// `split(candidates)` is the next one to try. Candidates count from 1; those of a threshold are the levels
/// and then "none", which comes first if mirrored. Either way a probe at level x parts the first x from the
/// rest.
template <class Plan>
concept search_plan = requires(const Plan plan, candidates<typename Plan::index_type> left) {
    Plan::is_threshold;
    { plan.shape() } -> same_as<search_shape>;
    plan.split(left);
    plan.cost();
    plan.bytes();
};

/// The candidates above a try, or below it; a probe is among those below it. In preorder the lower subtree
/// comes next and holds one node for each candidate below the try.
template <bool IsThreshold, class Index>
constexpr candidates<Index> side_of(candidates<Index> left, Index tried, bool above) {
    left.node = static_cast<Index>(left.node + 1 + (above ? tried - left.low : 0));
    (above ? left.low : left.high) = static_cast<Index>(above ? tried + 1 : IsThreshold ? tried : tried - 1);
    return left;
}

template <class Plan>
class cursor {
    using index = typename Plan::index_type;
    static constexpr bool threshold = Plan::is_threshold;

public:
    constexpr explicit cursor(Plan plan)
        : plan_(moved(plan)), left_{1, static_cast<index>(plan_.shape().count + (threshold ? 1 : 0)), 0} {}

    /// True once one candidate is left.
    [[nodiscard]] constexpr bool done() const { return left_.low == left_.high; }

    /// The number to try; once done, the hidden number.
    [[nodiscard]] constexpr uint32_t guess() const
        requires(!threshold)
    {
        return next_try();
    }
    constexpr result<uint32_t> higher()
        requires(!threshold)
    {
        return answer(true);
    }
    constexpr result<uint32_t> lower()
        requires(!threshold)
    {
        return answer(false);
    }

    /// The level to try, counting from 1; 0 once done.
    [[nodiscard]] constexpr uint32_t probe() const
        requires threshold
    {
        return next_try();
    }
    constexpr result<uint32_t> passed()
        requires threshold
    {
        return answer(plan_.shape().mirrored);
    }
    constexpr result<uint32_t> failed()
        requires threshold
    {
        return answer(!plan_.shape().mirrored);
    }

    /// The lowest level that passes (mirrored: the highest), or error::no_level.
    [[nodiscard]] constexpr result<uint32_t> level() const
        requires threshold
    {
        if (!done()) {
            return error::search_unfinished;
        }
        const uint32_t found = left_.low - (plan_.shape().mirrored ? 1U : 0U);
        return found == 0 || found > plan_.shape().count ? result<uint32_t>(error::no_level) : found;
    }

private:
    [[nodiscard]] constexpr uint32_t next_try() const {
        return threshold && done()
                   ? 0
                   : plan_.shape().first + ((done() ? left_.low : plan_.split(left_)) - uint32_t{1});
    }

    /// Returns the next try. After an error the cursor is unchanged.
    constexpr result<uint32_t> answer(bool above) {
        if (done()) {
            return error::search_finished;
        }
        const index tried = plan_.split(left_);
        if (above ? tried == left_.high : !threshold && tried == left_.low) {
            return error::no_candidate;
        }
        left_ = side_of<threshold>(left_, tried, above);
        return next_try();
    }

    FOREGONE_DETAIL_EMPTY_MEMBER Plan plan_;
    candidates<index> left_;
};

/// The members that every plan derives from `shape()`.
template <class Plan, class Index, bool IsThreshold>
class plan_interface {
public:
    using index_type = Index;
    static constexpr bool is_threshold = IsThreshold;

    [[nodiscard]] constexpr uint32_t first() const { return self().shape().first; }
    [[nodiscard]] constexpr uint32_t last() const { return first() + (self().shape().count - 1); }
    [[nodiscard]] constexpr cursor<Plan> start() const { return cursor<Plan>(self()); }

private:
    [[nodiscard]] constexpr const Plan& self() const { return static_cast<const Plan&>(*this); }
};

} // namespace foregone::detail
