// The domain of every lo <= hi in a range, by rising length.
#pragma once

#include <foregone/domain/range.hpp>

namespace foregone {
namespace detail {

template <class Range, class Index = decltype(Range{}.index_at(0))>
struct interval_domain {
    using indices = type_list<Index, Index>;
    using index_type = coordinates<2>;
    using parts = type_list<>;
    using run_steps = steps<1, 1>;
    using ends = Range;
    static constexpr uint32_t cost = 32;
    static constexpr bool has_empty_entries = true;
    static constexpr bool clamps = false;
    static constexpr Index low = Range::low, high = Range::high;
    static constexpr uint32_t side = Range{}.count();
    using slot_number = slot_type<side*(side + 1)>;

    /// The intervals that are shorter than hi - lo = `length`.
    template <class Number>
    FOREGONE_DETAIL_INLINE static constexpr Number before(Number length) {
        return length * (Number{2 * side + 1} - length) / 2;
    }

    static constexpr uint32_t length_at(uint32_t slot) {
        return first_at_least<uint32_t>(0, side, slot + 1, [](uint32_t each) { return before(each + 1); });
    }

    static constexpr uint32_t count() { return before(side); }
    static constexpr uint32_t run_length(uint32_t from) { return before(length_at(from) + 1) - from; }
    static constexpr bool is_empty(auto lo, auto hi) {
        if constexpr (same_as<decltype(lo), decltype(hi)>) {
            return lo > hi;
        } else {
            return is_less(hi, lo);
        }
    }

    /// A recurrence calls this for each read, and template arguments cost less to read than variables.
    template <Index Low = low, Index High = high, Index Rows = 2 * side + 1>
    static constexpr uint64_t find(Index lo, Index hi) {
        return Low <= lo && lo <= hi && hi <= High
                   ? static_cast<uint64_t>((hi - lo) * (Rows - (hi - lo)) / 2 + (lo - Low))
                   : not_in_domain;
    }

    template <class Lo, class Hi>
        requires(!same_as<Lo, Index> || !same_as<Hi, Index>)
    static constexpr uint64_t find(Lo lo, Hi hi) {
        return fits_in<Index>(lo) && fits_in<Index>(hi) ? find(static_cast<Index>(lo), static_cast<Index>(hi))
                                                        : not_in_domain;
    }

    static constexpr error why_missing(auto lo, auto hi) {
        const error outside = either({Range{}.why_missing(lo)}, {Range{}.why_missing(hi)}).cause;
        return is_empty(lo, hi) ? error::empty_range : outside;
    }

    FOREGONE_DETAIL_INLINE static constexpr slot_number slot(auto lo, auto hi) {
        return before(static_cast<slot_number>(hi) - static_cast<slot_number>(lo)) +
               static_cast<slot_number>(Range{}.slot(lo));
    }

    static constexpr void weigh(flash_tally& flash, bool /*clamped*/) { flash.add(prices::interval); }

    static constexpr bool walk(uint32_t from, auto&& visit) {
        uint32_t length = length_at(from);
        for (uint32_t start = from - before(length); length != side; ++length, start = 0) {
            for (; start + length != side; ++start) {
                if (!visit(low + static_cast<Index>(start), low + static_cast<Index>(start + length))) {
                    return false;
                }
            }
        }
        return true;
    }

    static constexpr bool extremes(auto&& test) {
        return Range{}.extremes([&](Index end) { return test(end, end); });
    }

    /// An interval comes after the two that are one shorter.
    static constexpr bool below(auto&& test, Index lo, Index hi) {
        return lo == hi || (test(lo + 1, hi) && test(lo, hi - 1));
    }
};

template <class Range>
constexpr auto intervals_of() {
    if constexpr (same_as<Range, stand_in>) {
        return stand_in{};
    } else {
        constexpr int64_t side = saturated(Range{}.count());
        constexpr int64_t count = side > INT32_MAX ? INT64_MAX : side * (side + 1) / 2;
        return conditional<is_small_enough<count, most_solved_entries>(), interval_domain<Range>, stand_in>{};
    }
}

} // namespace detail

/// Every pair lo <= hi from Low to High. A pair with lo > hi reads as `Value{}`, and is not stored.
template <int64_t Low, int64_t High>
inline constexpr auto intervals = detail::intervals_of<detail::domain_for<detail::index_range<Low, High>>>();

} // namespace foregone
