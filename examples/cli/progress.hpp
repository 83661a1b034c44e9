// Progress on a terminal.
#pragma once

#include <cstdint>

namespace cli {

/// The library's progress callback. It shows a count once a run has lasted half a second, and never cancels.
bool show_progress(std::uint64_t done, std::uint64_t total);

/// Safe in a signal handler.
void clear_progress();

} // namespace cli
