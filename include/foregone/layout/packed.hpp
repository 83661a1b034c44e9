// The default layout: one cell for each entry, as narrow as the values allow.
#pragma once

#include <foregone/core/compiled.hpp>
#include <foregone/layout/cells.hpp>

namespace foregone {

struct packed {};

namespace detail {

/// A layout specialises this with `bytes` and `read(offset from first())`.
template <class Layout, auto Rules, uint32_t Last>
struct storage;

template <auto Rules, uint32_t Last>
struct storage<packed, Rules, Last> : flash_cells<decltype(select_values<Rules, Last>())> {};

} // namespace detail
} // namespace foregone
