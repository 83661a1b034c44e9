// Solves a game that has no cycles with no move graph: a position is settled once all its moves are. It gives
// up at a cycle or a mistake in the rules; the graph's solver then takes over, and names the mistake.
// Memory holds the table of states and then a stack, and grows as they do.
#pragma once

#include <foregone/games/own/solving/state_table.hpp>

namespace foregone::detail {

template <class Game>
class depth_first {
    using rules = numbered<Game>;
    using number = typename rules::number;
    static constexpr bool keyed = rules::indexed;

public:
    using cell = uint64_t;
    using table_type = conditional<keyed, keyed_states, direct_states>;
    static constexpr job_traits traits{
        .can_fail = true, .runs_user_code = true, .samples_calls = true, .page_shift = 7, .grows = true};

    /// The game must have passed `validate_game`, and must outlive the work.
    constexpr explicit depth_first(const Game& played) : game_(&played) {
        if constexpr (keyed) {
            // A score takes a whole cell. Keys of up to 56 bits leave a byte, enough for a game of 63 plies.
            table_.hashed.state_bits = rules::scored ? 0 : last_ <= UINT32_MAX ? 32 : 8;
        } else {
            table_.count = static_cast<uint32_t>(last_ + 1);
        }
    }

    constexpr uint64_t cells() const { return larger(most_cells_, table_.cells() + stack_room_); }
    constexpr bool done() const { return step_ >= step::solved; }
    constexpr bool solved() const { return step_ == step::solved; }
    constexpr refusal problem() const { return problem_; }
    constexpr game_count counted() const { return count_; }
    constexpr const table_type& table() const { return table_; }

    static constexpr int64_t margin_in(uint64_t state) { return static_cast<int64_t>(state >> 32U) - half; }

    /// With a start, the total is not known.
    constexpr work_done progress() const {
        return {count_.nodes, has_start<Game> ? uint64_t{count_.nodes} + (uint32_t{1} << 21U) : last_ + 1};
    }

    constexpr user_call next_call(const auto& memory) const {
        const uint64_t position =
            top_ != 0 ? memory[table_.cells() + top_ - (top_ == frame_ ? 4 : 2)] : root_;
        return {static_cast<int64_t>(position), costly_game<Game> ? 0 : count_.nodes, step_ == step::search};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (step_ == step::search) {
            for (work_left_ = moves_within(budget); work_left_ > 0 && step_ == step::search;) {
                top_ != frame_ ? follow_move(memory) : top_ != 0 ? leave(memory) : add_root(memory);
            }
        } else if (step_ == step::extended) {
            step_ = step::search;
        } else if constexpr (keyed) {
            rearrange(memory, game_budget(budget));
        }
    }

private:
    // The stack holds a pair of cells for each move that waits: its position, then its gain (32 bits) over
    // these. A move that is followed to a new position becomes a frame by two more: the best found so far,
    // and the frame below over the position's place in the table.
    static constexpr uint64_t same_player = 1;
    static constexpr uint64_t lists_more = 2;  ///< some of the frame's moves were left off the stack
    static constexpr uint64_t one_listing = 4; ///< counts how often they were listed

    /// A frame stacks this many moves at first and twice as many each time after, so that positions with many
    /// moves keep the stack and the calls few.
    static constexpr uint32_t first_quota = 16;

    static constexpr uint64_t on_path = 3;
    static constexpr uint64_t drawn = one_count + open_node;
    // The best so far orders results: a loss is its state, and a win is `best_win` less its state.
    static constexpr uint64_t best_draw = uint64_t{1} << 32U;
    static constexpr uint64_t best_win = uint64_t{1} << 34U;
    static constexpr int64_t half = int64_t{1} << 31U; ///< added to a margin, which tops a scored state

    /// A step that needs more cells ends its slice, so that the driver can add them.
    enum class step : uint8_t { search, extended, move_stack, rehash, clear, solved, given_up };

    constexpr void add_root(auto& memory) {
        if (root_ == (has_start<Game> ? 1 : last_ + 1)) {
            step_ = step::solved;
            return;
        }
        position_code root{root_++};
        if constexpr (has_start<Game>) {
            root = rules::start(*game_);
        }
        root = root.valid ? rules::representative(*game_, static_cast<number>(root.number)) : root;
        step_ = root.valid ? step_ : step::given_up;
        work_left_ -= has_canonical<Game> ? moves_per_call : 1;
        memory.set(table_.cells(), root.number);
        memory.set(table_.cells() + 1, 0);
        top_ = 2;
    }

    constexpr void follow_move(auto& memory) {
        const uint32_t move = table_.cells() + top_ - 2;
        const uint64_t position = memory[move];
        const uint32_t at = table_.find(memory, position);
        work_left_ -= 4;
        if (const uint64_t state = table_.state_at(memory, at); state != 0) {
            return pass_down(memory, state);
        }
        if (!has_stack_for(2 + 2 * first_quota) || !has_entry_at(at)) {
            return;
        }
        if (!table_.put(memory, at, position, on_path)) {
            return widen();
        }
        ++count_.nodes;
        count_.largest = larger(count_.largest, position);
        memory.set(move + 2, 0);
        memory.set(move + 3, uint64_t{frame_} << 32U | at);
        frame_ = top_ += 2;
        const uint32_t listed = stack_moves(memory, first_quota);
        count_.most_moves = larger(count_.most_moves, listed);
        if (listed > run_time_game.moves - count_.moves) {
            stop({error::game_too_large, int64_t{run_time_game.moves} + 1, run_time_game.moves});
        }
        count_.moves += listed;
    }

    /// Lists the top frame's moves, and gives their count. The first few go on the stack unseen, so that
    /// their entries are fetched side by side; the rest only if they lead to something unsettled.
    constexpr uint32_t stack_moves(auto& memory, uint32_t quota) {
        const Game& game = *game_;
        const uint32_t frame = table_.cells() + frame_ - 4;
        const auto from = static_cast<number>(memory[frame]);
        const table_type table = table_;
        const uint64_t last = last_;
        uint64_t best = memory[frame + 2];
        uint32_t next = frame + 4;
        const uint32_t end = next + 2 * quota;
        uint32_t listed = 0;
        bool sound = true;
        bool more = false;
        label_watch labels;
        const auto visit = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
            static_assert(is_sound_move<Game, To, How...>());
            const int64_t gain = (int64_t{0} + ... + gain_in(how));
            position_code code{static_cast<uint64_t>(to), static_cast<uint64_t>(to) <= last};
            if constexpr (has_canonical<Game>) {
                code = code.valid ? rules::representative(game, static_cast<number>(to)) : code;
            }
            if constexpr (has_label<How...>) {
                labels.note((... + label_in(how)));
            }
            if (!code.valid || !fits_margin(gain)) {
                sound = false;
                return;
            }
            const uint64_t link =
                static_cast<uint64_t>(gain) << 32U | (moves_again<How...> ? same_player : 0);
            const bool unseen = listed++ < first_quota && keyed;
            if (const uint64_t state = unseen ? 0 : table.state_at(memory, table.find(memory, code.number));
                state != 0) {
                sound = improve(best, state, link) && sound;
            } else if (next == end) {
                more = true;
            } else {
                if constexpr (keyed) {
                    FOREGONE_DETAIL_COMPILING ? void() : table.fetch(memory, code.number);
                }
                memory.set(next++, code.number);
                memory.set(next++, link);
            }
        };
        if (rules::moves(game, from, visit) != no_field || !sound ||
            (labels.count != 0 && !labels.clears(listed) && label_problem(game, from).refused())) {
            step_ = step::given_up;
        }
        memory.set(frame + 1, ((memory[frame + 1] & ~lists_more) | (more ? lists_more : 0)) + one_listing);
        memory.set(frame + 2, best);
        top_ = next - table.cells();
        work_left_ -= moves_per_call + int64_t{listed} * (has_canonical<Game> ? moves_per_call : 4);
        return listed;
    }

    /// Takes a move to a position in this state into account. False for a cycle, or a margin that is too
    /// large.
    static constexpr bool improve(uint64_t& best, uint64_t state, uint64_t link) {
        const bool again = (link & same_player) != 0;
        if constexpr (rules::scored) {
            const int64_t later = margin_in(state);
            const int64_t margin = static_cast<int32_t>(link >> 32U) + (again ? later : -later);
            best = larger(best >> 32U, static_cast<uint64_t>(margin + half)) << 32U |
                   larger(best & UINT32_MAX, (state & UINT32_MAX) + one_count);
            return state != on_path && fits_margin(margin);
        } else {
            const uint64_t gained = (state + one_count) ^ (again ? 0U : 3U);
            best = larger(best, state == drawn              ? best_draw
                                : (gained & 3U) == won_node ? best_win - gained
                                                            : gained);
            return state != on_path;
        }
    }

    /// Pops a move whose position is in this state.
    constexpr void pass_down(auto& memory, uint64_t state) {
        top_ -= 2;
        if (frame_ != 0) {
            const uint32_t place = table_.cells() + frame_ - 2;
            uint64_t best = memory[place];
            step_ = improve(best, state, memory[table_.cells() + top_ + 1]) ? step_ : step::given_up;
            memory.set(place, best);
        }
    }

    /// No move of the top frame waits: list more of them, or settle it.
    constexpr void leave(auto& memory) {
        const uint32_t frame = table_.cells() + frame_ - 4;
        if (const uint64_t link = memory[frame + 1]; (link & lists_more) != 0) {
            const uint32_t quota = first_quota << (static_cast<uint32_t>(link) / one_listing);
            static_cast<void>(has_stack_for(2 * quota) && stack_moves(memory, quota));
            return;
        }
        const uint64_t position = memory[frame];
        const uint64_t state = settled_state(static_cast<number>(position), memory[frame + 2]);
        auto at = static_cast<uint32_t>(memory[frame + 3]);
        if (keyed && (table_.state_at(memory, at) != on_path || table_.key_at(memory, at) != position)) {
            at = table_.find(memory, position); // the table has grown since
        }
        work_left_ -= moves_per_call / 2;
        if (!table_.put(memory, at, position, state)) {
            return widen();
        }
        frame_ = static_cast<uint32_t>(memory[frame + 3] >> 32U);
        top_ -= 2;
        pass_down(memory, state);
    }

    constexpr uint64_t settled_state(number position, uint64_t best) {
        if (best != 0 && !rules::is_goal(*game_, position)) {
            return rules::scored || best < best_draw ? best : best == best_draw ? drawn : best_win - best;
        }
        const int64_t ending = rules::ending(*game_, position);
        if (rules::scored ? !fits_margin(ending) : ending > 2) {
            step_ = step::given_up;
            return drawn;
        }
        return rules::scored ? static_cast<uint64_t>(ending + half) << 32U | lost_node
               : ending == 2 ? drawn
                             : kind_of(static_cast<outcome>(ending));
    }

    constexpr bool has_stack_for(uint32_t more) {
        if (top_ + more > stack_room_) {
            stack_room_ = top_ + top_ / 2 + more;
            step_ = step::extended;
        }
        return step_ == step::search;
    }

    constexpr bool has_entry_at([[maybe_unused]] uint32_t at) {
        if constexpr (keyed) {
            if (count_.nodes == run_time_game.nodes) {
                stop({error::too_many_positions, int64_t{count_.nodes} + 1, count_.nodes});
            } else if (!table_.in_bytes() && !table_.hashed.has_room(at, count_.nodes)) {
                grow();
            }
        }
        return step_ == step::search;
    }

    /// Once the table has outgrown the caches, bytes are tried if they would take at most four times as much.
    constexpr void grow() {
        const hashed_states next = table_.hashed.grown();
        const uint64_t keys = smaller(low_bits(bit_width(count_.largest)), last_);
        if (!bytes_tried_ && !next.paired() && next.homes > 100'000 && keys / 32 < next.homes &&
            keys < INT32_MAX) {
            bytes_tried_ = true;
            return restart({table_.hashed, {static_cast<uint32_t>(keys + 1)}});
        }
        before_ = table_.hashed;
        table_.hashed = next;
        left_ = top_;
        step_ = step::move_stack;
    }

    /// A key or a state has outgrown its bits. From bytes, go back to hashing; from that, to pairs of cells.
    constexpr void widen() {
        if constexpr (keyed) {
            hashed_states wider = table_.hashed;
            wider.state_bits = table_.in_bytes() ? wider.state_bits : 0;
            restart({wider});
        }
    }

    constexpr void restart(const keyed_states& table) {
        left_ = most_cells_ = static_cast<uint32_t>(cells());
        table_ = table;
        count_ = {};
        root_ = top_ = frame_ = 0;
        step_ = step::clear;
    }

    constexpr void rearrange(auto& memory, uint32_t budget) {
        const hashed_states table = table_.hashed;
        const uint32_t end = left_ - affordable(budget, step_ == step::rehash ? 96 : 16, left_);
        for (uint32_t at = left_; at-- != end;) {
            if (step_ == step::rehash) {
                table.rehash(memory, at);
            } else if (step_ == step::move_stack) {
                memory.set(table.cells() + at, memory[before_.cells() + at]);
            } else {
                memory.set(first_cleared_ + at, 0);
            }
        }
        if ((left_ = end) != 0) {
            return;
        }
        // After a growth: move the stack, clear what it had of the new entries, then rehash the old ones.
        if (step_ == step::move_stack) {
            first_cleared_ = before_.cells();
            left_ = smaller(stack_room_, table.cells() - first_cleared_);
            step_ = step::clear;
        } else if (step_ == step::clear && first_cleared_ != 0) {
            first_cleared_ = 0;
            left_ = before_.entries();
            step_ = step::rehash;
        } else {
            step_ = step::search;
        }
    }

    constexpr void stop(const refusal& problem) {
        problem_ = problem;
        step_ = step::given_up;
    }

    const Game* game_;
    uint64_t last_ = rules::last(*game_);
    table_type table_;
    hashed_states before_; ///< the table before its last growth
    step step_ = step::search;
    uint32_t root_ = 0;
    uint32_t top_ = 0;   ///< the cells on the stack
    uint32_t frame_ = 0; ///< where the top frame ends
    uint32_t stack_room_ = 4 + 2 * first_quota;
    uint32_t most_cells_ = 0;
    uint32_t left_ = 0; ///< the items of a rearrangement that are still to do
    uint32_t first_cleared_ = 0;
    int64_t work_left_ = 0;
    bool bytes_tried_ = false;
    game_count count_;
    refusal problem_;
};

} // namespace foregone::detail
