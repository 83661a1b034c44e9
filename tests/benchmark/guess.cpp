// Guess cost: compile time against the textbook port, include cost, and each run-time method against the
// next slower. With the argument "run", it leaves out the compilations.
#include "cubic.hpp"
#include "measure.hpp"

#include <foregone/reference.hpp>
#include <foregone/solve.hpp>

namespace fg = foregone;
using benchmark::opaque;

namespace {

void compile_times(const std::string& compiler) {
    const std::string sized = "-DSIZE=100 " + benchmark::limits_lifted(compiler);
    const auto port = benchmark::compile(compiler, "textbook_cubic", sized);
    const auto bare = benchmark::compile(compiler, "textbook_cubic", sized + " -DBUILT_IN");
    const auto large = benchmark::compile(compiler, "guess_costs", "-DSIZE=200000");
    std::printf("%s: costs<200000> / cubic port at 100 = %.2f (%.1f s, %.0f MB; port %.1f s)\n",
                compiler.c_str(), large.seconds / port.seconds, large.seconds, large.megabytes, port.seconds);
    std::printf("%s: the same / that port with no calls = %.2f (%.1f s)\n", compiler.c_str(),
                large.seconds / bare.seconds, bare.seconds);

    const auto standard = benchmark::compile(compiler, "standard_headers", "", 15);
    const auto small = benchmark::compile(compiler, "guess_costs", "", 15);
    std::printf("%s: foregone.hpp with costs<200> / <array> and <cstdint> = %.2f (%.3f s)\n",
                compiler.c_str(), small.seconds / standard.seconds, small.seconds);
}

double seconds_to_plan(uint32_t n, int batch) {
    return benchmark::seconds(
        [&] { opaque(fg::solve(fg::guess::up_to(opaque(n)), fg::allocating).value().cost()); }, 3, batch);
}

double seconds_to_cost(uint64_t n) {
    return benchmark::seconds([&] { opaque(fg::guess::cost(opaque(n)).value()); }, 3, 500);
}

} // namespace

int main(int count, char** words) {
    const double linear = seconds_to_plan(1'000, 20'000);
    const double cubic = benchmark::seconds([] { opaque(benchmark::cubic_cost(opaque(1'000U))); });
    std::printf("n = 1,000: cubic / linear = %.0f (%.2f microseconds)\n", cubic / linear, linear * 1e6);

    for (uint32_t n = 10'000; n <= 100'000'000; n *= 10) {
        const double whole = seconds_to_plan(n, static_cast<int>(10'000'000 / n + 1));
        const size_t bytes = fg::workspace_bytes(fg::guess::up_to(n));
        std::printf("n = %u: time for each n / that at 1,000 = %.2f; workspace %zu bytes = %.1f n / log2 n\n",
                    n, whole / n / (linear / 1'000), bytes,
                    static_cast<double>(bytes) * fg::detail::bit_width(n) / n);
        const double one = seconds_to_cost(n);
        std::printf("n = %u: linear / guess::cost = %.0f (%.1f microseconds)\n", n, whole / one, one * 1e6);
    }
    std::printf("n = 10^17: guess::cost takes %.0f microseconds\n",
                seconds_to_cost(fg::guess::most_numbers) * 1e6);
    if (count == 1 || std::string(words[1]) != "run") {
        for (const char* compiler : benchmark::compilers) {
            compile_times(compiler);
        }
    }
}
