// The one solver for users' games, at compile time and at run time: explore, then work backwards.
#pragma once

#include <foregone/game/exploration.hpp>
#include <foregone/game/retrograde.hpp>

namespace foregone::detail {

template <class Game>
class game_solver {
    using rules = numbered<Game>;
    using explorer = exploration<Game, true>;

public:
    using cell = uint64_t;
    static constexpr unsigned page_shift = explorer::page_shift;
    static constexpr bool samples_trials = explorer::samples_trials;

    /// `room` bounds the graph. Only with `keep_moves` can the moves be read afterwards.
    constexpr game_solver(const Game& played, game_limits room, bool keep_moves)
        : explorer_(played, graph_layout::for_solving(room, rules::indexed, rules::scored, keep_moves)) {}

    [[nodiscard]] constexpr uint64_t cells() const { return explorer_.cells(); }
    [[nodiscard]] constexpr bool done() const { return explorer_.done() && backwards_.done(); }
    [[nodiscard]] constexpr bool runs_user_code() const { return explorer_.runs_user_code(); }
    [[nodiscard]] constexpr const graph_layout& layout() const { return explorer_.layout(); }
    [[nodiscard]] constexpr game_limits counted() const { return explorer_.counted(); }
    [[nodiscard]] constexpr int64_t culprit() const { return explorer_.culprit(); }

    [[nodiscard]] constexpr refusal problem() const {
        return explorer_.problem().refused() ? explorer_.problem() : backwards_.problem();
    }

    [[nodiscard]] constexpr work_done progress() const {
        const uint64_t total = uint64_t{3} * layout().node_room;
        return {done() ? total : explorer_.progress().done + (explorer_.done() ? backwards_.progress() : 0),
                total};
    }

    template <class Memory>
    [[nodiscard]] constexpr uint32_t next_index(const Memory& memory) const {
        return explorer_.next_index(memory);
    }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        if (explorer_.done()) {
            return backwards_.advance(memory, budget);
        }
        explorer_.advance(memory, budget);
        if (explorer_.done() && !explorer_.problem().refused()) {
            backwards_ = {layout(), counted()};
        }
    }

    // Once it is done:

    template <class Memory>
    [[nodiscard]] constexpr uint32_t node_at(const Memory& memory, uint32_t slot) const {
        return rules::indexed ? static_cast<uint32_t>(memory[layout().sorted + slot]) : slot;
    }

    template <class Memory>
    [[nodiscard]] constexpr uint32_t position_at(const Memory& memory, uint32_t slot) const {
        return rules::indexed ? static_cast<uint32_t>(memory[layout().sorted + slot] >> 32U) : slot;
    }

    template <class Memory>
    [[nodiscard]] constexpr int32_t margin_at(const Memory& memory, uint32_t slot) const {
        return static_cast<int32_t>(layout().margin_of(memory, node_at(memory, slot)));
    }

    /// Whether the move between two nodes is a best one.
    template <class Memory>
    [[nodiscard]] constexpr bool is_best(const Memory& memory, uint32_t from, uint32_t to, bool same_player,
                                         int64_t gain) const {
        if constexpr (rules::scored) {
            return layout().margin_of(memory, from) ==
                   gain + (same_player ? 1 : -1) * layout().margin_of(memory, to);
        } else {
            return keeps_result(memory[from], memory[to], same_player);
        }
    }

private:
    explorer explorer_;
    retrograde<rules::indexed, rules::scored> backwards_;
};

} // namespace foregone::detail
