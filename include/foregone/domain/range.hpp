// A range of indices: a table's domain, or the part of a table that a check is about.
#pragma once

#include <foregone/base/traits.hpp>

namespace foregone {
namespace detail {

template <auto First, auto Last>
struct index_range {};

} // namespace detail

/// The indices First to Last, both included: integers of either sign, or values of one enum.
template <auto First, auto Last>
inline constexpr detail::index_range<First, Last> range{};

} // namespace foregone
