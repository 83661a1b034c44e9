// A domain of scattered keys. They are stored in rising order, and found by binary search.
#pragma once

#include <foregone/domain/range.hpp>

namespace foregone::detail {

/// `Sorted` reads the keys.
template <class Sorted, class Index, uint32_t Count>
struct key_domain {
    using indices = type_list<Index>;
    using index_type = reported_index<Index>;
    using parts = type_list<Sorted>;
    using run_steps = steps<0>;
    using slot_number = slot_type<Count - 1>;
    static constexpr bool clamps = false;
    static constexpr uint32_t cost = 64 * (bit_width(Count) + 1);

    static constexpr uint32_t count() { return Count; }
    static constexpr uint32_t run_length(uint32_t /*from*/) { return 1; }

    FOREGONE_DETAIL_INLINE static constexpr Index key(slot_number at) {
        return static_cast<Index>(Sorted::read(at));
    }

    static constexpr Index index_at(uint64_t at) { return key(static_cast<slot_number>(at)); }

    /// For any other index it is a neighbour's, so no read leaves the table.
    static constexpr slot_number slot(auto index) {
        return first_at_least<slot_number>(0, Count - 1, static_cast<Index>(index),
                                           [](slot_number at) { return key(at); });
    }

    static constexpr uint64_t find(auto index) {
        using number = number_for<Index>;
        const slot_number found =
            first_at_least<slot_number>(0, Count - 1, static_cast<number>(index),
                                        [](slot_number at) { return static_cast<number>(key(at)); });
        return fits_in<number>(index) && static_cast<number>(key(found)) == static_cast<number>(index)
                   ? found
                   : not_in_domain;
    }

    static constexpr error why_missing(auto index) {
        return find(index) == not_in_domain ? error::not_a_key : error::none;
    }

    static constexpr bool walk(uint32_t from, auto&& visit, auto... outer) {
        for (; from != Count; ++from) {
            if (!visit(outer..., index_at(from))) {
                return false;
            }
        }
        return true;
    }

    static constexpr bool extremes(auto&& test) { return test(key(0)) && test(key(Count - 1)); }
    static constexpr bool below(auto&& test, Index index) {
        return index == key(0) || test(key(slot(index) - 1));
    }
};

} // namespace foregone::detail
