// Asks the rules once for the moves of each position that is to be stored, and checks what they give.
#pragma once

#include <foregone/games/own/solving/graph.hpp>

namespace foregone::detail {

/// A job. With `Record` it writes the graph. Without, it only counts, and may start with less room for nodes
/// than `most_nodes`: it doubles that as it goes.
template <class Game, bool Record>
class exploration {
    using rules = numbered<Game>;
    using number = typename rules::number;

public:
    using cell = uint64_t;
    static constexpr job_traits traits{
        .can_fail = true, .runs_user_code = true, .samples_calls = true, .page_shift = 10, .grows = !Record};

    /// The game must have passed `validate_game`, and must outlive the work.
    constexpr exploration(const Game& played, const graph_places& places, uint32_t most_nodes = 0)
        : game_(&played), at_(places), most_nodes_(larger(most_nodes, places.room.nodes)) {}

    constexpr uint64_t cells() const { return at_.end; }
    constexpr bool done() const { return problem_.refused() || (root_ == roots_ && next_ == nodes_); }
    constexpr work_done progress() const { return {next_, larger<uint32_t>(nodes_, 1)}; }
    constexpr refusal problem() const { return problem_; }
    constexpr game_count counted() const { return {{nodes_, moves_}, most_moves_, largest_}; }

    /// Whether a count found that all moves raise the number, or all lower it.
    constexpr bool is_one_way() const { return !rules::indexed && !(rises_ && falls_); }

    constexpr user_call next_call(const auto& memory) const {
        const uint32_t made = root_ != roots_ ? root_ : next_;
        const uint64_t position = rules::indexed && root_ == roots_ ? memory[at_.position_cell(next_)] : made;
        return {static_cast<int64_t>(position), costly_game<Game> ? 0 : made, !done()};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (unchained_ != 0) {
            for (uint32_t count = affordable(budget, 64, unchained_); count != 0; --count) {
                --unchained_;
                at_.add_to(memory, at_.chain_of(memory[at_.position_cell(unchained_)]), unchained_);
            }
            return;
        }
        const uint32_t calls = moves_within(budget) / moves_per_call;
        root_ != roots_ ? add_roots(memory, calls) : expand(memory, calls);
        if (!Record && problem_.cause == error::too_many_positions && nodes_ != most_nodes_) {
            double_room();
        }
    }

private:
    /// The position that ran out of room is taken again.
    constexpr void double_room() {
        const game_limits room{smaller(2 * nodes_, most_nodes_), at_.room.moves};
        const bool hashed = at_.index.hashed;
        problem_ = {};
        // The new heads must lie past the old, in cells that are still 0.
        const game_limits spanned{hashed ? 2 * nodes_ : room.nodes, room.moves};
        at_ = graph_places::for_counting(spanned, hashed ? graph_index::chains(room.nodes) : at_.index);
        at_.room = room;
        unchained_ = hashed ? nodes_ : 0;
    }

    constexpr void add_roots(auto& memory, uint32_t calls) {
        if constexpr (has_start<Game>) {
            if (const position_code start = rules::start(*game_); start.valid) {
                discover(memory, static_cast<number>(start.number));
            } else {
                fail(rules::not_a_position(*game_, start.number, error::start_out_of_range));
            }
            ++root_;
        } else if constexpr (rules::indexed) {
            for (; calls != 0 && root_ != roots_ && !problem_.refused(); --calls) {
                discover(memory, root_);
                root_ += problem_.refused() ? 0U : 1U;
            }
        }
    }

    /// Makes the position that stands for `position` a node, if it is new. Gives that node if they are
    /// hashed, and otherwise that position.
    constexpr uint32_t discover(auto& memory, number position) {
        if constexpr (has_canonical<Game>) {
            const position_code chosen = rules::representative(*game_, position);
            if (!chosen.valid) {
                fail(rules::not_a_position(*game_, chosen.number, error::canonical_out_of_range, position));
                return 0;
            }
            position = static_cast<number>(chosen.number);
        }
        if (at_.index.hashed) {
            const uint32_t chain = at_.chain_of(position);
            const uint32_t node = at_.node_in(memory, chain, position);
            if (node != no_slot || !add_node(memory, position)) {
                return node;
            }
            at_.add_to(memory, chain, nodes_ - 1);
            return nodes_ - 1;
        }
        const uint32_t place = at_.seen + static_cast<uint32_t>(position / 32);
        if (const uint64_t bits = memory[place];
            (bits & uint64_t{1} << (position % 32)) == 0 && add_node(memory, position)) {
            memory.set(place, bits | uint64_t{1} << (position % 32));
        }
        return static_cast<uint32_t>(position);
    }

    constexpr bool add_node(auto& memory, uint64_t position) {
        if (nodes_ == at_.room.nodes) {
            fail({error::too_many_positions, int64_t{nodes_} + 1, nodes_});
            return false;
        }
        memory.set(at_.found + (at_.index.hashed ? 2 : 1) * nodes_++, position);
        largest_ = position > largest_ ? position : largest_;
        return true;
    }

    /// The hot loop: it keeps to locals.
    constexpr void expand(auto& memory, uint32_t calls) {
        const Game& game = *game_;
        const uint64_t last = last_;
        uint32_t node = next_;
        number from = 0;
        uint32_t moves = moves_;
        const uint32_t move_room = at_.room.moves;
        const uint32_t first_move = at_.moves;
        const uint32_t first_found = at_.found;
        const uint32_t found_cells = at_.position_cell(1) - first_found;
        const uint32_t bitmap = at_.seen;
        const bool plain_bitmap = !at_.index.hashed && !has_canonical<Game>;
        const bool by_number = at_.index.numbers != 0;
        const uint32_t first_state = by_number ? at_.queue : 0;
        uint64_t leaving = 0; // the node, as a move has it
        label_watch labels;
        [[maybe_unused]] move_parting parting;
        const auto visit = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
            static_assert(is_sound_move<Game, To, How...>());
            if (static_cast<uint64_t>(to) > last || moves == move_room) {
                return refuse_move(static_cast<uint64_t>(to), from);
            }
            if constexpr (rules::chance) {
                leaving = note_outcome(parting, labels, how...);
            } else if constexpr (has_label<How...> && !has_odds<How...>) {
                labels.note((... + label_in(how)));
            }
            if constexpr (rules::scored) {
                record_gain(memory, moves, (int64_t{0} + ... + gain_in(how)), from);
            }
            auto target = static_cast<uint32_t>(to);
            if constexpr (rules::indexed) {
                // A plain bitmap is read here, since calls are most of what the compiler pays for.
                if (!plain_bitmap) {
                    target = discover(memory, static_cast<number>(to));
                } else if ((memory[bitmap + target / 32] & uint64_t{1} << (target % 32)) == 0 &&
                           add_node(memory, target)) {
                    memory.set(bitmap + target / 32,
                               memory[bitmap + target / 32] | uint64_t{1} << (target % 32));
                }
            } else if constexpr (!Record) {
                rises_ |= target >= from;
                falls_ |= target <= from;
            }
            if constexpr (Record) {
                memory.set(first_move + moves, (moves_again<How...> ? again_flag : 0) | leaving | target);
            }
            ++moves;
        };
        const uint64_t per_move = move_cost();
        for (uint64_t spent = 0, allowed = uint64_t{calls} * moves_per_call;
             node != nodes_ && spent < allowed; ++node) {
            const uint32_t before = moves;
            from = rules::indexed ? static_cast<number>(memory[first_found + node * found_cells]) : node;
            leaving = uint64_t{rules::indexed && by_number ? from : node} << 32U;
            if (const int field = rules::moves(game, from, visit);
                has_struct_positions<Game> && field != no_field) {
                fail(rules::not_a_position(game, static_cast<uint64_t>(field), {}, from));
            }
            if (rules::chance ? !clears(parting, labels)
                              : labels.count != 0 && !labels.clears(moves - before)) {
                fail(label_problem(game, from));
            }
            if constexpr (Record) {
                memory.set(first_state + node,
                           moves == before || (rules::puzzle && rules::is_goal(game, from))
                               ? final_state(memory, node, from)
                               : uint64_t{rules::chance ? before : 0} << 32U | (moves - before) * one_count);
            } else {
                most_moves_ = larger(most_moves_, moves - before);
            }
            if (problem_.cause != error::none) {
                moves = before;
                break;
            }
            spent += moves_per_call + (moves - before) * per_move;
        }
        next_ = node;
        moves_ = moves;
    }

    /// Each move costs a little, and a whole call more if it goes through `canonical`.
    constexpr uint64_t move_cost() const {
        return has_canonical<Game> ? moves_per_call : rules::chance ? 3 : at_.index.hashed ? 2 : 1;
    }

    /// Gives what an outcome has in place of the node that it leaves.
    template <class... How>
    static constexpr uint64_t note_outcome(move_parting& parting, label_watch& labels,
                                           [[maybe_unused]] How... how) {
        const int64_t name = has_label<How...> ? (int64_t{0} + ... + label_in(how)) : parting.moves;
        const int64_t weight = has_odds<How...> ? (int64_t{0} + ... + odds_in(how)) : 1;
        if constexpr (!has_odds<How...>) {
            parting.add_sure_move();
        } else if (!parting.opens(name, weight)) {
            return static_cast<uint64_t>(weight) << 32U;
        }
        labels.note(name);
        return opening_flag | static_cast<uint64_t>(weight) << 32U;
    }

    /// Both start again for the next position.
    static constexpr bool clears(move_parting& parting, label_watch& labels) {
        const bool clear = labels.clears(parting.moves) && parting.sound;
        parting = {};
        return clear;
    }

    constexpr void refuse_move(uint64_t to, number from) {
        if (to > last_) {
            fail(rules::not_a_position(*game_, to, error::move_out_of_range, from));
        } else {
            fail({error::game_too_large, int64_t{at_.room.moves} + 1, at_.room.moves});
        }
    }

    constexpr void record_gain(auto& memory, uint32_t move, int64_t gain, number from) {
        if (!fits_margin(gain)) {
            fail({error::overflow, gain, INT32_MAX, static_cast<int64_t>(from)});
        } else if (Record) {
            *memory.write(at_.gains + move) = static_cast<cell>(gain);
        }
    }

    /// The state of a node where play ends.
    constexpr cell final_state(auto& memory, uint32_t node, number position) {
        const int64_t ending = rules::ending(*game_, position);
        if (rules::scored ? !fits_margin(ending) : ending > 2) {
            fail({rules::scored ? error::overflow : error::bad_ending, ending, 0,
                  static_cast<int64_t>(position)});
        } else if (rules::scored) {
            *memory.write(at_.margins + node) = static_cast<cell>(ending + margin_bias);
        }
        return rules::scored ? lost_node : kind_of(static_cast<outcome>(ending));
    }

    constexpr void fail(const refusal& problem) { problem_ = either(problem_, problem); }

    const Game* game_;
    graph_places at_;
    uint32_t most_nodes_;
    uint64_t last_ = rules::last(*game_);
    uint32_t roots_ = has_start<Game> ? 1 : (rules::indexed ? static_cast<uint32_t>(last_ + 1) : 0);
    uint32_t nodes_ = rules::indexed ? 0 : static_cast<uint32_t>(last_ + 1);
    uint64_t largest_ = rules::indexed ? 0 : last_;
    uint32_t root_ = 0;
    uint32_t next_ = 0;
    uint32_t moves_ = 0;
    uint32_t most_moves_ = 0;
    uint32_t unchained_ = 0; ///< the nodes before this are in no chain, since the room was doubled
    bool rises_ = false;
    bool falls_ = false;
    refusal problem_;
};

} // namespace foregone::detail
