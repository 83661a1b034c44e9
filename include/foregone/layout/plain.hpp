// The layouts that keep the values as they are, and so have nothing to plan.
#pragma once

#include <foregone/layout/layout.hpp>

namespace foregone {

/// The default: one cell for each entry, as narrow as the values allow.
struct packed {
    static constexpr detail::layout_traits traits{.name = "packed", .read_cost = 32};
};

/// A plain array of the values themselves, for the quickest lookup or for hardware to read.
struct unpacked {
    static constexpr detail::layout_traits traits{.name = "unpacked", .read_cost = 16};
};

/// For values with a proved period: the preperiod and one period, packed.
struct periodic {
    static constexpr detail::layout_traits traits{.name = "periodic", .read_cost = 64};
};

namespace detail {

template <class Layout>
concept plain_layout = same_as<Layout, packed> || same_as<Layout, unpacked>;

} // namespace detail
} // namespace foregone
