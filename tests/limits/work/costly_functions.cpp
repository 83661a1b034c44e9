// GCC's limit on a table's work, from both sides, for tests/compile_fail/check. With FOREGONE_TEST_QUICK
// the loops are 32 times shorter, and so must the compiler's limit be: -fconstexpr-ops-limit=1048576.
#include <foregone/recurrence.hpp>

#include <vector>

namespace fg = foregone;

#if defined(FOREGONE_TEST_QUICK) || defined(FOREGONE_TEST_LINT)
constexpr int steps = 125;
#else
constexpr int steps = 4'000;
#endif

constexpr double series(int n) {
    double sum = 0;
    for (int i = 0; i != steps; ++i) {
        sum += (n + 0.5) * (i + 0.5);
    }
    return sum;
}

constexpr double closed_form(int n) {
    return (n + 0.5) * steps * steps / 2;
}

constexpr uint64_t hash(uint64_t bits) {
    for (int i = 0; i != steps; ++i) {
        bits = (bits ^ bits >> 7U) * 0x9E37'79B9'7F4A'7C15 + 1;
    }
    return bits;
}

struct reading {
    double sum;
    int n;
};

constexpr auto too_many = fg::range<0, 3'999>;

// clang-format off
#ifdef CASE_doubles // foregone: by this index, your function is on course to do more work than GCC has memory for
#define FOREGONE_TEST_REFUSAL
auto misuse = fg::tabulate(too_many, [](int n) { return series(n); })[0];
#endif

#ifdef CASE_integers // foregone: by this index, your function is on course to do more work than GCC has memory for
#define FOREGONE_TEST_REFUSAL
auto misuse = fg::tabulate<3'999>([](uint64_t n) { return hash(n); })[0];
#endif

#ifdef CASE_structs // foregone: by this index, your function is on course to do more work than GCC has memory for
#define FOREGONE_TEST_REFUSAL
auto misuse = fg::tabulate(too_many, [](int n) { return reading{series(n), n}; })[0];
#endif

#ifdef CASE_recurrence // foregone: by this index, your function is on course to do more work than GCC has memory for
#define FOREGONE_TEST_REFUSAL
auto misuse = fg::recurrence<double>(too_many, [](auto& earlier, int n) { return series(n) + (n == 0 ? 0 : earlier(n - 1)); })[0];
#endif

#ifdef CASE_oracle // foregone: by this index, your function is on course to do more work than GCC has memory for
#define FOREGONE_TEST_REFUSAL
static_assert(fg::verified(fg::tabulate(too_many, [](int n) { return closed_form(n); }), [](int n) { return series(n); }));
#endif

#ifdef CASE_suddenly_costly // foregone: by this index, your function is on course to do more work than GCC has memory for
#define FOREGONE_TEST_REFUSAL
auto misuse = fg::tabulate(too_many, [](int n) { return n < 2'000 ? 0 : series(n) + series(-n); })[0];
#endif

#ifdef CASE_fault_after_the_limit // foregone: your function is not a constant expression | at_index<600> | ...
#define FOREGONE_TEST_REFUSAL
auto misuse = fg::tabulate(fg::range<0, 699>, [](int n) { return series(n) + 1 / (600 - n); })[0];
#endif
// clang-format on

#if !defined(FOREGONE_TEST_REFUSAL) && !defined(FOREGONE_TEST_LINT)
// Each takes several evaluations, and nothing is lost where one ends.
constexpr auto sums = fg::tabulate(fg::range<0, 999>, [](int n) { return series(n); });
static_assert(fg::verified(sums, [](int n) { return closed_form(n); }));

#ifdef FOREGONE_TEST_QUICK
constexpr auto totals = fg::recurrence<double>(
    fg::range<0, 699>, [](auto& earlier, int n) { return series(n) + (n == 0 ? 0 : earlier(n - 1)); });
static_assert(fg::verified(totals, [](int n) { return (n + 1.0) * (n + 1) * steps * steps / 4; }));

constexpr auto readings = fg::tabulate(fg::range<0, 699>, [](int n) { return reading{series(n), n}; });
static_assert(fg::verified(readings, [](int n) { return reading{closed_form(n), n}; }));

// The limit stops this one while it holds memory.
constexpr auto allocated = fg::tabulate(fg::range<0, 699>, [](int n) {
    const std::vector<int> held(1, n);
    return series(held[0]);
});
static_assert(fg::verified(allocated, [](int n) { return closed_form(n); }));
#endif
#endif
