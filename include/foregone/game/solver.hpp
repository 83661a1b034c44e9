// The one solver for users' games, at compile time and at run time: sweep if the numbering allows it, and
// otherwise explore, then work backwards.
#pragma once

#include <foregone/game/exploration.hpp>
#include <foregone/game/retrograde.hpp>
#include <foregone/game/sweep.hpp>

namespace foregone::detail {

template <class Game>
class game_solver {
    using rules = numbered<Game>;
    using explorer = exploration<Game, true>;

public:
    using cell = uint64_t;
    static constexpr unsigned page_shift = explorer::page_shift;

    /// `room` bounds the graph. Only with `keep_moves` can the moves be read afterwards.
    constexpr game_solver(const Game& played, game_limits room, bool keep_moves)
        : explorer_(played, graph_layout::for_solving(room, rules::indexed, rules::scored, keep_moves)),
          sweep_(played) {}

    [[nodiscard]] constexpr uint64_t cells() const { return explorer_.cells(); }
    [[nodiscard]] constexpr bool done() const {
        return sweep_.solved() || (explorer_.done() && backwards_.done());
    }
    [[nodiscard]] constexpr bool runs_user_code() const { return !done() && explorer_.runs_user_code(); }
    [[nodiscard]] constexpr const graph_layout& layout() const { return explorer_.layout(); }
    [[nodiscard]] constexpr game_limits counted() const { return explorer_.counted(); }
    [[nodiscard]] constexpr int64_t culprit() const { return explorer_.culprit(); }

    [[nodiscard]] constexpr uint32_t calls_made() const {
        return sweep_.done() || costly_game<Game> ? explorer_.calls_made() : sweep_.swept();
    }

    [[nodiscard]] constexpr refusal problem() const {
        return explorer_.problem().refused() ? explorer_.problem() : backwards_.problem();
    }

    [[nodiscard]] constexpr work_done progress() const {
        const uint64_t total = uint64_t{3} * layout().node_room;
        const uint64_t graph = explorer_.progress().done + (explorer_.done() ? backwards_.progress() : 0);
        return {done() ? total : larger<uint64_t>(graph, sweep_.most_swept()), total};
    }

    template <class Memory>
    [[nodiscard]] constexpr uint32_t next_index(const Memory& memory) const {
        return sweep_.done() ? explorer_.next_index(memory) : sweep_.next_position();
    }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        if (!sweep_.done()) {
            return sweep_.advance(memory, budget);
        }
        if (explorer_.done()) {
            return backwards_.advance(memory, game_budget(budget));
        }
        explorer_.advance(memory, budget);
        if (explorer_.done() && !explorer_.problem().refused()) {
            backwards_ = {layout(), counted()};
        }
    }

    // Once it is done:

    /// A game that was swept has no graph.
    [[nodiscard]] constexpr bool swept() const { return sweep_.solved(); }

    template <class Memory>
    [[nodiscard]] constexpr uint32_t node_at(const Memory& memory, uint32_t slot) const {
        return rules::indexed ? static_cast<uint32_t>(memory[layout().sorted + slot]) : slot;
    }

    template <class Memory>
    [[nodiscard]] constexpr uint32_t position_at(const Memory& memory, uint32_t slot) const {
        return rules::indexed ? static_cast<uint32_t>(memory[layout().sorted + slot] >> 32U) : slot;
    }

    template <class Memory>
    [[nodiscard]] constexpr uint32_t remoteness_at(const Memory& memory, uint32_t slot) const {
        return remoteness_in(static_cast<uint32_t>(memory[rules::indexed ? node_at(memory, slot) : slot]));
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
            return keeps_result(static_cast<uint32_t>(memory[from]), static_cast<uint32_t>(memory[to]),
                                same_player);
        }
    }

private:
    explorer explorer_;
    sweep<Game> sweep_;
    retrograde<rules::indexed, rules::scored> backwards_;
};

} // namespace foregone::detail
