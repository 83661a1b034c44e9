// Guess cost: compile time against the textbook port, include cost, and run time against the cubic method.
#include "measure.hpp"

#include <foregone/reference.hpp>

namespace fg = foregone;
using benchmark::opaque;

namespace {

void compile_times(const std::string& compiler) {
    const auto port =
        benchmark::compile(compiler, "textbook_cubic", "-DSIZE=100 " + benchmark::limits_lifted(compiler));
    const auto large = benchmark::compile(compiler, "guess_costs", "-DSIZE=200000");
    std::printf("%s: costs<200000> / cubic port at 100 = %.2f (%.1f s, %.0f MB; port %.1f s)\n",
                compiler.c_str(), large.seconds / port.seconds, large.seconds, large.megabytes, port.seconds);

    const auto standard = benchmark::compile(compiler, "standard_headers", "", 15);
    const auto small = benchmark::compile(compiler, "guess_costs", "", 15);
    std::printf("%s: foregone.hpp with costs<200> / <array> and <cstdint> = %.2f (%.3f s)\n",
                compiler.c_str(), small.seconds / standard.seconds, small.seconds);
}

template <class Rules>
double seconds_to_answer(const Rules& rules, uint32_t n, int batch) {
    return benchmark::seconds([&] { opaque(fg::answer(rules, opaque(n), fg::allocating).value()); }, 3,
                              batch);
}

} // namespace

int main() {
    const double linear = seconds_to_answer(fg::guess::rules{}, 1'000, 20'000);
    const double cubic = seconds_to_answer(fg::reference::cubic_cost, 1'000, 1);
    std::printf("n = 1,000: cubic / linear = %.0f (%.2f microseconds)\n", cubic / linear, linear * 1e6);

    for (uint32_t n = 10'000; n <= 100'000'000; n *= 10) {
        const double each =
            seconds_to_answer(fg::guess::rules{}, n, static_cast<int>(10'000'000 / n + 1)) / n;
        const size_t bytes = fg::workspace_bytes(fg::guess::rules{}, n);
        std::printf("n = %u: time for each n / that at 1,000 = %.2f; workspace %zu bytes = %.1f n / log2 n\n",
                    n, each / (linear / 1'000), bytes,
                    static_cast<double>(bytes) * fg::detail::bit_width(n) / n);
    }
    for (const char* compiler : benchmark::compilers) {
        compile_times(compiler);
    }
}
