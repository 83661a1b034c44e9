// What Ctrl-C and its kin do: clean up, then end the process by the same signal, so that a calling shell
// stops too.
#pragma once

#include "progress.hpp"

#include <poll.h>

#include <array>
#include <csignal>
#include <string_view>

namespace cli {

inline constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/// To remove if a signal ends the process, or null.
inline std::atomic<const char*> unfinished_file = nullptr;

inline sigset_t ending_set() {
    sigset_t set{};
    sigemptyset(&set);
    for (const int signal : ending_signals) {
        sigaddset(&set, signal);
    }
    return set;
}

/// Makes only calls that are safe in a handler.
inline void clean_up_and_end(int signal) {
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

/// Also makes a closed pipe or a file size limit fail the write.
inline void catch_signals() {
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

/// While one lives, those signals wait.
class signals_held {
public:
    signals_held() { sigprocmask(SIG_BLOCK, &held_, &before_); }
    signals_held(const signals_held&) = delete;
    ~signals_held() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

private:
    sigset_t held_ = ending_set();
    sigset_t before_{};
};

} // namespace cli
