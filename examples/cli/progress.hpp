// Progress on a terminal.
#pragma once

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdio>

namespace cli {

inline std::atomic<bool> progress_shows = false;

/// The library's progress callback. It shows a count once a run has lasted half a second, and never cancels.
inline bool show_progress(std::uint64_t done, std::uint64_t total) {
    using clock = std::chrono::steady_clock;
    static const bool on_terminal = isatty(STDERR_FILENO) != 0;
    static clock::time_point next_update = clock::now() + std::chrono::milliseconds(500);
    if (on_terminal && total != 0 && clock::now() >= next_update) {
        next_update = clock::now() + std::chrono::milliseconds(100);
        progress_shows = true;
        std::fprintf(stderr, "\rsolving: %llu of at most %llu\033[K", static_cast<unsigned long long>(done),
                     static_cast<unsigned long long>(total));
    }
    return true;
}

/// Safe in a signal handler.
inline void clear_progress() {
    if (progress_shows.exchange(false)) {
        [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, "\r\033[K", 4);
    }
}

} // namespace cli
