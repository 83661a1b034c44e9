// A position's moves one by one, each with all that the rules say of it, and the check of their labels.
#pragma once

#include <foregone/games/own/rules/rules.hpp>

namespace foregone::detail {

inline constexpr uint32_t largest_label = 65'535;

template <class Game>
struct listed_move {
    number_of<Game> to = 0;
    uint32_t place = no_slot; ///< how many moves are listed before it; `no_slot` if this is no move
    int64_t label = 0;        ///< its place, if the rules give none
    int64_t gain = 0;
    bool same_player = false;
    bool labelled = false;

    constexpr bool exists() const { return place != no_slot; }
};

/// In a game with chance: one outcome, with the place and label of its move.
template <class Game>
struct listed_outcome : listed_move<Game> {
    int64_t odds = 1;
    bool weighted = false; ///< the rules gave those odds
    bool opens = true;     ///< it is the first of its move
    bool sound = true;     ///< the odds so far are in range
};

/// Calls `visit(listed_move)` for each move that leads to a position, and says whether all did.
template <class Game>
constexpr bool list_moves(const Game& game, number_of<Game> from, const auto& visit) {
    using rules = numbered<Game>;
    uint32_t listed = 0;
    bool all = true;
    const auto each = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
        if (!has_struct_positions<Game> && static_cast<uint64_t>(to) > rules::last(game)) {
            all = false;
            return;
        }
        const int64_t name = has_label<How...> ? (int64_t{0} + ... + label_in(how)) : listed;
        visit(listed_move<Game>{static_cast<number_of<Game>>(to), listed++, name,
                                (int64_t{0} + ... + gain_in(how)), moves_again<How...>, has_label<How...>});
    };
    return rules::moves(game, from, each) == no_field && all;
}

/// With chance it calls `visit(listed_outcome)`, for each outcome.
template <chance_game Game>
constexpr bool list_moves(const Game& game, number_of<Game> from, const auto& visit) {
    using rules = numbered<Game>;
    const uint64_t last = rules::last(game);
    move_parting parting;
    listed_outcome<Game> listed; // one for all, since GCC keeps every struct that is made
    bool all = true;
    const auto each = [&]<class To, class... How>(To to, [[maybe_unused]] How... how) {
        if (!has_struct_positions<Game> && static_cast<uint64_t>(to) > last) {
            all = false;
            return;
        }
        listed.label = has_label<How...> ? (int64_t{0} + ... + label_in(how)) : parting.moves;
        if constexpr (has_odds<How...>) {
            listed.opens = parting.opens(listed.label, listed.odds = (... + odds_in(how)));
        } else {
            parting.add_sure_move();
            listed.opens = true;
            listed.odds = 1;
        }
        listed.to = static_cast<number_of<Game>>(to);
        listed.place = parting.moves - 1;
        listed.same_player = moves_again<How...>;
        listed.labelled = has_label<How...>;
        listed.weighted = has_odds<How...>;
        listed.sound = parting.sound;
        visit(listed);
    };
    return rules::moves(game, from, each) == no_field && all;
}

/// Whether the labels of the moves from one position are in range and distinct, and any odds in range. It
/// lists the moves once for each band of 256 labels that is in use.
template <class Game>
constexpr refusal label_problem(const Game& game, number_of<Game> from) {
    refusal problem;
    for (int64_t band = 0, next = 0; band != INT64_MAX && !problem.refused(); band = next) {
        uint64_t seen[4]{};
        next = INT64_MAX;
        list_moves(game, from, [&](const auto& each) {
            if constexpr (chance_game<Game>) {
                if (!each.sound) {
                    problem = either(problem,
                                     {each.odds > 0 ? error::odds_too_large : error::odds_not_positive,
                                      each.odds, each.odds > 0 ? most_odds : 0, static_cast<int64_t>(from)});
                }
                if (!each.opens) {
                    return;
                }
            }
            refusal found{error::none, each.label, 0, static_cast<int64_t>(from)};
            if (each.labelled && (each.label < 0 || each.label > largest_label)) {
                found.cause = error::label_out_of_range;
                found.limit = largest_label;
            } else if (each.label / 256 == band) {
                uint64_t& word = seen[each.label / 64 % 4];
                found.cause = (word >> each.label % 64 & 1U) == 0 ? error::none
                              : chance_game<Game>                 ? error::split_move
                                                                  : error::repeated_label;
                word |= uint64_t{1} << each.label % 64;
            } else if (each.label / 256 > band) {
                next = smaller(next, each.label / 256);
            }
            problem = either(problem, found);
        });
    }
    return problem;
}

/// Notes labels as a solver meets them, and clears most positions without asking the rules again: those whose
/// labels differ in their low six bits, or each lie outside the span of the earlier ones.
class label_watch {
public:
    uint32_t count = 0;

    constexpr void note(int64_t name) {
        const uint64_t bit = uint64_t{1} << (static_cast<uint64_t>(name) % 64);
        doubtful_ = doubtful_ || ((seen_ & bit) != 0 && name >= lowest_ && name <= highest_);
        seen_ |= bit;
        lowest_ = name < lowest_ ? name : lowest_;
        highest_ = name > highest_ ? name : highest_;
        ++count;
    }

    /// Call it after each position that had a label; it starts again for the next.
    constexpr bool clears(uint32_t listed) {
        const bool clear = !doubtful_ && count == listed && lowest_ >= 0 && highest_ <= largest_label;
        *this = {};
        return clear;
    }

private:
    uint64_t seen_ = 0;
    int64_t lowest_ = INT64_MAX;
    int64_t highest_ = -1;
    bool doubtful_ = false;
};

} // namespace foregone::detail
