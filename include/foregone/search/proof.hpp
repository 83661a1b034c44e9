// Checks the plan of a priced search by following it to every hidden number or level, at the rules' own
// prices: each is found within the limits, none costs more than promised, and one costs exactly that. Lines
// of play share their common start, so the walk is linear. For a small search, the textbook recurrence then
// shows the cost least.
#pragma once

#include <foregone/check/checker.hpp>
#include <foregone/search/prices.hpp>

namespace foregone::detail {

/// A report's index is the hidden number or level; "no level" is n + 1, or 0 if mirrored.
template <search_plan Plan, priced_search Rules>
struct proof<Plan, Rules> {
    using report_type = report<uint64_t, uint64_t>;
    static constexpr proof_traits traits{
        .takes_range = false, .uses_memory = true, .runs_user_code = Rules::runs_user_code};

    constexpr proof(const Plan& plan, const Rules& rules, const index_span& /*span*/)
        : plan_(&plan), rules_(&rules), shape_(rules.shape()) {}

    [[nodiscard]] constexpr refusal problem() const {
        const bool same = Plan::is_threshold == threshold && plan_->shape() == shape_;
        return either({same ? error::none : error::other_search}, rules_->problem(stage::one_answer));
    }

    [[nodiscard]] constexpr uint64_t cells() const {
        return uint64_t{count()} * (frame_cells + (small() ? layers() * count() : 0));
    }
    [[nodiscard]] constexpr uint64_t steps() const {
        return walk_steps() + (small() ? rounds() * (count() - 1) : 0);
    }
    [[nodiscard]] constexpr uint32_t cost() const {
        return 512 + (small() ? 20 * layers() * count() * count() : 0);
    }
    [[nodiscard]] constexpr user_call next_call(uint64_t step) const { return {saturated(step)}; }

    constexpr bool holds(job_memory auto& memory, uint64_t step, report_type& found) {
        if (step < walk_steps()) {
            return walk(memory, step, found) &&
                   ((step + 1 == walk_steps() ? worst_ == plan_->cost() : worst_ <= plan_->cost()) ||
                    found.fail(error::wrong_value, worst_hidden_, worst_, plan_->cost()));
        }
        // With a limit on probes each round allows one more, so long ranges go first and read the round
        // before.
        const auto turn = static_cast<uint32_t>(step - walk_steps()) % (count() - 1);
        fill(memory, rounds() == 1 ? turn + 2 : count() - turn);
        const uint64_t least = cost_of(memory, layers(), 1, count());
        return step + 1 != steps() || least == worst_ ||
               found.fail(error::not_least, plan_->last(), worst_, least);
    }

private:
    using index = typename Plan::index_type;
    static constexpr bool threshold = Rules::is_threshold;
    static constexpr uint32_t frame_cells = 4; ///< a power of two, so that no frame spans two pages

    struct line_of_play {
        candidates<index> left;
        uint64_t paid = 0;
        uint32_t fails = 0;
        uint32_t probes = 0;
    };

    static constexpr uint64_t sum(uint64_t a, uint64_t b) { return a + b < a ? UINT64_MAX : a + b; }
    [[nodiscard]] constexpr uint32_t count() const { return shape_.count + (threshold ? 1 : 0); }
    [[nodiscard]] constexpr uint64_t walk_steps() const { return count() + (threshold ? shape_.count : 0); }
    [[nodiscard]] constexpr bool small() const { return shape_.count <= 24; }
    [[nodiscard]] constexpr bool counts_fails() const { return rules_->fail_limit() < shape_.count; }
    [[nodiscard]] constexpr uint32_t layers() const { return counts_fails() ? rules_->fail_limit() : 1; }
    [[nodiscard]] constexpr uint32_t rounds() const {
        return rules_->probe_limit() < shape_.count ? rules_->probe_limit() : 1;
    }

    /// Takes one line off the stack, and puts on those that its next try leads to.
    constexpr bool walk(job_memory auto& memory, uint64_t step, report_type& found) {
        line_of_play line{{1, static_cast<index>(count()), 0}};
        if (step != 0) {
            const uint64_t* const frame = memory.read(frame_cells * --depth_);
            line = {{static_cast<index>(low_half(frame[0])), static_cast<index>(high_half(frame[0])),
                     static_cast<index>(frame[1])},
                    frame[2],
                    low_half(frame[3]),
                    high_half(frame[3])};
        }
        const auto [low, high, node] = line.left;
        const index tried = low == high ? low : plan_->split(line.left);
        const uint64_t hidden =
            uint64_t{shape_.first} + (threshold ? low : tried) - (shape_.mirrored ? 2 : 1);
        if (!threshold || low != high) {
            if (tried < low || tried > high - (threshold ? 1U : 0U)) {
                return found.fail(error::no_candidate, hidden);
            }
            if (line.fails >= rules_->fail_limit() || line.probes >= rules_->probe_limit()) {
                return found.fail(line.fails >= rules_->fail_limit() ? error::too_many_fails
                                                                     : error::too_many_probes,
                                  hidden);
            }
            const try_prices prices = rules_->prices(tried);
            if (tried != high) {
                push(memory, line, side_of<threshold>(line.left, tried, true), prices.above,
                     !shape_.mirrored);
            }
            if (threshold || tried != low) {
                push(memory, line, side_of<threshold>(line.left, tried, false), prices.below,
                     shape_.mirrored);
            }
            line.paid = threshold ? 0 : sum(line.paid, rules_->pays_last() ? prices.below : 0);
        }
        worst_hidden_ = line.paid >= worst_ ? hidden : worst_hidden_;
        worst_ = larger(worst_, line.paid);
        return true;
    }

    constexpr void push(job_memory auto& memory, const line_of_play& line, candidates<index> left,
                        uint64_t price, bool failed) {
        uint64_t* const frame = memory.write(frame_cells * depth_++);
        frame[0] = pair_of(left.low, left.high);
        frame[1] = left.node;
        frame[2] = sum(line.paid, price);
        frame[3] = pair_of(line.fails + (failed ? 1 : 0), line.probes + 1);
    }

    /// A cell holds a cost plus 1, so an empty one reads as impossible.
    [[nodiscard]] constexpr uint32_t cell_of(uint32_t fails, uint32_t low, uint32_t high) const {
        return count() * (frame_cells + (fails - 1) * count() + low - 1) + high - 1;
    }

    [[nodiscard]] constexpr uint64_t cost_of(const job_memory auto& memory, uint32_t fails, uint32_t low,
                                             uint32_t high) const {
        if (low >= high) {
            return low == high && rules_->pays_last() ? rules_->prices(low).below : 0;
        }
        return fails == 0 ? UINT64_MAX : memory[cell_of(fails, low, high)] - 1;
    }

    constexpr void fill(job_memory auto& memory, uint32_t size) const {
        const uint32_t lost_below = counts_fails() && shape_.mirrored ? 1 : 0;
        const uint32_t lost_above = counts_fails() && !shape_.mirrored ? 1 : 0;
        for (uint32_t fails = 1; fails <= layers(); ++fails) {
            for (uint32_t low = 1, high = size; high <= count(); ++low, ++high) {
                uint64_t least = UINT64_MAX;
                for (uint32_t k = low; k + (threshold ? 1 : 0) <= high; ++k) {
                    const try_prices prices = rules_->prices(k);
                    least = smaller(
                        least, larger(sum(prices.below,
                                          cost_of(memory, fails - lost_below, low, threshold ? k : k - 1)),
                                      sum(prices.above, cost_of(memory, fails - lost_above, k + 1, high))));
                }
                memory.set(cell_of(fails, low, high), least + 1);
            }
        }
    }

    const Plan* plan_;
    const Rules* rules_;
    search_shape shape_;
    uint32_t depth_ = 0;
    uint64_t worst_ = 0;
    uint64_t worst_hidden_ = 0;
};

} // namespace foregone::detail
