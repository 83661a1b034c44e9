#include "signals.hpp"

#include "progress.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <string_view>

namespace cli {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

std::atomic<const char*> unfinished_file = nullptr;

sigset_t ending_set() {
    sigset_t set{};
    sigemptyset(&set);
    for (const int signal : ending_signals) {
        sigaddset(&set, signal);
    }
    return set;
}

/// Makes only calls that are safe in a handler.
void clean_up_and_end(int signal) {
    if (const char* const path = unfinished_file; path != nullptr) {
        unlink(path);
    }
    // A full pipe must not keep the process alive.
    if (pollfd messages{STDERR_FILENO, POLLOUT, 0}; poll(&messages, 1, 0) == 1) {
        constexpr std::string_view message = "foregone: interrupted\n";
        clear_progress();
        [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, message.data(), message.size());
    }
    sigset_t others = ending_set();
    sigdelset(&others, signal);
    std::signal(signal, SIG_DFL);
    sigprocmask(SIG_SETMASK, &others, nullptr);
    std::raise(signal);
    // The first process of a container outlives its own signal.
    _exit(128 + signal);
}

} // namespace

void catch_signals() {
    struct sigaction action{};
    action.sa_handler = clean_up_and_end;
    action.sa_mask = ending_set();
    for (const int signal : ending_signals) {
        struct sigaction before{};
        // A signal that was ignored, as under nohup, stays ignored.
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(signal, &action, nullptr);
        }
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

void remove_on_signal(const char* path) {
    unfinished_file = path;
}

signals_held::signals_held() {
    const sigset_t held = ending_set();
    sigprocmask(SIG_BLOCK, &held, &before_);
}

signals_held::~signals_held() {
    sigprocmask(SIG_SETMASK, &before_, nullptr);
}

} // namespace cli
