// A domain says which indices a table has, and gives each a slot, from 0. It has:
//   indices, index_type     a type_list of the coordinates' types, and the one value that reports give
//   count()
//   find(index...)          the slot, or not_in_domain; it takes any integers, and checks before narrowing
//   why_missing(index...)   the error for an index that it lacks
//   slot(index...)          the same as find, unchecked, in as few instructions as can be
//   walk(slot, visit)       calls visit(index...) from that slot on, until it returns false
//   run_length(slot)        how many entries from that slot on differ by `run_steps`
//   extremes(test)          whether test(index...) holds where each coordinate is least and greatest
//   below(test, index...)   whether test(index...) holds at each neighbour that comes just before it
#pragma once

#include <foregone/base/coordinates.hpp>
#include <foregone/base/parameters.hpp>
#include <foregone/base/refuse.hpp>
#include <foregone/domain/range.hpp>

namespace foregone {
namespace detail {

inline constexpr uint32_t not_in_domain = UINT32_MAX;
inline constexpr uint32_t most_compiled_entries = 262'144;
inline constexpr uint32_t most_solved_entries = 100'000'000;

template <class Domain>
concept domain = requires(const Domain indices) {
    typename Domain::indices;
    indices.count();
};

template <class... Lists>
struct join;

template <class List>
struct join<List> {
    using type = List;
};

template <class... First, class... Second, class... Rest>
struct join<type_list<First...>, type_list<Second...>, Rest...>
    : join<type_list<First..., Second...>, Rest...> {};

/// It looks into none of the types, so a list of a table's parts does not solve the table.
template <class... Lists>
using joined = typename join<type_list<>, Lists...>::type;

/// 16-bit arithmetic matters on AVR.
template <uint32_t Count>
using slot_type = conditional<Count - 1 <= ~0U, unsigned, uint32_t>;

/// What an `auto` parameter is given for the indices Low to High. It is as wide on every target.
template <auto Low, auto High>
using index_type_for = conditional<
    enumeration<decltype(Low)> && same_as<decltype(Low), decltype(High)>, decltype(Low),
    conditional<fits_in<int32_t>(Low) && fits_in<int32_t>(High), conditional<sizeof(int) == 4, int, int32_t>,
                conditional<fits_in<int64_t>(High), int64_t, uint64_t>>>;

template <class Index>
using reported_index = conditional<enumeration<Index>, Index, widened<Index>>;

template <class Index, Index Low, Index High>
struct fixed_bounds {
    static constexpr Index low = Low;
    static constexpr Index high = High;
    static constexpr uint64_t span = static_cast<uint64_t>(High) - static_cast<uint64_t>(Low);
    using slot_number = slot_type<static_cast<uint32_t>(span + 1)>;
    /// Where it can be, that of every other table.
    using bound =
        conditional<integer<Index> && fits_in<uint32_t>(Low) && fits_in<uint32_t>(High), uint32_t, Index>;
};

template <class Bounds, bool Descending = false, class Index = unqualified<decltype(Bounds::low)>>
struct range_domain : Bounds {
    using indices = type_list<Index>;
    using index_type = reported_index<Index>;
    using parts = type_list<>;
    using run_steps = steps<Descending ? -1 : 1>;
    using typename Bounds::slot_number;
    static constexpr uint32_t cost = 16; ///< the statements of one `find`
    static constexpr bool descends = Descending;

    constexpr uint32_t count() const { return static_cast<uint32_t>(this->span + 1); }
    constexpr uint32_t run_length(uint32_t from) const { return count() - from; }

    template <class Given>
    constexpr uint32_t find(Given index) const {
        const uint64_t offset = Descending ? static_cast<uint64_t>(this->high) - static_cast<uint64_t>(index)
                                           : static_cast<uint64_t>(index) - static_cast<uint64_t>(this->low);
        // Only numbers of 64 bits or more can wrap round to an offset that is inside.
        if constexpr (sizeof(Given) >= 8 || sizeof(Index) == 8) {
            return offset <= this->span && fits_in<widened<Index>>(index) ? static_cast<uint32_t>(offset)
                                                                          : not_in_domain;
        } else {
            return offset <= this->span ? static_cast<uint32_t>(offset) : not_in_domain;
        }
    }

    template <class Given>
    constexpr error why_missing(Given index) const {
        const bool is_below = fits_in<widened<Index>>(index) ? static_cast<widened<Index>>(index) <
                                                                   static_cast<widened<Index>>(this->low)
                                                             : index < Given{};
        return find(index) != not_in_domain ? error::none : is_below ? error::below_first : error::past_last;
    }

    FOREGONE_DETAIL_INLINE constexpr slot_number slot(auto index) const {
        return Descending ? static_cast<slot_number>(this->high) - static_cast<slot_number>(index)
                          : static_cast<slot_number>(index) - static_cast<slot_number>(this->low);
    }

    /// A grid passes its `outer` coordinates. True means that the domain ran out.
    constexpr bool walk(uint32_t from, auto&& visit, auto... outer) const {
        using number = number_for<Index>;
        const auto end = static_cast<number>(Descending ? this->low : this->high);
        for (auto n = static_cast<number>(Descending ? static_cast<uint64_t>(this->high) - from
                                                     : static_cast<uint64_t>(this->low) + from);
             visit(outer..., static_cast<Index>(n)); Descending ? --n : ++n) {
            if (n == end) {
                return true;
            }
        }
        return false;
    }

    constexpr bool extremes(auto&& test) const { return test(Index{this->low}) && test(Index{this->high}); }

    constexpr bool below(auto&& test, Index index) const {
        return index == this->low || test(static_cast<Index>(static_cast<widened<Index>>(index) - 1));
    }
};

/// A range that is valid, with our message if not.
template <auto First, auto Last, bool Descending = false>
constexpr auto domain_of(index_range<First, Last> /*range*/, constant<Descending> /*order*/ = {}) {
    if constexpr (!(integer<decltype(First)> && integer<decltype(Last)>) &&
                  !(enumeration<decltype(First)> && same_as<decltype(First), decltype(Last)>)) {
        static_assert(never<constant<First>>,
                      "foregone: a range is of two integers, or two values of one enum");
        return stand_in{};
    } else {
        using index = index_type_for<First, Last>;
        using bounds = fixed_bounds<index, static_cast<index>(First), static_cast<index>(Last)>;
        constexpr bool in_order =
            fits_in<index>(First) ? bounds::low <= bounds::high : First < decltype(First){};
        constexpr int64_t count = fits_in<index>(First) && bounds::span < INT64_MAX
                                      ? static_cast<int64_t>(bounds::span + 1)
                                      : INT64_MAX;
        constexpr refusal problem = !in_order ? refusal{error::empty_range, static_cast<int64_t>(Last)}
                                    : count > most_solved_entries
                                        ? refusal{error::past_limit, count, most_solved_entries}
                                        : refusal{};
        return conditional<require<problem>(), range_domain<bounds, Descending>, stand_in>{};
    }
}

template <class Given>
constexpr auto domain_of(const Given& /*given*/) {
    constexpr bool is_domain = domain<Given>;
    static_assert(is_domain || same_as<Given, stand_in>,
                  "foregone: a domain is range<First, Last>, keys<...>, keys_in<array>, or a grid of those");
    return conditional<is_domain, Given, stand_in>{};
}

template <class Given>
using domain_for = decltype(domain_of(Given{}));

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

/// Whether a static table may have this many entries, with our message if not.
template <domain Domain>
constexpr auto is_small_enough() {
    constexpr uint32_t count = Domain{}.count();
    constexpr error cause = count > most_compiled_entries ? error::past_limit : error::none;
    return require<refusal{cause, count, most_compiled_entries}>();
}

} // namespace detail

/// The same indices, from the last down to the first.
template <auto First, auto Last>
constexpr auto descending(detail::index_range<First, Last> indices) {
    return detail::domain_of(indices, detail::constant<true>{});
}

FOREGONE_DETAIL_USAGE(descending, "range<First, Last>, with First the lower")

} // namespace foregone
