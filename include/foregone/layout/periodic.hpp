// A layout for values with a proved period: it stores the preperiod and one period.
#pragma once

#include <foregone/layout/layout.hpp>

namespace foregone {

struct periodic {
    static constexpr detail::layout_traits traits{
        .name = "periodic", .arrays = 2, .endless = true, .read_cost = 80};

    static constexpr detail::stored_values array(const auto& values, unsigned which) {
        return which == 0 ? values.stored() : detail::stored_values::constant(values.stored().preperiod);
    }

    /// Divides in the offset's own width: a 64-bit remainder is a library call on small targets.
    template <class Number, class Offset>
    FOREGONE_DETAIL_INLINE static constexpr auto read(Offset offset, auto cells, auto preperiod) {
        const auto start = static_cast<Offset>(preperiod.read(0U));
        if (start == 0 || offset >= start) {
            offset = start + (offset - start) % static_cast<Offset>(cells.size() - start);
        }
        return cells.read(offset);
    }
};

} // namespace foregone
