// The text for a position: what the user's function gives, or else its number.
#pragma once

#include <foregone/games/own/solution/queries.hpp>

#include <string>

namespace foregone::detail {

struct by_number {};

template <class Name, class Game>
concept position_namer =
    same_as<Name, by_number> ||
    requires(const Name& name, const typename numbered<Game>::position at) { std::string(name(at)); };

/// Whether `Name` can be given every position; a struct always fits.
template <class Name, class Game>
bool names_all(const Game& game) {
    if constexpr (same_as<Name, by_number> || has_struct_positions<Game>) {
        return true;
    } else {
        return numbered<Game>::last(game) <= largest_argument<Name>;
    }
}

FOREGONE_DETAIL_BEGIN_USER_CALLS
template <class Game, class Name>
std::string name_of(const typename numbered<Game>::position& at, const Name& name) {
    if constexpr (same_as<Name, by_number>) {
        return std::to_string(numbering_of<Game>::encode(at).number);
    } else {
        return std::string(name(at));
    }
}
FOREGONE_DETAIL_END_USER_CALLS

/// A chance with a point whatever the locale, to one place past the solution's precision.
template <game_solution Solution>
std::string chance_text(const Solution& solved, const typename Solution::move_type& at) {
    constexpr uint64_t scale = stateless<Solution> ? 1'000'000 : 10'000'000'000;
    const auto parts = (static_cast<uint64_t>(solved.win_chance(at) * (2 * scale)) + 1) / 2;
    return std::to_string(parts / scale) + std::to_string(scale + parts % scale).replace(0, 1, 1, '.');
}

/// A position's worth in a few words.
template <game_solution Solution>
std::string worth_of(const Solution& solved, const typename Solution::move_type& at) {
    using rules = numbered<typename Solution::game_type>;
    if constexpr (rules::chance) {
        return "chance " + chance_text(solved, at);
    } else if constexpr (rules::puzzle) {
        const result<uint32_t> distance = solved.distance(at);
        return !distance.has_value()   ? "unsolvable"
               : distance.value() == 0 ? "goal"
                                       : std::to_string(distance.value()) + " to go";
    } else if constexpr (rules::scored) {
        return "margin " + std::to_string(solved.margin(at));
    } else {
        const outcome result = solved.outcome(at);
        return message(result) +
               (result == outcome::draw ? "" : " in " + std::to_string(solved.remoteness(at)));
    }
}

} // namespace foregone::detail
