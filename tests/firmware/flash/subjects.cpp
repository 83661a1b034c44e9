// Tables of every kind that has flash_bytes(). Each named `chosen_...` has a twin in a plain array.
#include "kinds.hpp"

using enum test::kind;

#define CHOSEN(name, layout, ...)                                                                            \
    BY_INDEX(chosen_##name, test::table_of<layout, __VA_ARGS__>())                                           \
    BY_INDEX(plain_##name, test::table_of<fg::unpacked, __VA_ARGS__>())

CHOSEN(three, fg::smallest, uint16_t, noise, 3, 7, 1'000)
CHOSEN(forty, fg::smallest, uint16_t, cubic, 40, 12)
CHOSEN(forty_within, fg::within<2>, int16_t, root, 40, 12, -900)
CHOSEN(narrow, fg::smallest, int32_t, noise, 30, 7, -60)
CHOSEN(bits, fg::smallest, uint8_t, noise, 64, 3)
CHOSEN(gamma, fg::smallest, uint8_t, cubic, 256, 8)
CHOSEN(steps, fg::smallest, uint16_t, steps, 300, 16)
CHOSEN(zigzag, fg::smallest, int32_t, zigzag, 200, 22, -5'000)
CHOSEN(tiles, fg::smallest, uint8_t, tiles, 384, 8)
CHOSEN(wave, fg::smallest, int16_t, wave, 256, 12, -2'047)
CHOSEN(waves, fg::within<3>, uint16_t, waves, 256, 14)
CHOSEN(root, fg::within<20>, uint16_t, root, 300, 15)
CHOSEN(wide, fg::within<900>, uint64_t, cubic, 200, 34)

BY_INDEX(packed, test::table_of<fg::packed, uint16_t, noise, 50, 11, 300>())
BY_INDEX(race, fg::race::wins<300, 1, 5, 7>)
BY_INDEX(periodic, fg::table<fg::race::moves(2, 4, 7), 100, fg::periodic>)
SUBJECT(offset, (int n), [n],
        fg::tabulate(fg::range<-40, 20>, [](int n) { return static_cast<float>(n * n - 50) / 4; }))
SUBJECT(grid, (unsigned i, unsigned j), (i, j),
        fg::tabulate(fg::grid(fg::range<0, 5>, fg::range<1, 7>), [](int i, int j) { return i * j * j; }))
SUBJECT(rows, (unsigned i, unsigned j), (i, j),
        fg::tabulate<fg::smallest>(fg::grid(fg::range<0, 99>, fg::range<0, 4>), [](int32_t i, int32_t j) {
            return static_cast<uint16_t>(i * i * (j * j % 5 + 1));
        }))
SUBJECT(intervals, (int lo, int hi), (lo, hi),
        fg::recurrence<uint8_t>(fg::intervals<1, 9>,
                                [](auto& /*earlier*/, int lo, int hi) { return lo * hi; }))
SUBJECT(few_keys, (uint16_t key), .at(key).value_or(0),
        fg::tabulate(fg::keys_in<test::keys<uint16_t, 9>>, [](uint16_t key) { return key % 97; }))
SUBJECT(many_keys, (uint32_t key), .at(key).value_or(0),
        fg::tabulate(fg::keys_in<test::keys<uint32_t, 80>>, [](uint32_t key) { return key % 97; }))
BY_WORD(few_words, fg::tabulate<fg::unpacked>(fg::keys_in<test::words<5, 3, 6>>, test::length_of))
BY_WORD(many_words,
        fg::tabulate<fg::unpacked>(fg::keys_in<test::words<40, 3, 8>, fg::any_case>, test::length_of))
BY_INDEX(text, fg::tabulate<11>([](uint32_t n) { return test::words<12, 3, 9>[n]; }))
SUBJECT(curve, (int16_t x), (x),
        fg::interpolate<test::points<int16_t, 11>.each, test::heights<uint8_t, 1, 11, 7>.each[0]>)
SUBJECT(map, (int16_t x, int16_t y), (x, y),
        fg::interpolate<test::points<int16_t, 8, 100>.each, test::points<int16_t, 8>.each,
                        test::heights<int16_t, 8, 8, 12>.each>)
SUBJECT(formula, (uint16_t x), (x),
        fg::approximate<2>(fg::range<0, 65'535>, [](auto x) { return x * x / 400'000; }))
