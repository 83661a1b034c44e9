#include <foregone/recurrence.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
// An odd multiplier gives 2,000 different keys, in no order.
constexpr uint64_t serial(uint64_t n) {
    return n * 0x9E37'79B9'7F4A'7C15;
}

struct serial_list {
    uint64_t each[2'000]{};

    constexpr serial_list() {
        for (uint64_t n = 0; n != size(); ++n) {
            each[n] = serial(n);
        }
    }

    static constexpr size_t size() { return 2'000; }
    constexpr uint64_t operator[](size_t n) const { return each[n]; }
};

constexpr serial_list serials;
constexpr auto owners = fg::tabulate(fg::keys_in<serials>, [](uint64_t key) { return key % 1'009; });
static_assert(owners.size() == 2'000 && owners[serial(1'999)] == serial(1'999) % 1'009);
static_assert(owners.at(serial(2'000)).error() == fg::error::not_a_key);

constexpr auto sine = fg::tabulate(fg::range<0, 65'535>, [](int n) {
    return static_cast<int16_t>(fg::math::round(32'767 * fg::math::sin(n * fg::math::pi / 32'768)));
});
static_assert(sine[8'192] == 23'170 && sine[16'384] == 32'767 && sine[65'535] == -3);

// From abcabc... to bcabca...: drop the first letter and add a last. They differ everywhere, so one edit is
// too few.
constexpr auto edits =
    fg::recurrence<uint16_t>(fg::grid(fg::range<0, 300>, fg::range<0, 300>), [](auto& earlier, int i, int j) {
        if (i == 0 || j == 0) {
            return i + j;
        }
        const int change = earlier(i - 1, j - 1) + ((i - 1) % 3 == j % 3 ? 0 : 1);
        const int drop = earlier(i - 1, j) + 1;
        const int add = earlier(i, j - 1) + 1;
        return change < drop && change < add ? change : drop < add ? drop : add;
    });
static_assert(edits(300, 300) == 2 && edits(300, 299) == 1 && edits(0, 300) == 300);

// A page of 512 sums from `first` up passes the compiler's halved limit, so slices must shrink.
#ifdef __clang__
constexpr int first = 500;
#else
constexpr int first = 5'000;
#endif

constexpr int sum_to(int last) {
    int sum = 0;
    for (int n = 1; n <= last; ++n) {
        sum += n;
    }
    return sum;
}

constexpr auto sums = fg::tabulate(fg::range<first, first + 519>, [](int n) { return sum_to(n); });
static_assert(fg::verified(sums, [](int n) { return n * (n + 1) / 2; }));

constexpr auto running_sums =
    fg::recurrence<int64_t>(fg::range<first, first + 519>, [](auto& earlier, int n) {
        return sum_to(n) + (n == first ? 0 : earlier(n - 1));
    });
static_assert(fg::verified(running_sums, [](int64_t n) {
    return (n * (n + 1) * (n + 2) - int64_t{first - 1} * first * (first + 1)) / 6;
}));
#endif
