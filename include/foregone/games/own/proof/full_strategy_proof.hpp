// Checks a strategy that answers everywhere: a puzzle's, or that of a game with chance. The solution behind
// it is proved first; then at every legal position, in every orientation, it must make that solution's move.
#pragma once

#include <foregone/games/own/proof/claims.hpp>

namespace foregone::detail {

template <class Strategy>
    requires requires(const Strategy& strategy) {
        solution_behind(strategy);
        requires numbered<typename Strategy::game_type>::answers_everywhere;
    }
struct proof<Strategy, own_rules> {
    using solution_type = typename Strategy::solution_type;
    using game_type = typename Strategy::game_type;
    using rules = numbered<game_type>;
    using number = typename rules::number;
    using report_type = report<int64_t, int64_t>;
    static constexpr proof_traits traits = proof<solution_type, own_rules>::traits;

    constexpr proof(const Strategy& strategy, own_rules oracle, const index_span& span)
        : strategy_(&strategy), claims_(&solution_behind(strategy)),
          values_(solution_behind(strategy), oracle, span) {}

    constexpr refusal problem() const { return values_.problem(); }
    constexpr uint64_t cells() const { return met_.end(); }
    constexpr uint64_t steps() const {
        return values_.steps() + (has_start<game_type> ? larger<uint32_t>(met_.size(), 1) : claims_.last + 1);
    }

    constexpr user_call next_call(uint64_t step) const {
        return values_.next_call(step < values_.steps() ? step : step - values_.steps());
    }

    constexpr uint64_t check_from(job_memory auto& memory, uint64_t step, uint32_t budget, auto& found) {
        if (step < values_.steps()) {
            return values_.check_from(memory, step, budget, found);
        }
        int64_t left = moves_within(budget);
        const auto meet = [&](uint64_t position) {
            if (has_start<game_type> && met_.include(memory, position) == no_slot) {
                found.fail(error::too_many_positions, position);
            }
        };
        if constexpr (has_start<game_type>) {
            meet(rules::start(claims_.game()).number);
        }
        for (; left > 0 && step != steps() && found.ok; ++step, left -= 12 * moves_per_call) {
            const auto place = static_cast<uint32_t>(step - values_.steps());
            const auto from =
                static_cast<number>(has_start<game_type> ? met_.position(memory, place) : place);
            list_moves(claims_.game(), from, [&](const listed_move<game_type>& each) {
                meet(each.to);
                left -= has_canonical<game_type> ? 4 * moves_per_call : 10;
            });
            check_move(from, found);
        }
        return step;
    }

private:
    constexpr void check_move(number from, auto& found) const {
        const solution_type& solved = solution_behind(*strategy_);
        const auto at = rules::numbering::decode(from);
        const result<uint32_t> said = strategy_->best_label(at);
        const result<uint32_t> due = solved.best_label(at);
        bool right = said.error() == due.error() && said.value_or(0) == due.value_or(0);
        // A puzzle's proof has seen the move of only one orientation.
        if constexpr (!rules::chance && has_canonical<game_type>) {
            right = right &&
                    (due.has_value() ? solved.distance(strategy_->best_move(at).value()).value_or(no_slot) <
                                           solved.distance(at).value()
                                     : due.error() == error::game_over);
        }
        if (!right && due.error() != error::no_goal) {
            found.fail(error::wrong_move, from, said.value_or(0));
        }
    }

    const Strategy* strategy_;
    typename solution_type::claims claims_;
    proof<solution_type, own_rules> values_;
    position_list met_{static_cast<uint32_t>(values_.cells()), 0,
                       has_start<game_type> ? list_size{smaller<uint32_t>(claims_.reach().most, 100'000'000),
                                                        claims_.reach().likely}
                                            : list_size{}};
};

} // namespace foregone::detail
