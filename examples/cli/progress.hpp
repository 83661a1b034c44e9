// Progress on a terminal, and a clean stop on Ctrl-C.
#pragma once

#include <cstdint>

namespace cli {

/// Ctrl-C and its kin only set a flag from now on; a closed pipe or a file size limit fails the write.
void catch_signals();

/// Throws after Ctrl-C.
void stop_if_interrupted();

/// The library's progress callback. It shows a count once a run has lasted half a second.
bool show_progress(std::uint64_t done, std::uint64_t total);

void clear_progress();

} // namespace cli
