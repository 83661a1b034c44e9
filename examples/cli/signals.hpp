// What Ctrl-C and its kin do: clean up, then end the process by the same signal, so that a calling shell
// stops too.
#pragma once

#include <csignal>

namespace cli {

/// Also makes a closed pipe or a file size limit fail the write.
void catch_signals();

/// The file to remove if a signal ends the process, or null. The text must live until the next call.
void remove_on_signal(const char* path);

/// While one lives, those signals wait.
class signals_held {
public:
    signals_held();
    signals_held(const signals_held&) = delete;
    signals_held& operator=(const signals_held&) = delete;
    ~signals_held();

private:
    sigset_t before_{};
};

} // namespace cli
