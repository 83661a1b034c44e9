// The documented sizes of priced searches, each verified.
#include <foregone/search.hpp>

namespace fg = foregone;

#ifdef FOREGONE_TEST_LINT
constexpr int numbers = 10;
constexpr int levels = 10;
#else
constexpr int numbers = 500;
constexpr int levels = 128;
#endif

constexpr auto scattered = [](uint64_t x) { return x * x * 7919 % 1009; };

constexpr auto guesses = fg::plan<fg::guess::between(1, numbers).priced(scattered)>;
static_assert(fg::verified(guesses));
static_assert(guesses.bytes() <= numbers * 9 / 8 + 2);

constexpr auto probes = fg::plan<fg::threshold::levels(levels)
                                     .priced(scattered, [](uint64_t x) { return 300 + 5 * x; })
                                     .max_fails(3)
                                     .max_probes(12)>;
static_assert(fg::verified(probes));
static_assert(probes.bytes() <= levels * 7 / 8 + 1);
static_assert(sizeof(probes.start()) == 3);

constexpr auto least_mean =
    fg::plan<fg::threshold::levels(levels).priced(scattered, 500).weights(scattered, 100).least_mean()>;
static_assert(fg::verified(least_mean));
