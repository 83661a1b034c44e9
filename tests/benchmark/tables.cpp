// Compile time of tables and recurrences, against a constexpr std::array with the compiler's limits lifted.
#include "measure.hpp"

namespace {

void compare(const std::string& subject, int runs, const std::string& flags = "") {
    for (const std::string compiler : benchmark::compilers) {
        benchmark::compilation plain;
        benchmark::compilation ours;
        // They take turns, so that a busy spell slows both.
        for (int run = 0; run != runs; ++run) {
            const auto keep_best = [&](benchmark::compilation& best, const std::string& given) {
                const benchmark::compilation now = benchmark::compile(compiler, subject, given, 1);
                best = now.seconds < best.seconds ? now : best;
            };
            keep_best(plain, "-DPLAIN " + benchmark::limits_lifted(compiler));
            keep_best(ours, flags);
        }
        std::printf("%s %s with %s: %.2f of the time (%.2f s), %.2f of the memory (%.0f MB)\n",
                    subject.c_str(), flags.c_str(), compiler.c_str(), ours.seconds / plain.seconds,
                    ours.seconds, ours.megabytes / plain.megabytes, ours.megabytes);
    }
}

} // namespace

int main() {
    compare("table_crc", 31);
    compare("table_sine", 5);
    compare("recurrence_coins", 5);
    compare("recurrence_cubic", 3);
}
