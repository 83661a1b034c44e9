// Jobs that take one column each out of a game that the compiler has solved. `Solved` is its last slice.
#pragma once

#include <foregone/core/values.hpp>
#include <foregone/game/solver.hpp>

namespace foregone::detail {

/// Outcomes or remotenesses, by slot.
template <class Game, class Solved, bool Remoteness>
class state_column {
public:
    using cell = uint32_t;

    static constexpr uint64_t cells() { return Solved::state.work.counted().nodes; }
    [[nodiscard]] constexpr bool done() const { return next_ == cells(); }
    [[nodiscard]] constexpr stored_values stored() const { return {.count = next_, .highest = used_bits_}; }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        constexpr bool plain_game = !numbered<Game>::indexed && !numbered<Game>::scored;
        const auto& source = Solved::state.memory;
        const auto& solver = Solved::state.work;
        uint32_t used = used_bits_;
        const uint32_t end = next_ + affordable(budget, plain_game ? 4 : 32, solver.counted().nodes - next_);
        while (next_ != end) {
            const uint32_t count = smaller(end - next_, smaller(memory.room(next_), source.room(next_)));
            const uint64_t* const states = source.read(next_);
            cell* const out = memory.write(next_);
            for (uint32_t i = 0; i != count; ++i) {
                if constexpr (numbered<Game>::scored && !Remoteness) {
                    used |= out[i] = static_cast<cell>(sign_of(solver.margin_at(source, next_ + i)));
                } else {
                    // Without the list head few states differ, and GCC remembers calls that repeat.
                    used |= out[i] = value_in(static_cast<uint32_t>(
                        numbered<Game>::indexed ? source[solver.node_at(source, next_ + i)] : states[i]));
                }
            }
            next_ += count;
        }
        used_bits_ = used;
    }

private:
    static constexpr cell value_in(uint32_t state) {
        return Remoteness ? remoteness_in(state) : static_cast<cell>(outcome_in(state));
    }

    uint32_t next_ = 0;
    uint32_t used_bits_ = 0;
};

/// For each slot, how many moves the rules list before the first best one.
template <class Game, class Solved>
class best_move_column {
public:
    using cell = uint32_t;

    static constexpr uint64_t cells() { return Solved::state.work.counted().nodes; }
    [[nodiscard]] constexpr bool done() const { return next_ == Solved::state.work.counted().moves; }

    [[nodiscard]] constexpr stored_values stored() const {
        return {.count = static_cast<uint32_t>(cells()), .highest = used_bits_};
    }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        const auto& source = Solved::state.memory;
        const auto& solver = Solved::state.work;
        const graph_layout at = solver.layout();
        uint32_t open = open_;
        uint32_t skipped = skipped_;
        const uint32_t end =
            next_ + affordable(budget, numbered<Game>::scored ? 40 : 24, solver.counted().moves - next_);
        while (next_ != end) {
            const uint32_t count = smaller(end - next_, source.room(at.moves + next_));
            const uint64_t* const moves = source.read(at.moves + next_);
            for (uint32_t i = 0; i != count; ++i) {
                const uint64_t move = moves[i];
                const uint32_t node = static_cast<uint32_t>(move >> 32U) & node_mask;
                if (node < open) {
                    continue;
                }
                if (!solver.is_best(
                        source, node, static_cast<uint32_t>(move), move >= again_flag,
                        numbered<Game>::scored ? static_cast<int64_t>(source[at.gains + next_ + i]) : 0)) {
                    ++skipped;
                    continue;
                }
                if (skipped != 0) {
                    const uint32_t slot =
                        numbered<Game>::indexed
                            ? at.slot_of(source, static_cast<uint32_t>(source[at.found + node]))
                            : node;
                    used_bits_ |= *memory.write(slot) = skipped;
                    skipped = 0;
                }
                open = node + 1;
            }
            next_ += count;
        }
        open_ = open;
        skipped_ = skipped;
    }

private:
    uint32_t next_ = 0;
    uint32_t open_ = 0; ///< nodes before this have their move
    uint32_t skipped_ = 0;
    uint32_t used_bits_ = 0;
};

} // namespace foregone::detail
