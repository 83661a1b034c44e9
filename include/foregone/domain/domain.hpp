// A domain says which indices a table has, and gives each a slot, from 0. It has:
//   indices, index_type     a type_list of the coordinates' types, and the one value that reports give
//   count()                 how many entries are listed, in 32 bits where those are enough
//   find(index...)          the slot, or not_in_domain; it takes any integers, and checks before narrowing
//   why_missing(index...)   the error for an index that it lacks
//   slot(index...)          the same as find, unchecked, in as few instructions as can be
//   nearest(index...)       if it `clamps`: the slot, with a coordinate past an end taken as that end
//   index_at(slot)          if it has one coordinate: the way back
//   walk(slot, visit)       calls visit(index...) from that slot on, until it returns false
//   run_length(slot)        how many entries from that slot on differ by `run_steps`
//   extremes(test)          whether test(index...) holds where each coordinate is least and greatest
//   below(test, index...)   whether test(index...) holds at each neighbour that comes just before it
#pragma once

#include <foregone/base/coordinates.hpp>
#include <foregone/base/parameters.hpp>
#include <foregone/base/refuse.hpp>

namespace foregone::detail {

inline constexpr uint64_t not_in_domain = UINT64_MAX;
inline constexpr uint32_t most_compiled_entries = 262'144;
inline constexpr uint32_t most_solved_entries = 100'000'000;

template <class Domain>
concept domain = requires { typename Domain::run_steps; };

/// Its `is_empty(index...)` marks indices that have no slot and read as Value{}.
template <class Domain>
concept has_empty_entries = Domain::has_empty_entries;

/// It has too many indices to give them slots.
template <class Domain>
concept unlisted = Domain::is_unlisted;

/// 16-bit arithmetic matters on AVR.
template <uint64_t Last>
using slot_type = conditional<Last <= ~0U, unsigned, unsigned_with<Last <= UINT32_MAX ? 32 : 64>>;

/// An enum or a bool, which an index keeps as its type.
template <class Index>
concept named_value = storable<Index> && !integer<Index>;

/// What an `auto` parameter is given for the indices Low to High. It is as wide on every target.
template <auto Low, auto High>
using index_type_for = conditional<
    named_value<decltype(Low)> && same_as<decltype(Low), decltype(High)>, decltype(Low),
    conditional<fits_in<int32_t>(Low) && fits_in<int32_t>(High), conditional<sizeof(int) == 4, int, int32_t>,
                conditional<fits_in<int64_t>(High), int64_t, uint64_t>>>;

template <class Index>
using reported_index = conditional<enumeration<Index>, Index, widened<Index>>;

/// Integers, bools and enums of C's kind stand for each other, but one enum never for another. Any number
/// stands for a float.
template <class Given, class Index>
concept stands_for = same_as<Given, Index> || (floating<Index> && (floating<Given> || integer<Given>)) ||
                     (!class_type<Given> && !(enumeration<Given> && enumeration<Index>) &&
                      requires(Given given, Index index) { given << index; });

template <class Indices, class... Given>
inline constexpr bool stand_for = false;

template <class... Index, class... Given>
    requires(sizeof...(Index) == sizeof...(Given))
inline constexpr bool stand_for<type_list<Index...>, Given...> = (stands_for<Given, Index> && ...);

template <class Domain, class... Given>
concept index_in_kind = stand_for<typename Domain::indices, Given...>;

/// Our message where they are not.
template <class... Given>
constexpr auto refuse_as_index() {
    static_assert((same_as<Given, stand_in> || ...),
                  "foregone: this table takes one index for each coordinate of its domain, as in table(i, j) "
                  "for a grid: an integer, or the domain's enum");
    return stand_in{};
}

/// Whether no index is narrowed on its way to `Function`, which takes `Before` first.
template <class Function, class... Before>
constexpr refusal narrowing_in(const domain auto& indices) {
    refusal found{};
    indices.extremes([&]<class... Index>(Index... index) {
        constexpr auto fits = parameters<Function, type_list<Before...>, Index...>::hold;
        if (!fits(index...)) {
            found = {error::narrow_parameter, narrowed_coordinate(fits, index...)};
        }
        return !found.refused();
    });
    return found;
}

/// Whether a table may have this many entries, with our message if not.
template <int64_t Count, int64_t Most>
constexpr auto is_small_enough() {
    constexpr error cause = Count > Most ? error::past_limit : error::none;
    return require<refusal{cause, Count, Most}>();
}

} // namespace foregone::detail
