// A column of values stored in the layout that a name asks for, and checked against the file.
#pragma once

#include "value_file.hpp"

#include <foregone/io.hpp>

#include <array>
#include <functional>

namespace cli {

/// "smallest" is whichever of these takes the fewest bytes.
inline constexpr std::array layout_names{"packed", "pieces", "curves", "shared_blocks", "lines"};

/// The tolerance is in scaled units.
struct packing_terms {
    std::int64_t first = 0;
    std::int64_t tolerance = 0;
    bool monotonic = false;
};

struct packing {
    std::string layout;
    std::uint64_t bytes = 0;
    std::uint64_t reads = 0;
    std::uint64_t max_error = 0;
    std::vector<std::int64_t> read_back;
    std::function<foregone::error(std::ostream&, const foregone::c_options&)> write_c;
};

/// Fails unless every entry that is read back from the stored bytes is within the tolerance.
packing pack_values(const value_column& file, const packing_terms& terms, const std::string& layout);

} // namespace cli
