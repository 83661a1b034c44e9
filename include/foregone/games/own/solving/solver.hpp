// The solver for any game, at compile time and at run time: sweep if the numbering allows it, and otherwise
// explore, put the nodes in order, and work backwards, or with chance tighten bounds.
#pragma once

#include <foregone/games/own/solving/exploration.hpp>
#include <foregone/games/own/solving/ordering.hpp>
#include <foregone/games/own/solving/retrograde.hpp>
#include <foregone/games/own/solving/sweep.hpp>
#include <foregone/games/own/solving/tightening.hpp>

namespace foregone::detail {

template <class Game>
class game_solver {
    using rules = numbered<Game>;
    using explorer = exploration<Game, true>;

public:
    using cell = uint64_t;
    static constexpr job_traits traits = explorer::traits;

    constexpr game_solver(const Game& played, const graph_places& places)
        : at_(places), explorer_(played, places), sweep_(played) {}

    constexpr uint64_t cells() const { return explorer_.cells(); }
    constexpr bool done() const { return sweep_.solved() || (explorer_.done() && backwards_.done()); }
    constexpr const graph_places& places() const { return at_; }
    constexpr game_count counted() const { return explorer_.counted(); }
    constexpr refusal problem() const { return either(explorer_.problem(), backwards_.problem()); }

    constexpr work_done progress() const {
        const uint64_t total = uint64_t{3} * at_.room.nodes;
        const uint64_t graph = explorer_.progress().done + (explorer_.done() ? backwards_.progress() : 0);
        return {done() ? total : larger<uint64_t>(graph, sweep_.most_swept()), total};
    }

    constexpr user_call next_call(const auto& memory) const {
        return sweep_.done() ? explorer_.next_call(memory)
                             : user_call{sweep_.next_position(), costly_game<Game> ? 0 : sweep_.swept()};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if constexpr (!rules::chance) {
            if (!sweep_.done()) {
                return sweep_.advance(memory, budget);
            }
        }
        if (explorer_.done()) {
            return ordering_.done() ? backwards_.advance(memory, game_budget(budget))
                                    : ordering_.advance(memory, game_budget(budget));
        }
        explorer_.advance(memory, budget);
        if (explorer_.done() && !explorer_.problem().refused()) {
            backwards_ = {at_, counted()};
            if constexpr (rules::indexed) {
                ordering_ = {at_, counted()};
            }
        }
    }

    // Once it is done:

    /// A game that was swept has no graph.
    constexpr bool swept() const { return sweep_.solved(); }

    constexpr uint32_t node_at(const auto& memory, uint32_t slot) const {
        return rules::indexed ? static_cast<uint32_t>(memory[at_.sorted + slot]) : slot;
    }

    constexpr uint64_t position_at(const auto& memory, uint32_t slot) const {
        return !rules::indexed    ? slot
               : at_.index.hashed ? memory[at_.position_cell(node_at(memory, slot))]
                                  : memory[at_.sorted + slot] >> 32U;
    }

    constexpr uint32_t state_at(const auto& memory, uint32_t slot) const {
        return static_cast<uint32_t>(
            memory[rules::indexed ? static_cast<uint32_t>(memory[at_.sorted + slot]) : slot]);
    }

    constexpr int64_t margin_at(const auto& memory, uint32_t slot) const {
        return at_.margin_of(memory, node_at(memory, slot));
    }

    constexpr chance_bounds bounds_at(const auto& memory, uint32_t slot) const {
        return backwards_.bounds_of(memory, node_at(memory, slot));
    }

    constexpr uint32_t choice_at(const auto& memory, uint32_t slot) const {
        return backwards_.choice_of(memory, node_at(memory, slot));
    }

    /// Whether the move between two nodes is a best one.
    constexpr bool is_best(const auto& memory, uint32_t from, uint32_t to, bool same_player,
                           int64_t gain) const {
        if constexpr (rules::scored) {
            return keeps_margin(at_.margin_of(memory, from), at_.margin_of(memory, to), same_player, gain);
        } else {
            return keeps_result(static_cast<uint32_t>(memory[from]), static_cast<uint32_t>(memory[to]),
                                same_player);
        }
    }

private:
    graph_places at_;
    explorer explorer_;
    conditional<rules::indexed, ordering, no_work> ordering_{};
    sweep<Game> sweep_;
    conditional<rules::chance, tightening<rules::indexed>, retrograde<rules::indexed, rules::scored>>
        backwards_;
};

} // namespace foregone::detail
