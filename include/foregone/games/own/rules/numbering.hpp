// How a game's positions become numbers of up to 64 bits. A numbering has `position`, `is_position<Type>`,
// `encode` and `decode`; and `last`, its largest number, unless the game counts its `positions` itself.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone::detail {

/// If not `valid`: the integer that is out of range, or the index of the field that is out of bounds.
struct position_code {
    uint64_t number = 0;
    bool valid = true;
};

template <class Game>
concept has_struct_positions = class_type<typename Game::position>;

template <class Game>
concept counts_positions =
    !has_struct_positions<Game> && requires { requires integer<unqualified<decltype(Game::positions)>>; };

/// Any value of an integer type may be a position.
template <class Game>
concept has_key_positions =
    !counts_positions<Game> && integer<typename Game::position> && storable<typename Game::position>;

/// Whether `positions` is a constant, and `Least` to `Most`.
template <class Game, uint64_t Least, uint64_t Most>
concept counts_between = requires { *&Game::positions; } && requires {
    requires same_as<constant<exceeds(Game::positions, Least - 1) && !exceeds(Game::positions, Most)>,
                     constant<true>>;
};

template <integer Position>
struct integer_numbering {
    using position = Position;

    static constexpr uint64_t last = low_bits(8 * sizeof(Position) - (signed_integer<Position> ? 1 : 0));

    template <class Type>
    static constexpr bool is_position = integer<Type>;

    static constexpr position_code encode(integer auto at) {
        const bool too_large = exceeds(at, UINT64_MAX);
        return {too_large ? uint64_t{INT64_MAX} : static_cast<uint64_t>(at), !too_large && !is_negative(at)};
    }

    static constexpr Position decode(uint64_t number) { return static_cast<Position>(number); }
    static constexpr const char* field_name(int64_t /*index*/) { return ""; }
};

/// Specialised in hana/positions.hpp.
template <class Position>
struct struct_numbering {
    using missing = void;
};

template <class Game>
inline constexpr integer_numbering<
    conditional<counts_between<Game, (uint64_t{1} << 32U) + 1, UINT64_MAX>, uint64_t, uint32_t>>
    numbering_for{};

template <has_key_positions Game>
inline constexpr integer_numbering<typename Game::position> numbering_for<Game>{};

template <has_struct_positions Game>
inline constexpr struct_numbering<typename Game::position> numbering_for<Game>{};

template <class Game>
using numbering_of = unqualified<decltype(numbering_for<Game>)>;

template <class Type, class Game>
concept position_in = numbering_of<Game>::template is_position<Type>;

/// The type of a position's number.
template <class Game>
using number_of = conditional<(numbering_of<Game>::last > UINT32_MAX), uint64_t, uint32_t>;

/// The compiler can keep a bit or a cell for every number, whether or not play reaches it.
inline constexpr uint32_t most_short_numbers = 2'000'000;

template <class Game>
concept has_short_numbering = counts_between<Game, 1, most_short_numbers> ||
                              (!counts_positions<Game> && numbering_of<Game>::last < most_short_numbers);

} // namespace foregone::detail
