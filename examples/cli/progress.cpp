#include "progress.hpp"

#include "failure.hpp"

#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>

namespace cli {
namespace {

using clock = std::chrono::steady_clock;

volatile std::sig_atomic_t interrupted = 0;
bool showing = false;

void note_interruption(int /*signal*/) {
    interrupted = 1;
}

} // namespace

void catch_signals() {
    // With no SA_RESTART, a read from the user ends too.
    struct sigaction action{};
    action.sa_handler = note_interruption;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before{};
        // A signal that was ignored, as under nohup, stays ignored.
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(signal, &action, nullptr);
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void stop_if_interrupted() {
    if (interrupted != 0) {
        require(fg::error::cancelled);
    }
}

bool show_progress(std::uint64_t done, std::uint64_t total) {
    static const bool on_terminal = isatty(STDERR_FILENO) != 0;
    static clock::time_point next_update = clock::now() + std::chrono::milliseconds(500);
    if (on_terminal && total != 0 && clock::now() >= next_update) {
        next_update = clock::now() + std::chrono::milliseconds(100);
        std::fprintf(stderr, "\rsolving: %llu of at most %llu\033[K", static_cast<unsigned long long>(done),
                     static_cast<unsigned long long>(total));
        showing = true;
    }
    return interrupted == 0;
}

void clear_progress() {
    if (showing) {
        std::fputs("\r\033[K", stderr);
        showing = false;
    }
}

} // namespace cli
