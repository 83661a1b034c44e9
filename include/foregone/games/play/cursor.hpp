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

/// `split(candidates)` is the next one to try. Candidates count from 1; a threshold's are the levels and then
/// "none", which comes first if mirrored. Either way a probe at level x parts the first x from the rest.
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
class plan_position {
public:
    constexpr explicit plan_position(Plan plan) : plan_(moved(plan)) {}

    /// True once one candidate is left.
    [[nodiscard]] constexpr bool done() const { return left_.low == left_.high; }

protected:
    using index = typename Plan::index_type;
    static constexpr bool threshold = Plan::is_threshold;

    constexpr uint32_t next_try() const {
        const uint32_t place = done() ? left_.low : plan_.split(left_);
        return threshold && done() ? 0 : plan_.shape().first + (place - 1);
    }

    /// Returns the next try. After an error the position is unchanged.
    constexpr result<uint32_t> answer(bool above) {
        const index tried = done() ? left_.low : plan_.split(left_);
        if (done() || (above ? tried == left_.high : !threshold && tried == left_.low)) {
            return done() ? error::search_finished : error::no_candidate;
        }
        left_ = side_of<threshold>(left_, tried, above);
        return next_try();
    }

    FOREGONE_DETAIL_EMPTY_MEMBER Plan plan_;
    candidates<index> left_{1, static_cast<index>(plan_.shape().count + (threshold ? 1 : 0)), 0};
};

template <class Plan, bool IsThreshold>
struct cursor : plan_position<Plan> {
    using plan_position<Plan>::plan_position;

    /// The number to try; once done, the hidden number.
    [[nodiscard]] constexpr uint32_t guess() const { return this->next_try(); }
    constexpr result<uint32_t> higher() { return this->answer(true); }
    constexpr result<uint32_t> lower() { return this->answer(false); }
};

template <class Plan>
struct cursor<Plan, true> : plan_position<Plan> {
    using plan_position<Plan>::plan_position;

    /// The level to try, counting from 1; 0 once done.
    [[nodiscard]] constexpr uint32_t probe() const { return this->next_try(); }
    constexpr result<uint32_t> passed() { return this->answer(this->plan_.shape().mirrored); }
    constexpr result<uint32_t> failed() { return this->answer(!this->plan_.shape().mirrored); }

    /// The lowest level that passes (mirrored: the highest), or error::no_level.
    [[nodiscard]] constexpr result<uint32_t> level() const {
        const uint32_t found = this->left_.low - (this->plan_.shape().mirrored ? 1U : 0U);
        const bool none = found == 0 || found > this->plan_.shape().count;
        return {found, !this->done() ? error::search_unfinished : none ? error::no_level : error::none};
    }
};

/// The members that every plan derives from `shape()`.
template <class Plan, class Index, bool IsThreshold>
class plan_interface {
public:
    using index_type = Index;
    static constexpr bool is_threshold = IsThreshold;

    [[nodiscard]] constexpr uint32_t first() const { return self().shape().first; }
    [[nodiscard]] constexpr uint32_t last() const { return first() + (self().shape().count - 1); }
    [[nodiscard]] constexpr auto start() const { return cursor<Plan, IsThreshold>(self()); }

private:
    [[nodiscard]] constexpr const Plan& self() const { return static_cast<const Plan&>(*this); }
};

} // namespace foregone::detail
