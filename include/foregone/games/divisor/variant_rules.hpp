// Variants of the divisor game, reached from divisor::rules. None has the parity shortcut.
#pragma once

#include <foregone/games/divisor/rules.hpp>

namespace foregone::detail {

struct divisor_sizes {
    static constexpr uint32_t first() { return 1; }

    static constexpr uint64_t largest(stage when) {
        return when == stage::compiled_table ? 20'000 : largest_divided;
    }
};

/// The column of plies that a game lasts.
struct plies_left {};

struct divisor_budget;

struct divisor_variant : divisor_sizes {
    using value_type = outcome;

    bool takes_all = false;
    bool stuck_wins = false;

    [[nodiscard]] constexpr divisor_variant any() const { return {{}, true, stuck_wins}; }
    [[nodiscard]] constexpr divisor_variant misere() const { return {{}, takes_all, true}; }

    template <integer_argument First, integer_argument Second>
    [[nodiscard]] constexpr divisor_budget budget(First first_has, Second second_has) const;

    [[nodiscard]] constexpr moves_of<divisor_variant> winning_move() const { return {*this}; }
    [[nodiscard]] constexpr column_rules<divisor_variant, plies_left> remoteness() const { return {*this}; }

    static constexpr refusal problem() { return {}; }
    static constexpr uint32_t moves_tried() { return 4; }

    /// Taking everything ends the game, so it is tried first where that wins and last where it loses.
    constexpr bool any_move(uint64_t n, const auto& test) const {
        const bool can_take_all = takes_all && n != 0;
        return (can_take_all && !stuck_wins && test(static_cast<uint32_t>(n), 0)) ||
               divisor::rules::any_move(n, test) ||
               (can_take_all && stuck_wins && test(static_cast<uint32_t>(n), 0));
    }

    constexpr outcome ending(uint64_t /*n*/) const { return stuck_wins ? outcome::win : outcome::loss; }
};

/// With A and B moves, the mover at ply min(2A, 2B + 1) is the first with none left. Entry n of a table is
/// a fresh game, with both budgets whole.
struct divisor_budget : divisor_sizes {
    using value_type = outcome;

    divisor_variant game;
    uint32_t cutoff = 0;
    refusal bad_budget{};

    [[nodiscard]] constexpr divisor_budget any() const { return {{}, game.any(), cutoff, bad_budget}; }
    [[nodiscard]] constexpr divisor_budget misere() const { return {{}, game.misere(), cutoff, bad_budget}; }

    /// The column of winning first moves, 0 where none wins.
    [[nodiscard]] constexpr moves_of<divisor_budget> winning_move() const { return {*this}; }

    constexpr refusal problem() const { return bad_budget; }
};

template <integer_argument First, integer_argument Second>
constexpr divisor_budget divisor_variant::budget(First first_has, Second second_has) const {
    if (is_negative(first_has) || is_negative(second_has)) {
        return {{}, *this, 0, {error::negative_limit, smaller(saturated(first_has), saturated(second_has))}};
    }
    // No game is longer than its starting number, so larger budgets are all alike.
    constexpr int64_t ample = largest_divided;
    const int64_t cutoff =
        smaller(2 * smaller(saturated(first_has), ample), 2 * smaller(saturated(second_has), ample) + 1);
    return {{}, *this, static_cast<uint32_t>(cutoff)};
}

/// Li's podium rule: whoever cannot move ranks last, the player before first, the one before that second,
/// and so on. Values are the mover's rank, from 1.
struct divisor_podium : divisor_sizes {
    using value_type = uint32_t;
    static constexpr uint32_t most_players = 1'000'000;

    int64_t players = 2;

    /// The column of moves that earn the rank, 0 where there is no move.
    [[nodiscard]] constexpr moves_of<divisor_podium> best_move() const { return {*this}; }

    constexpr refusal problem() const {
        if (players > most_players) {
            return {error::past_limit, players, most_players};
        }
        return {players < 2 ? error::too_few_players : error::none, players};
    }
};

template <class Rules>
concept divisor_variant_rules =
    same_as<Rules, divisor_variant> || same_as<Rules, divisor_budget> || same_as<Rules, divisor_podium>;

template <class Later>
struct divisor_variants<Later, true> {
    static constexpr divisor_variant ordinary() { return {}; }
    static constexpr divisor_podium podium(int64_t players) { return {{}, players}; }
};

} // namespace foregone::detail
