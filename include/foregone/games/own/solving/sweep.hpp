// Many games are numbered so that every move goes up, or every move goes down. One sweep against that
// direction solves them with no graph. It gives up at the first move that goes elsewhere, at any mistake, and
// where a number outgrows its field; retrograde analysis then takes over, and gives the same states.
#pragma once

#include <foregone/games/own/solving/states.hpp>

namespace foregone::detail {

/// A cell holds, from the top: a rank, the number of moves that the rules list before the best one, and the
/// node's state. The lowest rank is the best to move to: a loss in r plies has rank 1 + r, a draw the middle
/// rank, and a win the mirror image of a loss's.
template <class Game>
class sweep {
    using rules = numbered<Game>;

public:
    constexpr explicit sweep(const Game& played) : game_(&played) {}

    constexpr bool solved() const { return swept_ == positions_; }
    constexpr bool done() const { return directions_left_ == 0 || solved(); }
    constexpr uint32_t swept() const { return swept_; }
    constexpr uint32_t most_swept() const { return most_swept_; }
    constexpr uint32_t next_position() const { return moves_go_up() ? positions_ - 1 - swept_ : swept_; }

    static constexpr auto choice_in(uint64_t cell) { return static_cast<uint32_t>(cell >> 32U) % choices; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        moves_go_up() ? run<true>(memory, moves_within(budget)) : run<false>(memory, moves_within(budget));
    }

private:
    static constexpr uint32_t choices = 1'024;
    static constexpr unsigned rank_shift = 42;
    static constexpr uint64_t middle = uint64_t{1} << 20U;
    static constexpr uint64_t top = 2 * middle;
    static constexpr uint64_t give_up = 0; ///< as a rank and as a cell

    constexpr bool moves_go_up() const { return directions_left_ == 2; }

    /// Constant evaluation pays for each operation and conversion, so this keeps to few.
    template <bool Up, class Memory>
    constexpr void run(Memory& memory, uint32_t allowed) {
        const Game& game = *game_;
        const uint32_t positions = positions_;
        uint32_t node = next_position();
        uint64_t best = top;
        uint32_t listed = 0;
        uint32_t choice = 0;
        label_watch labels;
        const auto visit = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
            static_assert(is_sound_move<Game, To, How...>());
            using number = conditional<same_as<To, uint32_t>, uint32_t, uint64_t>;
            // Going up, a node that is not yet swept is still 0. Going down, it may be left from that try.
            uint64_t rank = static_cast<number>(to) < (Up ? positions : node)
                                ? memory[static_cast<uint32_t>(to)] >> rank_shift
                                : give_up;
            if constexpr (moves_again<How...>) {
                rank = (top - rank) % top;
            }
            if constexpr (has_label<How...> && !has_odds<How...>) {
                labels.note((... + label_in(how)));
            }
            if (rank < best) {
                best = rank;
                choice = listed;
            }
            ++listed;
        };
        const uint32_t end = Up ? UINT32_MAX : positions_;
        for (uint32_t spent = 0; spent < allowed && node != end; Up ? --node : ++node) {
            const int field = rules::moves(game, node, visit);
            const uint64_t cell =
                listed == 0 ? final_cell(rules::ending(game, node)) : cell_before(best, choice);
            if (cell == give_up || (has_struct_positions<Game> && field != no_field) ||
                (labels.count != 0 && !labels.clears(listed) && label_problem(game, node).refused())) {
                --directions_left_;
                swept_ = 0;
                return;
            }
            memory.set(node, cell);
            spent += moves_per_call + listed;
            best = top;
            listed = 0;
        }
        swept_ = Up ? positions_ - 1 - node : node;
        most_swept_ = larger(most_swept_, swept_);
    }

    static constexpr uint64_t cell_of(uint64_t rank) {
        return rank << rank_shift | (rank < middle   ? (rank - 1) * one_count + lost_node
                                     : rank > middle ? (top - 1 - rank) * one_count + won_node
                                                     : open_node);
    }

    static constexpr uint64_t cell_before(uint64_t best, uint32_t choice) {
        const uint64_t rank = best < middle ? top - best - 1 : best > middle ? top - best + 1 : middle;
        return best == give_up || choice >= choices || (rank == middle && best != middle)
                   ? give_up
                   : cell_of(rank) | uint64_t{choice} << 32U;
    }

    static constexpr uint64_t final_cell(int64_t ending) {
        return ending > 2 ? give_up : cell_of(ending == 0 ? 1 : ending == 1 ? top - 1 : middle);
    }

    const Game* game_;
    uint32_t positions_ = rules::indexed ? 1 : static_cast<uint32_t>(rules::last(*game_) + 1);
    uint32_t directions_left_ = rules::indexed || rules::scored || rules::puzzle || rules::chance ? 0 : 2;
    uint32_t swept_ = 0;
    uint32_t most_swept_ = 0; ///< so that progress never falls
};

} // namespace foregone::detail
