// The flash of each layout on ordinary tables, the time to compile and to verify large ones, and the time to
// pack a million values. The Unicode table comes from Python's unicodedata.
#include "measure.hpp"

#include <foregone/layouts.hpp>
#include <foregone/solve.hpp>
#include <support/curves.hpp>
#include <support/listed.hpp>

#include <array>
#include <memory>
#include <vector>

namespace fg = foregone;

namespace {

using numbers = std::vector<int64_t>;

/// The general category of the first 65,536 code points, numbered in alphabetical order.
numbers unicode_categories() {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> python(
        popen("python3 -c 'import sys, unicodedata as u\n"
              "print(\"Unicode\", u.unidata_version, file=sys.stderr)\n"
              "each = [u.category(chr(n)) for n in range(65536)]; names = sorted(set(each))\n"
              "sys.stdout.buffer.write(bytes(map(names.index, each)))'",
              "r"),
        pclose);
    numbers values;
    for (int byte = 0; python && (byte = std::fgetc(python.get())) != EOF;) {
        values.push_back(byte);
    }
    return values;
}

template <class... Layouts>
void show_bytes(const char* name, const fg::samples<int64_t>& values) {
    const auto show = [](const auto& table) {
        std::printf(" %s %llu (%u reads, error %llu);", table.layout_name(),
                    static_cast<unsigned long long>(table.flash_bytes()), table.reads(),
                    static_cast<unsigned long long>(table.max_error()));
    };
    std::printf("%s:", name);
    (show(fg::solve<Layouts>(values, fg::allocating).value()), ...);
    std::printf("\n");
}

void compare(const char* name, const numbers& values, int64_t tolerance = 0) {
    show_bytes<fg::packed, fg::pieces, fg::curves, fg::shared_blocks, fg::lines, fg::smallest>(
        name, fg::samples(values).within(tolerance));
}

/// Each is the best of two runs, which take turns so that a busy spell slows all.
void compile_times(const std::string& compiler, const std::string& values, int count) {
    const std::array<std::string, 3> kinds{"", "-DVERIFIED", "-DLAYOUT=smallest"};
    const std::string subject = "-DVALUES=" + values + " -DCOUNT=" + std::to_string(count) + ' ';
    std::array<benchmark::compilation, 3> best;
    for (std::size_t run = 0; run != (count > 50'000 ? 3 : 6); ++run) {
        const auto now = benchmark::compile(compiler, "large_table", subject + kinds.at(run % 3), 1);
        best.at(run % 3) = now.seconds < best.at(run % 3).seconds ? now : best.at(run % 3);
    }
    std::printf(
        "%s, %s of %d: packed %.1f s; verified %.1f times that, %.0f MB; smallest %.1f times, %.0f MB\n",
        compiler.c_str(), values.c_str(), count, best[0].seconds, best[1].seconds / best[0].seconds,
        best[1].megabytes, best[2].seconds / best[0].seconds, best[2].megabytes);
}

} // namespace

int main() {
    compare("sine", test::listed(4'096, test::sine));
    compare("gamma", test::listed(256, test::gamma));
    compare("thermistor", test::listed(4'096, test::thermistor));
    compare("Unicode categories", unicode_categories());
    compare("sine within 2", test::listed(4'096, test::sine), 2);
    compare("thermistor within 10", test::listed(4'096, test::thermistor), 10);

    const numbers million =
        test::listed(1'000'000, [](uint32_t n) { return test::sine(n / 7) + n * n % 61; });
    const auto time_of = [&]<class Layout>(Layout) {
        return benchmark::seconds([&] {
            benchmark::opaque(fg::solve<Layout>(fg::samples(million), fg::allocating).value().bytes());
        });
    };
    const double smallest = time_of(fg::smallest{});
    std::printf("a million values at run time: smallest / packed = %.0f (%.2f s)\n",
                smallest / time_of(fg::packed{}), smallest);

    for (const char* compiler : {"g++", "clang++-19"}) {
        for (const char* values : {"sine", "parabola", "noise", "stairs"}) {
            compile_times(compiler, values, 50'000);
        }
        compile_times(compiler, "parabola", 262'144);
    }
}
