// The default layout: one cell for each entry, as narrow as the values allow.
#pragma once

#include <foregone/layout/layout.hpp>

namespace foregone {

struct packed {
    static constexpr detail::layout_traits traits{.name = "packed", .reads_groups = true, .read_cost = 48};

    static constexpr auto array(const auto& values, unsigned /*which*/) { return values.stored(); }

    template <class Number>
    FOREGONE_DETAIL_INLINE static constexpr auto read(auto offset, const auto& cells) {
        return cells.read(offset);
    }
};

} // namespace foregone
