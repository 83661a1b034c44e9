#include <support/catch.hpp>
#include <support/process.hpp>

#include <string>
#include <vector>

namespace {

/// The command works with `limit` in place of the @, and refuses one more.
struct stated_limit {
    std::string arguments;
    std::uint64_t limit;

    [[nodiscard]] test::finished_run run_with(std::uint64_t number, const std::string& caps) const {
        std::string line = arguments;
        line.replace(line.find('@'), 1, std::to_string(number));
        return test::scratch_folder().run(caps + "; foregone " + line + " >/dev/null");
    }
};

const std::vector<stated_limit> limits{
    {"guess @", 100'000'000'000'000'000},
    {"guess @ --format c", 10'000'000},
    {"guess @ --format dot", 5'000},
    {"guess @ --table --format c --layout pieces", 10'000'000},
    {"guess @ --pay-last", 10'000},
    {"guess --range 4294967290,@", 4'294'967'295},
    {"threshold @ --max-fails 2", 1'000'000},
    {"divisor @ --table --format c", 10'000'000},
    {"divisor @ --any --misere", 10'000'000},
    {"divisor 100 --players @", 1'000'000},
    {"race @ --moves 1,2 --table --format c --layout periodic", 100'000'000},
    {"race 18446744073709551615 --moves 1,@", 1'000'000},
    {"race 18446744073709551615 --moves $(seq -s, @)", 256},
    {"race 100 --once --moves $(seq -s, @)", 24},
    {"heap --subtract 1,2 --period @", 32'000'000},
    {"heap --octal 0.77 --period @", 32'000'000},
    {"heap 100 --octal 0.$(printf 3%.0s $(seq @))", 31},
};

} // namespace

TEST_CASE("one past each limit is refused at once") {
    for (const stated_limit& each : limits) {
        const auto run = each.run_with(each.limit + 1, "ulimit -t 2");
        CAPTURE(each.arguments, run.err);
        CHECK(run.status == 3);
        CHECK(test::contains(run.err, std::to_string(each.limit)));
    }
}

TEST_CASE("each limit is reached in 1 GB and 30 seconds", "[.slow]") {
    for (const stated_limit& each : limits) {
        const auto run = each.run_with(each.limit, "ulimit -v 1048576 -t 30");
        CAPTURE(each.arguments, run.err);
        CHECK(run.status == 0);
    }
}

TEST_CASE("a lack of memory is a message, not a crash", "[.slow]") {
    const auto run = test::scratch_folder().run("ulimit -v 100000; foregone guess 10000 --pay-last");
    CHECK(run.status == 3);
    CHECK(test::contains(run.err, "could not be allocated"));
}
