// Checks a strategy by playing it, on both sides and against every reply. The solution behind it is proved
// first; then each move that the strategy makes must be legal, and as good as that solution says any can be.
#pragma once

#include <foregone/games/own/proof/claims.hpp>

namespace foregone::detail {

template <class Strategy>
    requires requires(const Strategy& strategy) {
        solution_behind(strategy);
        requires !numbered<typename Strategy::game_type>::answers_everywhere;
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
    constexpr uint64_t cells() const { return met_[1].end(); }
    constexpr uint64_t steps() const { return values_.steps() + 1 + met_[0].size() + met_[1].size(); }

    constexpr user_call next_call(uint64_t step) const {
        return values_.next_call(step < values_.steps() ? step : step - values_.steps());
    }

    constexpr uint64_t check_from(job_memory auto& memory, uint64_t step, uint32_t budget, auto& found) {
        if (step < values_.steps()) {
            return values_.check_from(memory, step, budget, found);
        }
        if (step == values_.steps()) {
            meet(memory, 0, rules::start(claims_.game()).number, found);
            meet(memory, 1, rules::start(claims_.game()).number, found);
            return step + 1;
        }
        for (int64_t left = moves_within(budget); left > 0 && step != steps() && found.ok; ++step) {
            const uint32_t side = played_[0] != met_[0].size() ? 0 : 1;
            const auto from = static_cast<number>(met_[side].position(memory, played_[side]++));
            left -= side == 0 ? own_move(memory, from, found) : every_reply(memory, from, found);
        }
        return step;
    }

private:
    /// Side 0 is the strategy's.
    constexpr void meet(auto& memory, uint32_t side, uint64_t position, auto& found) {
        if (met_[side].include(memory, position) == no_slot) {
            found.fail(error::too_many_positions, position);
        }
    }

    // These two give what they cost, in moves.
    constexpr int64_t every_reply(auto& memory, number from, auto& found) {
        int64_t cost = moves_per_call;
        list_moves(claims_.game(), from, [&](const listed_move<game_type>& each) {
            meet(memory, each.same_player ? 1 : 0, each.to, found);
            cost += 6;
        });
        return cost;
    }

    constexpr int64_t own_move(auto& memory, number from, auto& found) {
        const auto said = strategy_->best_option(rules::numbering::decode(from));
        const auto told = said.value_or({});
        const uint64_t to = rules::numbering::encode(told.move).number;
        int64_t listed = 0;
        bool legal = false;
        list_moves(claims_.game(), from, [&](const listed_move<game_type>& each) {
            legal = legal || (said.has_value() && each.to == to && each.label == told.label &&
                              each.gain == told.points && each.same_player == told.again);
            ++listed;
        });
        if (legal && is_best(from, static_cast<number>(to), told)) {
            meet(memory, told.again ? 0 : 1, to, found);
        } else if (listed != 0 || said.has_value()) {
            found.fail(error::wrong_move, from, told.label);
        }
        return (has_canonical<game_type> ? 12 + listed : 8) * moves_per_call + 4 * listed;
    }

    constexpr bool is_best(number from, number to, const auto& told) const {
        claim before;
        claim after;
        claims_.read(from, before);
        claims_.read(to, after);
        if constexpr (rules::scored) {
            return before.value == told.points + (told.again ? after.value : -after.value);
        } else {
            const auto later = static_cast<outcome>(after.value);
            return same_value(told.again ? later : opposite(later), before.value) &&
                   (later == outcome::draw || after.remoteness + 1 == before.remoteness);
        }
    }

    /// A strategy meets few of a game's positions.
    constexpr position_list list_after(uint64_t cells) const {
        return {static_cast<uint32_t>(cells),
                0,
                {smaller<uint32_t>(claims_.reach().most, 100'000'000), claims_.reach().likely / 8}};
    }

    const Strategy* strategy_;
    typename solution_type::claims claims_;
    proof<solution_type, own_rules> values_;
    position_list met_[2]{list_after(values_.cells()), list_after(list_after(values_.cells()).end())};
    uint32_t played_[2]{};
};

} // namespace foregone::detail
