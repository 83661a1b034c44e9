// Asks the rules once for the moves of each position that is to be stored, and checks what they give.
#pragma once

#include <foregone/game/graph.hpp>
#include <foregone/game/numbered.hpp>

namespace foregone::detail {

/// Checks the size before any work.
template <class Game>
constexpr refusal validate_game(const Game& game, game_limits limits) {
    const int64_t positions = numbered<Game>::positions(game);
    const uint32_t most = has_start<Game> ? limits.positions : limits.nodes;
    if (positions <= 0) {
        return {error::no_positions, positions};
    }
    return positions > most ? refusal{error::too_many_positions, positions, most} : refusal{};
}

/// A job. With `Record` it writes the graph; without, it only counts.
template <class Game, bool Record>
class exploration {
    using rules = numbered<Game>;

public:
    using cell = uint64_t;
    static constexpr unsigned page_shift = 10;

    /// The game must have passed `validate_game`, and must outlive the work.
    constexpr exploration(const Game& played, const graph_layout& places)
        : game_(&played), at_(places), positions_(static_cast<uint32_t>(rules::positions(played))),
          roots_(has_start<Game> ? 1 : (rules::indexed ? positions_ : 0)),
          nodes_(rules::indexed ? 0 : positions_) {}

    [[nodiscard]] constexpr uint64_t cells() const { return at_.end; }
    [[nodiscard]] constexpr bool done() const {
        return problem_.refused() || (root_ == roots_ && next_ == nodes_);
    }
    [[nodiscard]] constexpr work_done progress() const { return {next_, positions_}; }
    [[nodiscard]] constexpr refusal problem() const { return problem_; }
    [[nodiscard]] constexpr bool runs_user_code() const { return !done(); }
    [[nodiscard]] constexpr uint32_t calls_made() const {
        return costly_game<Game> ? 0 : root_ != roots_ ? root_ : next_;
    }

    [[nodiscard]] constexpr const graph_layout& layout() const { return at_; }
    [[nodiscard]] constexpr game_limits counted() const { return {positions_, nodes_, moves_}; }
    [[nodiscard]] constexpr uint32_t most_moves() const { return most_moves_; }
    /// The position whose rules were at fault, or -1.
    [[nodiscard]] constexpr int64_t culprit() const { return culprit_; }

    /// The position that the rules are asked about next.
    template <class Memory>
    [[nodiscard]] constexpr uint32_t next_index(const Memory& memory) const {
        if (root_ != roots_) {
            return root_;
        }
        return rules::indexed ? static_cast<uint32_t>(memory[at_.found + next_]) : next_;
    }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        const uint32_t calls = moves_within(budget) / moves_per_call;
        if (root_ != roots_) {
            add_roots(memory, calls);
        } else {
            expand(memory, calls);
        }
    }

private:
    template <class Memory>
    constexpr void add_roots(Memory& memory, uint32_t calls) {
        if constexpr (has_start<Game>) {
            const int64_t start = rules::start(*game_);
            if (static_cast<uint64_t>(start) < positions_) {
                discover(memory, static_cast<uint32_t>(start));
            } else {
                fail(rules::stray(*game_, start, error::start_out_of_range), -1);
            }
            ++root_;
        } else if constexpr (rules::indexed) {
            for (; calls != 0 && root_ != roots_ && !problem_.refused(); --calls) {
                discover(memory, root_++);
            }
        }
    }

    /// Gives the position that stands for `position`, and makes it a node if it is new.
    template <class Memory>
    constexpr uint32_t discover(Memory& memory, uint32_t position) {
        if constexpr (has_canonical<Game>) {
            const int64_t chosen = rules::representative(*game_, position);
            if (static_cast<uint64_t>(chosen) >= positions_) {
                fail(rules::stray(*game_, chosen, error::canonical_out_of_range), position);
                return 0;
            }
            position = static_cast<uint32_t>(chosen);
        }
        if ((memory[at_.seen + position / 32] >> (position % 32) & 1U) == 0) {
            if (nodes_ == at_.node_room) {
                fail({error::too_many_positions, int64_t{nodes_} + 1, nodes_}, -1);
                return 0;
            }
            *memory.write(at_.seen + position / 32) |= uint64_t{1} << (position % 32);
            memory.set(at_.found + nodes_++, position);
        }
        return position;
    }

    /// The hot loop: it keeps to locals.
    template <class Memory>
    constexpr void expand(Memory& memory, uint32_t calls) {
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
                record_gain(memory, moves, (int64_t{0} + ... + points_in(how)), from);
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
            fail(rules::stray(*game_, static_cast<int64_t>(to), error::move_out_of_range), from);
        } else {
            fail({error::game_too_large, int64_t{at_.move_room} + 1, at_.move_room}, -1);
        }
    }

    template <class Memory>
    constexpr void record_gain(Memory& memory, uint32_t move, int64_t gain, uint32_t from) {
        if (gain > INT32_MAX || gain < -INT32_MAX) {
            fail({error::overflow, gain, INT32_MAX}, from);
        } else if (Record) {
            *memory.write(at_.gains + move) = static_cast<cell>(gain);
        }
    }

    /// The state of a node with no move.
    template <class Memory>
    constexpr cell final_state(Memory& memory, uint32_t node, uint32_t position) {
        const int64_t ending = rules::ending(*game_, position);
        if (rules::scored ? ending > INT32_MAX || ending < -INT32_MAX : ending > 2) {
            fail({rules::scored ? error::overflow : error::bad_ending, ending}, position);
        } else if (rules::scored) {
            *memory.write(at_.margins + node) = static_cast<cell>(ending + margin_bias);
        }
        return rules::scored ? lost_node : kind_of(static_cast<outcome>(ending));
    }

    /// Keeps the first problem.
    constexpr void fail(const refusal& problem, int64_t position) {
        if (!problem_.refused()) {
            problem_ = problem;
            culprit_ = position;
        }
    }

    const Game* game_;
    graph_layout at_;
    uint32_t positions_;
    uint32_t roots_;
    uint32_t nodes_;
    uint32_t root_ = 0;
    uint32_t next_ = 0;
    uint32_t moves_ = 0;
    uint32_t most_moves_ = 0;
    refusal problem_;
    int64_t culprit_ = -1;
};

} // namespace foregone::detail
