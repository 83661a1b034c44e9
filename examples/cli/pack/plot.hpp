// Draws packed values, and under them their error, as SVG.
#pragma once

#include "packing.hpp"

#include <ostream>

namespace cli {

void write_plot(std::ostream& out, const value_column& file, std::int64_t first, const packing& stored);

} // namespace cli
