// Finds the positions in which a perfect player can have to move: it takes either side from the start, makes
// its solution's moves, and meets every reply. In a puzzle or with chance, it takes all with a best move.
#pragma once

#include <foregone/games/own/rules/move_rules.hpp>
#include <foregone/games/own/strategy/retrieval.hpp>

namespace foregone::detail {

/// A job over a solution's store. Its memory has, for each stored position: room in the player's queue and in
/// the opponent's, room for the place of a move, and a mark for each queue. Choices overwrite the first
/// queue.
template <class Game, class Store>
class strategy_walk {
    using rules = numbered<Game>;
    using number = typename rules::number;

public:
    using cell = uint64_t;
    static constexpr job_traits traits{
        .can_fail = true, .runs_user_code = true, .samples_calls = true, .page_shift = 8};

    constexpr explicit strategy_walk(const Store& store) : store_(store) {}

    constexpr uint64_t cells() const { return uint64_t{size_} * 3 + size_ / 32 + 1; }
    constexpr bool done() const {
        return rules::answers_everywhere ? taken_[0] == size_
                                         : problem_.refused() || (queued_[0] != 0 && !waits(0) && !waits(1));
    }
    constexpr work_done progress() const { return {0, 1}; }
    constexpr refusal problem() const { return problem_; }
    constexpr uint32_t choices() const { return choices_; }

    constexpr user_call next_call(const auto& memory) const {
        const uint32_t side = waits(0) ? 0 : 1;
        return {
            static_cast<int64_t>(rules::answers_everywhere ? taken_[0] : memory[side * size_ + taken_[side]]),
            costly_game<Game> ? 0 : taken_[0] + taken_[1]};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget)
        requires rules::answers_everywhere
    {
        for (uint32_t left = moves_within(budget); left != 0 && !done(); spend(left, 4 * moves_per_call)) {
            const uint32_t slot = taken_[0]++;
            const number from = store_.template read<game_column::position>(slot);
            bool chooses = false;
            if constexpr (rules::chance) {
                list_moves(store_.game(), from, [&](const listed_move<Game>& /*each*/) {
                    chooses = true;
                    spend(left, 3);
                });
            } else {
                chooses = store_.template read<game_column::outcome>(slot) == outcome::win;
            }
            if (chooses && !rules::is_goal(store_.game(), from)) {
                choose(memory, from, store_.template read<game_column::move>(slot));
            }
        }
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget)
        requires(!rules::answers_everywhere)
    {
        const Game& game = store_.game();
        if (queued_[0] == 0) {
            enqueue(memory, 0, static_cast<number>(rules::start(game).number));
            enqueue(memory, 1, static_cast<number>(rules::start(game).number));
        }
        // Finding a slot costs as much as two calls.
        for (uint32_t left = moves_within(budget); left != 0 && !done(); spend(left, 3 * moves_per_call)) {
            const uint32_t side = waits(0) ? 0 : 1;
            const auto from = static_cast<number>(memory[side * size_ + taken_[side]++]);
            const uint32_t best =
                side == 0 ? store_.template read<game_column::move>(store_.slot_of(from)) : 0;
            list_moves(game, from, [&](const listed_move<Game>& each) {
                if (side == 0 && each.place != best) {
                    return spend(left, 2);
                }
                enqueue(memory, each.same_player ? side : 1 - side, each.to);
                spend(left, 3 * moves_per_call);
                if (side == 0) {
                    choose(memory, from, best);
                }
            });
        }
    }

    template <class Memory>
    struct choice_source {
        const Memory* memory;
        uint32_t places;

        constexpr keyed_value operator()(uint32_t i) const {
            return {(*memory)[i], static_cast<uint32_t>((*memory)[places + i])};
        }
    };

    /// Once it is done: the job that stores its choices.
    template <class Memory>
    constexpr retrieval_builder<choice_source<Memory>> storing(const Memory& memory) const {
        return {{&memory, 2 * size_}, choices_, largest_place_};
    }

private:
    constexpr bool waits(uint32_t side) const { return taken_[side] != queued_[side]; }

    constexpr void choose(auto& memory, number from, uint32_t place) {
        memory.set(choices_, from);
        memory.set(2 * size_ + choices_++, place);
        largest_place_ = larger(largest_place_, place);
    }

    constexpr void enqueue(auto& memory, uint32_t side, number position) {
        const position_code stored = rules::representative(store_.game(), position);
        const uint32_t slot = stored.valid ? store_.slot_of(static_cast<number>(stored.number)) : no_slot;
        if (slot == no_slot) {
            problem_ = {error::not_a_symmetry, static_cast<int64_t>(position)};
            return;
        }
        const uint64_t marks = memory[3 * size_ + slot / 32];
        if (const uint64_t mark = uint64_t{1} << (slot % 32 * 2 + side); (marks & mark) == 0) {
            memory.set(3 * size_ + slot / 32, marks | mark);
            memory.set(side * size_ + queued_[side]++, stored.number);
        }
    }

    Store store_;
    uint32_t size_ = store_.size();
    uint32_t queued_[2]{}; ///< side 0 is the player's
    uint32_t taken_[2]{};
    uint32_t choices_ = 0;
    uint32_t largest_place_ = 0;
    refusal problem_;
};

} // namespace foregone::detail
