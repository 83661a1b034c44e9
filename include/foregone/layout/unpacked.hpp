// A plain array of the values themselves, for the quickest lookup or for hardware to read.
#pragma once

#include <foregone/layout/layout.hpp>

namespace foregone {

struct unpacked {
    static constexpr detail::layout_traits traits{.name = "unpacked", .native = true, .read_cost = 16};
};

} // namespace foregone
