// The most entries and the most keys that a static table may have.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
constexpr auto scramble = [](int n) { return n * 31 % 1'009; };
constexpr auto most = fg::range<-131'072, 131'071>;

constexpr auto packed = fg::tabulate(most, scramble);
static_assert(packed.size() == 262'144 && fg::verified(packed));
static_assert(fg::verified(fg::tabulate<fg::unpacked>(most, scramble)));

constexpr auto copy = fg::to_array(packed);
static_assert(fg::verified(fg::adopt<copy>, scramble));

// 7,919 and 100,003 are primes, so these keys differ.
struct key_list {
    static constexpr size_t size() { return 20'000; }
    constexpr uint64_t operator[](size_t n) const { return n * 7'919 % 100'003 << 40U; }
};

constexpr key_list keys;
constexpr auto sparse = fg::tabulate(fg::keys_in<keys>, [](int64_t key) { return key % 1'009; });
static_assert(sparse.size() == 20'000 && fg::verified(sparse));
#endif
