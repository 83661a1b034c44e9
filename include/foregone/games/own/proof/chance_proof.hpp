// Checks the solution of a game with chance against its rules, with none of the solver's code.
//
// The solution claims a chance that each player can be sure of. Where play is over, neither may pass what the
// ending gives. Elsewhere each is 0, or strictly below its mean after a move: some move for the mover, and
// every move for the opponent. A player who makes such moves sees that bound rise on average, which cannot go
// on for ever, and so wins at least that often. The two must leave a gap of under 10^-9, and the stored
// chance must be within 1/65,536 of all of it. The stored move's mean may fall short by the widest gap, but
// one of its outcomes must raise the bound, so that it never goes round in circles. Sums are exact, and
// nothing is divided.
#pragma once

#include <foregone/base/result.hpp>
#include <foregone/check/checker.hpp>
#include <foregone/games/own/proof/proof_list.hpp>
#include <foregone/games/own/rules/move_rules.hpp>

namespace foregone::detail {

template <class Solution>
class chance_proof {
    using game_type = typename Solution::game_type;
    using rules = numbered<game_type>;
    using number = typename rules::number;

public:
    using report_type = report<int64_t, int64_t>;
    static constexpr proof_traits traits{.takes_range = false,
                                         .uses_memory = true,
                                         .runs_user_code = true,
                                         .paces_itself = true,
                                         .page_shift = 10};

    constexpr chance_proof(const Solution& solution, own_rules /*oracle*/, const index_span& /*span*/)
        : solution_(&solution), claims_(&solution) {}

    constexpr refusal problem() const { return validate_game(claims_.game(), most_proved); }
    constexpr uint64_t cells() const { return met_.end(); }
    constexpr uint64_t steps() const {
        return has_start<game_type> ? larger<uint32_t>(met_.size(), 1) : claims_.last + 1;
    }

    constexpr user_call next_call(uint64_t step) const {
        return {saturated(step), costly_game<game_type> ? 0 : step};
    }

    constexpr uint64_t check_from(job_memory auto& memory, uint64_t step, uint32_t budget, auto& found) {
        if constexpr (has_start<game_type>) {
            if (const position_code start = rules::start(claims_.game()); step == 0) {
                start.valid ? cell_for(memory, static_cast<number>(start.number), found) != no_slot
                            : found.fail(error::start_out_of_range, start.number);
            }
        }
        for (int64_t left = moves_within(budget); left > 0 && step != steps() && found.ok; ++step) {
            const uint32_t known = met_.size();
            const uint64_t position =
                has_start<game_type> ? met_.position(memory, static_cast<uint32_t>(step)) : step;
            left -= check_position(memory, static_cast<number>(position), found);
            left -= int64_t{met_.size() - known} * 3 * moves_per_call;
        }
        return step;
    }

private:
    /// A sum of odds times the distance of a chance above `bound`, in two parts that cannot overflow.
    struct surplus {
        int64_t high = 0;
        int64_t low = 0;

        constexpr void add(int64_t weight, uint64_t chance, uint64_t bound) {
            const auto distance = static_cast<int64_t>(chance - bound);
            high += weight * (distance >> 30);
            low += weight * (distance & 0x3FFF'FFFF);
        }

        constexpr bool is_positive() const { return high + ((low - 1) >> 30) >= 0; }
    };

    /// The cell of a position's bound for the mover, which the opponent's and the stored move follow;
    /// `no_slot` after failing.
    constexpr uint32_t cell_for(auto& memory, number position, auto& found) {
        const uint32_t known = met_.size();
        const uint32_t cell = met_.include(memory, position);
        if (cell == no_slot) {
            found.fail(error::too_many_positions, position, int64_t{known} + 1, known);
        } else if (met_.size() != known) {
            load(memory, cell, position, found);
        }
        return found.ok ? cell : no_slot;
    }

    constexpr bool load(auto& memory, uint32_t cell, number position, auto& found) const {
        const position_code stored = rules::representative(claims_.game(), position);
        const uint32_t slot =
            stored.valid ? claims_.store.slot_of(static_cast<number>(stored.number)) : no_slot;
        if (slot == no_slot) {
            return found.fail(has_canonical<game_type> ? error::not_a_symmetry : error::not_stored, position);
        }
        const chance_bounds said = claims_.store.bounds(slot);
        if (said.mover > certainty || said.opponent > certainty - said.mover ||
            said.mover + said.opponent < certainty - widest_gap) {
            return found.fail(error::wrong_bounds, position);
        }
        memory.set(cell, said.mover);
        memory.set(cell + 1, said.opponent);
        memory.set(cell + 2, claims_.store.template read<game_column::move>(slot));
        // In 2^40ths of a stored part, rounded outwards.
        const uint64_t lowest = (said.mover >> 18U) * stored_certainty;
        const uint64_t highest = ((certainty >> 18U) - (said.opponent >> 18U)) * stored_certainty;
        const uint64_t tolerance = uint64_t{stored_certainty} << 24U;
        const uint64_t chance = claims_.store.template read<game_column::chance>(slot);
        return (chance <= stored_certainty && chance << 40U <= lowest + tolerance &&
                (chance << 40U) + tolerance >= highest) ||
               found.fail(error::wrong_value, position, static_cast<int64_t>(chance),
                          static_cast<int64_t>(((lowest >> 39U) + 1) / 2));
    }

    /// Gives what it cost, in moves.
    constexpr int64_t check_position(auto& memory, number position, auto& found) {
        const game_type& game = claims_.game();
        const uint32_t own = cell_for(memory, position, found);
        if (own == no_slot) {
            return 0;
        }
        const uint64_t mover = memory[own];
        const uint64_t opponent = memory[own + 1];
        const int64_t wanted =
            has_canonical<game_type> ? label_given(position, found) : static_cast<int64_t>(memory[own + 2]);
        int64_t outcomes = 0;
        int64_t name = 0;
        int64_t total = 0;
        bool rises = false;
        surplus gained;
        surplus conceded;
        bool some_serves = false;
        bool chosen_serves = false;
        bool all_concede = true;
        const auto close_move = [&] {
            some_serves = some_serves || mover == 0 || gained.is_positive();
            gained.add(total, widest_gap, 0);
            chosen_serves =
                chosen_serves || (name == wanted && (mover == 0 || (rises && gained.is_positive())));
            all_concede = all_concede && (opponent == 0 || conceded.is_positive());
            gained = conceded = {};
            total = 0;
            rises = false;
        };
        const auto visit = [&](const listed_outcome<game_type>& each) {
            if (outcomes++ != 0 && each.opens) {
                close_move();
            }
            name = has_canonical<game_type> ? each.label : each.place;
            if (!each.sound) {
                found.fail(label_problem(game, position).cause, position, each.odds);
            } else if (const uint32_t next = cell_for(memory, each.to, found); next != no_slot) {
                const uint64_t after = memory[next + (each.same_player ? 0 : 1)];
                rises = rises || after > mover;
                total += each.odds;
                gained.add(each.odds, after, mover);
                conceded.add(each.odds, memory[next + (each.same_player ? 1 : 0)], opponent);
            }
        };
        if (!list_moves(game, position, visit)) {
            found.fail(rules::not_a_position(game, 0, error::move_out_of_range).cause, position);
        } else if (outcomes == 0 || rules::is_goal(game, position)) {
            check_ending(position, {mover, opponent}, found);
        } else if (close_move(); !some_serves || !all_concede) {
            found.fail(error::wrong_bounds, position);
        } else if (!chosen_serves) {
            found.fail(error::wrong_move, position, wanted);
        }
        return has_canonical<game_type> ? (8 + 3 * outcomes) * moves_per_call
                                        : 2 * moves_per_call + 8 * outcomes;
    }

    /// With a symmetry the solver saw one orientation, and a caller is told the move of another; -1 if none.
    constexpr int64_t label_given(number position, auto& found) const {
        if (const refusal problem = label_problem(claims_.game(), position); problem.refused()) {
            found.fail(problem.cause, position, problem.number);
        }
        const result<uint32_t> chosen = solution_->best_label(rules::numbering::decode(position));
        return chosen.has_value() ? int64_t{chosen.value()} : -1;
    }

    constexpr void check_ending(number position, chance_bounds said, auto& found) const {
        const int64_t ending = rules::ending(claims_.game(), position);
        const uint64_t chance = ending == 2 ? certainty / 2 : ending == 1 ? certainty : 0;
        if (ending > 2) {
            found.fail(error::bad_ending, position, ending);
        } else if (said.mover > chance || said.opponent > certainty - chance) {
            found.fail(error::wrong_bounds, position);
        }
    }

    const Solution* solution_;
    typename Solution::claims claims_;
    position_list met_{0, 3, claims_.reach()};
};

} // namespace foregone::detail
