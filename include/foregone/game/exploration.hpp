// Asks the rules once for the moves of each position that is to be stored, and checks what they give.
#pragma once

#include <foregone/game/graph.hpp>

namespace foregone::detail {

/// A job. With `Record` it writes the graph; without, it only counts.
template <class Game, bool Record>
class exploration {
    using rules = numbered<Game>;

public:
    using cell = uint64_t;
    static constexpr job_traits traits{
        .can_fail = true, .runs_user_code = true, .samples_calls = true, .page_shift = 10};

    /// The game must have passed `validate_game`, and must outlive the work.
    constexpr exploration(const Game& played, const graph_places& places) : game_(&played), at_(places) {}

    constexpr uint64_t cells() const { return at_.end; }
    constexpr bool done() const { return problem_.refused() || (root_ == roots_ && next_ == nodes_); }
    constexpr work_done progress() const { return {next_, positions_}; }
    constexpr refusal problem() const { return problem_; }
    constexpr const graph_places& places() const { return at_; }
    constexpr game_limits counted() const { return {positions_, nodes_, moves_}; }
    constexpr uint32_t most_moves() const { return most_moves_; }

    constexpr user_call next_call(const auto& memory) const {
        const uint32_t made = root_ != roots_ ? root_ : next_;
        return {rules::indexed && root_ == roots_ ? static_cast<uint32_t>(memory[at_.found + next_]) : made,
                costly_game<Game> ? 0 : made, !done()};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        const uint32_t calls = moves_within(budget) / moves_per_call;
        return root_ != roots_ ? add_roots(memory, calls) : expand(memory, calls);
    }

private:
    constexpr void add_roots(auto& memory, uint32_t calls) {
        if constexpr (has_start<Game>) {
            const int64_t start = rules::start(*game_);
            if (static_cast<uint64_t>(start) < positions_) {
                discover(memory, static_cast<uint32_t>(start));
            } else {
                fail(rules::not_a_position(*game_, start, error::start_out_of_range));
            }
            ++root_;
        } else if constexpr (rules::indexed) {
            for (; calls != 0 && root_ != roots_ && !problem_.refused(); --calls) {
                discover(memory, root_++);
            }
        }
    }

    /// Gives the position that stands for `position`, and makes it a node if it is new.
    constexpr uint32_t discover(auto& memory, uint32_t position) {
        if constexpr (has_canonical<Game>) {
            const int64_t chosen = rules::representative(*game_, position);
            if (static_cast<uint64_t>(chosen) >= positions_) {
                fail(rules::not_a_position(*game_, chosen, error::canonical_out_of_range, position));
                return 0;
            }
            position = static_cast<uint32_t>(chosen);
        }
        if ((memory[at_.seen + position / 32] >> (position % 32) & 1U) == 0) {
            if (nodes_ == at_.node_room) {
                fail({error::too_many_positions, int64_t{nodes_} + 1, nodes_});
                return 0;
            }
            *memory.write(at_.seen + position / 32) |= uint64_t{1} << (position % 32);
            memory.set(at_.found + nodes_++, position);
        }
        return position;
    }

    /// The hot loop: it keeps to locals.
    constexpr void expand(auto& memory, uint32_t calls) {
        const Game& game = *game_;
        const uint64_t positions = positions_;
        uint32_t node = next_;
        uint32_t from = 0;
        uint32_t moves = moves_;
        const uint32_t move_room = at_.move_room;
        const uint32_t first_move = at_.moves;
        const auto visit = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
            static_assert(is_sound_move<Game, To, How...>());
            if (static_cast<uint64_t>(to) >= positions || moves == move_room) {
                return refuse_move(static_cast<uint64_t>(to), from);
            }
            if constexpr (rules::scored) {
                record_gain(memory, moves, (int64_t{0} + ... + how.value), from);
            }
            if constexpr (Record) {
                memory.set(first_move + moves++,
                           (moves_again<How...> ? again_flag : 0) | uint64_t{node} << 32U |
                               (rules::indexed ? discover(memory, static_cast<uint32_t>(to))
                                               : static_cast<uint32_t>(to)));
            } else if (++moves; rules::indexed) {
                discover(memory, static_cast<uint32_t>(to));
            }
        };
        // Each move costs a little, and a whole call more if it goes through `canonical`.
        const uint64_t per_move = has_canonical<Game> ? moves_per_call : 1;
        const uint64_t stop = (uint64_t{calls} + node) * moves_per_call + moves * per_move;
        while (node != nodes_ && uint64_t{node} * moves_per_call + moves * per_move < stop &&
               problem_.cause == error::none) {
            const uint32_t before = moves;
            rules::moves(game, from = rules::indexed ? static_cast<uint32_t>(memory[at_.found + node]) : node,
                         visit);
            if constexpr (Record) {
                memory.set(node,
                           moves != before ? (moves - before) * one_count : final_state(memory, node, from));
            } else {
                most_moves_ = larger(most_moves_, moves - before);
            }
            ++node;
        }
        next_ = node;
        moves_ = moves;
    }

    constexpr void refuse_move(uint64_t to, uint32_t from) {
        if (to >= positions_) {
            fail(rules::not_a_position(*game_, static_cast<int64_t>(to), error::move_out_of_range, from));
        } else {
            fail({error::game_too_large, int64_t{at_.move_room} + 1, at_.move_room});
        }
    }

    constexpr void record_gain(auto& memory, uint32_t move, int64_t gain, uint32_t from) {
        if (gain > INT32_MAX || gain < -INT32_MAX) {
            fail({error::overflow, gain, INT32_MAX, from});
        } else if (Record) {
            *memory.write(at_.gains + move) = static_cast<cell>(gain);
        }
    }

    /// The state of a node with no move.
    constexpr cell final_state(auto& memory, uint32_t node, uint32_t position) {
        const int64_t ending = rules::ending(*game_, position);
        if (rules::scored ? ending > INT32_MAX || ending < -INT32_MAX : ending > 2) {
            fail({rules::scored ? error::overflow : error::bad_ending, ending, 0, position});
        } else if (rules::scored) {
            *memory.write(at_.margins + node) = static_cast<cell>(ending + margin_bias);
        }
        return rules::scored ? lost_node : kind_of(static_cast<outcome>(ending));
    }

    constexpr void fail(const refusal& problem) { problem_ = either(problem_, problem); }

    const Game* game_;
    graph_places at_;
    uint32_t positions_ = static_cast<uint32_t>(rules::positions(*game_));
    uint32_t roots_ = has_start<Game> ? 1 : (rules::indexed ? positions_ : 0);
    uint32_t nodes_ = rules::indexed ? 0 : positions_;
    uint32_t root_ = 0;
    uint32_t next_ = 0;
    uint32_t moves_ = 0;
    uint32_t most_moves_ = 0;
    refusal problem_;
};

} // namespace foregone::detail
