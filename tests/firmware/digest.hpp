// A running digest of the values that an image reads. The same source runs on the host and on every target;
// HOST_DIGEST is the host's last line.
#pragma once

#include "board/board.hpp"

namespace test {

inline uint32_t digest = 0;

/// Changing any one value changes the digest, since each step is one-to-one.
[[gnu::noinline]] inline void absorb(uint32_t value) {
    digest = (digest << 5U) + digest + value;
}

inline void report(const char* name) {
    board::print(name);
    board::put(' ');
    board::print(digest);
    board::put('\n');
}

template <class Table>
void read_all(const char* name, Table table, uint32_t last) {
    for (uint32_t n = table.first(); n <= last; ++n) {
        absorb(static_cast<uint32_t>(table[n]));
    }
    report(name);
}

template <class Table>
void read_all(const char* name, Table table) {
    read_all(name, table, table.last());
}

template <class Value>
Value hidden_from_optimiser(Value value) {
    const volatile Value copy = value;
    return copy;
}

/// The status for main.
inline int finish(bool right) {
    report("digest");
#ifdef HOST_DIGEST
    return right && digest == HOST_DIGEST ? 0 : 1;
#else
    return right ? 0 : 1;
#endif
}

} // namespace test
