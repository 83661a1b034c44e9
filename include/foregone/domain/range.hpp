// A range of indices: a table's domain, or the part of a table that a check is about.
#pragma once

#include <foregone/base/prices.hpp>
#include <foregone/domain/domain.hpp>

namespace foregone {
namespace detail {

template <auto First, auto Last>
struct index_range {};

/// Bounds have the indices `low` and `high`, and `span`, the last slot that iteration, checks and writers
/// cover. That is the slot of `high` unless the table has no end.
template <auto Low, auto High, uint64_t Span = static_cast<uint64_t>(High) - static_cast<uint64_t>(Low)>
struct fixed_bounds {
    static constexpr auto low = Low;
    static constexpr auto high = High;
    static constexpr conditional<(Span < UINT32_MAX), uint32_t, uint64_t> span = Span;
    static constexpr bool is_endless = Span != static_cast<uint64_t>(High) - static_cast<uint64_t>(Low);
    using slot_number = conditional<is_endless, uint64_t, slot_type<Span>>;
};

template <class Low, class High, class Span = uint32_t>
struct given_bounds {
    static constexpr bool is_endless = false;
    using slot_number = unsigned_with<sizeof(High) <= 4 ? 32 : 64>;

    Low low = 0;
    High high = 0;
    Span span = 0;
};

/// `Index` is the type that a user's function is given.
template <class Bounds, class Index, bool Descending = false>
struct range_domain : Bounds {
    using bounds = Bounds;
    using indices = type_list<Index>;
    using index_type = conditional<same_as<Index, int64_t>, widened<unqualified<decltype(Bounds::low)>>,
                                   reported_index<Index>>;
    using parts = type_list<>;
    using run_steps = steps<Descending ? -1 : 1>;
    using typename Bounds::slot_number;
    static constexpr uint32_t cost = 16; ///< the statements of one `find`
    static constexpr bool descends = Descending;
    static constexpr bool clamps = true;

    constexpr auto count() const { return this->span + 1; }
    constexpr uint32_t run_length(uint32_t from) const {
        return static_cast<uint32_t>(this->span + 1) - from;
    }

    template <class Given>
    constexpr uint64_t find(Given index) const {
        const uint64_t offset = Descending ? static_cast<uint64_t>(this->high) - static_cast<uint64_t>(index)
                                           : static_cast<uint64_t>(index) - static_cast<uint64_t>(this->low);
        // Only where one side is past int64_t can an index wrap round to an offset that is inside.
        if constexpr (sizeof(Given) > 8 || (sizeof(Given) == 8 && has_sign<index_type>()) ||
                      sizeof(Bounds::high) == 8) {
            return why_missing(index) == error::none ? offset : not_in_domain;
        } else {
            return offset <= this->span ? offset : not_in_domain;
        }
    }

    constexpr error why_missing(auto index) const {
        return is_less(index, this->low)    ? error::below_first
               : is_less(this->high, index) ? error::past_last
                                            : error::none;
    }

    /// With no end it keeps the index's width: a 64-bit remainder is a library call on small targets.
    template <class Given,
              class Slot = conditional<Bounds::is_endless, unsigned_with<8 * sizeof(Given)>, slot_number>>
    FOREGONE_DETAIL_INLINE constexpr Slot slot(Given index) const {
        return static_cast<Slot>(Descending ? static_cast<Slot>(this->high) - static_cast<Slot>(index)
                                            : static_cast<Slot>(index) - static_cast<Slot>(this->low));
    }

    FOREGONE_DETAIL_INLINE constexpr slot_number nearest(auto index) const {
        return is_less(index, this->low)    ? slot(this->low)
               : is_less(this->high, index) ? slot(this->high)
                                            : slot(index);
    }

    /// Adds the code of `slot` or of `nearest`.
    constexpr void weigh(flash_tally& flash, bool clamped) const {
        flash.add(prices::index_offset, Descending || static_cast<int64_t>(this->low) != 0);
        flash.add(prices::index_clamp, bit_width(this->span), clamped && this->span < UINT32_MAX);
    }

    constexpr Index index_at(uint64_t at) const {
        return static_cast<Index>(static_cast<number_for<Index>>(
            Descending ? static_cast<uint64_t>(this->high) - at : static_cast<uint64_t>(this->low) + at));
    }

    /// A grid passes its `outer` coordinates. True means that the domain ran out.
    constexpr bool walk(uint64_t from, auto&& visit, auto... outer) const {
        for (; visit(outer..., index_at(from)); ++from) {
            if (from == this->span) {
                return true;
            }
        }
        return false;
    }

    constexpr bool extremes(auto&& test) const {
        return test(index_at(Descending ? this->span : 0)) && test(index_at(Descending ? 0 : this->span));
    }

    constexpr bool below(auto&& test, Index index) const {
        return index == static_cast<Index>(this->low) ||
               test(static_cast<Index>(static_cast<widened<Index>>(index) - 1));
    }
};

/// The indices of a table that is named by its size. They are wide, so that a function of them seldom
/// overflows.
template <uint32_t First, uint32_t Last>
using counted_range = range_domain<fixed_bounds<First, Last>, int64_t>;

/// The same where the size is known only at run time, or the table has no end.
using given_range = range_domain<given_bounds<uint32_t, uint64_t>, uint64_t>;

template <class Domain>
concept counts_up = same_as<unqualified<decltype(Domain::low)>, uint32_t>;

/// A range that is valid, with our message if not.
template <auto First, auto Last, bool Descending = false>
constexpr auto domain_of(index_range<First, Last> /*range*/, constant<Descending> /*order*/ = {}) {
    if constexpr (!(integer<decltype(First)> && integer<decltype(Last)>) &&
                  !(named_value<decltype(First)> && same_as<decltype(First), decltype(Last)>)) {
        static_assert(never<constant<First>>,
                      "foregone: a range is of two integers, or two values of one enum");
        return stand_in{};
    } else {
        using index = index_type_for<First, Last>;
        using end = conditional<!enumeration<index> && fits_in<uint32_t>(First) && fits_in<uint32_t>(Last),
                                uint32_t, index>;
        using bounds = fixed_bounds<static_cast<end>(First), static_cast<end>(Last)>;
        constexpr refusal problem =
            is_less(Last, First) ? refusal{error::empty_range, static_cast<int64_t>(Last)}
            : !fits_in<index>(First) || bounds::span >= INT64_MAX ? refusal{error::past_limit, INT64_MAX}
                                                                  : refusal{};
        return conditional<require<problem>(), range_domain<bounds, index, Descending>, stand_in>{};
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

} // namespace detail

/// The indices First to Last, both included: integers of either sign, or values of one enum.
template <auto First, auto Last>
inline constexpr detail::index_range<First, Last> range{};

/// The same indices, from the last down to the first.
template <auto First, auto Last>
constexpr auto descending(detail::index_range<First, Last> indices) {
    return detail::domain_of(indices, detail::constant<true>{});
}

FOREGONE_DETAIL_USAGE(descending, "range<First, Last>, with First the lower")

} // namespace foregone
