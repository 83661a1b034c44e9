#include "progress.hpp"

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <string_view>

namespace cli {
namespace {

using clock = std::chrono::steady_clock;

std::atomic<bool> showing = false;

} // namespace

bool show_progress(std::uint64_t done, std::uint64_t total) {
    static const bool on_terminal = isatty(STDERR_FILENO) != 0;
    static clock::time_point next_update = clock::now() + std::chrono::milliseconds(500);
    if (on_terminal && total != 0 && clock::now() >= next_update) {
        next_update = clock::now() + std::chrono::milliseconds(100);
        showing = true;
        std::fprintf(stderr, "\rsolving: %llu of at most %llu\033[K", static_cast<unsigned long long>(done),
                     static_cast<unsigned long long>(total));
    }
    return true;
}

void clear_progress() {
    if (showing.exchange(false)) {
        constexpr std::string_view erase_line = "\r\033[K";
        [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, erase_line.data(), erase_line.size());
    }
}

} // namespace cli
