// CPU time of a call or of a compilation, as the best of a few runs.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <string>

namespace benchmark {

inline constexpr std::array compilers{"g++", "clang++-14", "clang++-19"};

/// Hides a value from the optimiser, as an input or a result.
template <class Value>
Value opaque(Value value) {
    asm volatile("" : "+m"(value) : : "memory");
    return value;
}

/// Seconds for one call; `batch` calls are timed together.
template <class Work>
double seconds(const Work& work, int runs = 3, int batch = 1) {
    double best = 1e9;
    for (int run = 0; run != runs; ++run) {
        const std::clock_t start = std::clock();
        for (int call = 0; call != batch; ++call) {
            work();
        }
        best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / batch);
    }
    return best;
}

/// For the hand-written subjects only.
inline std::string limits_lifted(const std::string& compiler) {
    return compiler == "g++" ? "-fconstexpr-ops-limit=4000000000" : "-fconstexpr-steps=2000000000";
}

struct compilation {
    double seconds = 1e9;
    double megabytes = 0;
};

/// Compiles tests/benchmark/subjects/<subject>.cpp to an object file.
inline compilation compile(const std::string& compiler, const std::string& subject,
                           const std::string& flags = "", int runs = 3) {
    const std::string command = "exec " + compiler + " -std=c++20 -Iinclude -Iexamples -Itests " + flags +
                                " -c tests/benchmark/subjects/" + subject + ".cpp -o /dev/null";
    compilation best;
    for (int run = 0; run != runs; ++run) {
        const pid_t child = fork();
        if (child == 0) {
            execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
            _exit(127);
        }
        int status = 0;
        rusage used{};
        if (wait4(child, &status, 0, &used) < 0 || status != 0) {
            std::fprintf(stderr, "failed: %s\n", command.c_str());
            std::exit(1);
        }
        const auto in_seconds = [](timeval time) {
            return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
        };
        best.seconds = std::min(best.seconds, in_seconds(used.ru_utime) + in_seconds(used.ru_stime));
        best.megabytes = std::max(best.megabytes, static_cast<double>(used.ru_maxrss) / 1024);
    }
    return best;
}

} // namespace benchmark
