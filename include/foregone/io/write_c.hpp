// Export for C and for compilers that have no C++20.
#pragma once

#include <foregone/io/c/game.hpp>
#include <foregone/io/c/interpolation.hpp>
#include <foregone/io/c/plan.hpp>
#include <foregone/io/c/polynomials.hpp>
#include <foregone/io/c/strategy.hpp>
#include <foregone/io/c/table.hpp>

namespace foregone {
namespace detail {

/// Each kind of subject has its own overload, found through the header's namespace.
template <class Subject>
concept c_exportable =
    requires(c_header header, const Subject subject) { describe_in_c(header, subject, own_layout{}); };

} // namespace detail

/// Writes a self-contained C99 header for a table, plan or solution. `Layout` may be any but `periodic`;
/// by default a table or plan keeps its own. Nothing is written if the name or size is refused.
template <class Layout = detail::own_layout, detail::c_exportable Subject>
    requires(detail::same_as<Layout, detail::own_layout> || detail::same_as<Layout, unpacked> ||
             detail::c_layout<Layout>)
[[nodiscard]] error write_c(std::ostream& out, const Subject& subject, const c_options& options = {}) {
    detail::c_header header(options);
    describe_in_c(header, subject, Layout{});
    return header.write(out);
}

FOREGONE_DETAIL_USAGE(write_c, "a stream and a table, plan or solution; its layout may be any but periodic")

} // namespace foregone
