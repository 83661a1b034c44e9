// 8,200 cells of 64 bits: just past what a 16-bit pointer can reach.
#include <foregone/foregone.hpp>

uint64_t read(uint32_t n) {
    return foregone::tabulate<8'199>([](uint64_t i) { return i * 0x9E37'79B9'7F4A'7C15U; })[n];
}
