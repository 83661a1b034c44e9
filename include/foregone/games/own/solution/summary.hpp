// A solution in a few numbers.
#pragma once

#include <foregone/engine/compile_time.hpp>
#include <foregone/games/own/rules/rules.hpp>

namespace foregone {

/// Counts of the stored positions, by their outcome for the player to move.
struct game_summary {
    uint32_t wins = 0;
    uint32_t losses = 0;
    uint32_t draws = 0;
    uint32_t longest = 0; ///< the greatest remoteness

    constexpr bool operator==(const game_summary&) const = default;
};

struct puzzle_summary {
    uint32_t solvable = 0;
    uint32_t unsolvable = 0;
    uint32_t longest = 0; ///< the greatest distance

    constexpr bool operator==(const puzzle_summary&) const = default;
};

namespace detail {

template <class Store>
class summing : public no_work {
public:
    constexpr explicit summing(const Store& store) : store_(store) {}

    constexpr bool done() const { return next_ == store_.size(); }
    constexpr game_summary summary() const { return summary_; }

    constexpr void advance(auto& /*memory*/, uint32_t budget) {
        for (const uint32_t end = next_ + affordable(budget, 160, store_.size() - next_); next_ != end;
             ++next_) {
            const outcome result = store_.template read<game_column::outcome>(next_);
            ++(result == outcome::win    ? summary_.wins
               : result == outcome::loss ? summary_.losses
                                         : summary_.draws);
            summary_.longest = larger(summary_.longest, store_.template read<game_column::remoteness>(next_));
        }
    }

private:
    Store store_;
    game_summary summary_;
    uint32_t next_ = 0;
};

template <class Solution>
struct summing_task {
    using after = typename Solution::solved_by;
    static constexpr auto job() { return summing(store_of(Solution{})); }
};

/// A static solution's is a constant, so it reads no column at run time.
template <class Solution>
constexpr game_summary summary_of(const Solution& solved) {
    using job_type = summing<decltype(store_of(solved))>;
    if constexpr (stateless<Solution>) {
        constexpr game_summary summary = result_of<summing_task<Solution>, &job_type::summary>;
        return summary;
    } else {
        job_type work(store_of(solved));
        for (flat_memory<uint64_t> none; !work.done();) {
            work.advance(none, UINT32_MAX);
        }
        return work.summary();
    }
}

} // namespace detail
} // namespace foregone
