// The most keys that a domain may have.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
// 7,919 and 100,003 are primes, so these keys differ.
struct key_list {
    static constexpr size_t size() { return 20'000; }
    constexpr uint64_t operator[](size_t n) const { return n * 7'919 % 100'003 << 40U; }
};

constexpr key_list keys;
constexpr auto sparse = fg::tabulate(fg::keys_in<keys>, [](int64_t key) { return key % 1'009; });
static_assert(sparse.size() == 20'000 && fg::verified(sparse));
#endif
