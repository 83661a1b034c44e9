// Seeded values of many kinds, and the macro that makes a table of them a subject to be weighed.
#pragma once

#include <foregone/foregone.hpp>
#include <foregone/recurrence.hpp>

namespace fg = foregone;

namespace test {

enum class kind : uint8_t { noise, cubic, wave, steps, zigzag, tiles, root, waves };

constexpr uint64_t mixed(uint64_t n) {
    n = (n + 1) * 0x9E37'79B9'7F4A'7C15U;
    return (n ^ n >> 29U) * 0xBF58'476D'1CE4'E5B9U;
}

/// From `Least` up to about 2^Bits more.
template <class Value, kind Kind, uint32_t Count, unsigned Bits, int64_t Least = 0>
struct values {
    static constexpr int64_t top = (int64_t{1} << Bits) - 1;

    static constexpr int64_t wave(uint32_t n, uint32_t period) {
        constexpr int64_t half = top / 2, low = Bits > 16 ? int64_t{1} << (Bits - 16) : 1, high = half / low;
        const double turn = 2 * fg::math::pi * static_cast<double>(n) / static_cast<double>(period);
        return half +
               low * static_cast<int64_t>(fg::math::round(static_cast<double>(high) * fg::math::sin(turn)));
    }

    constexpr Value operator()(uint32_t n) const {
        const int64_t u = int64_t{n} * 4'096 / Count, bend = top / 4'096 * u + top % 4'096 * u / 4'096;
        const uint32_t stretch = n / (Count / 12 + 1), along = n % (Count / 12 + 1);
        const auto any = [](uint64_t seed) { return static_cast<int64_t>(mixed(seed) >> (64 - Bits)); };
        const int64_t height =
            Kind == kind::noise    ? any(n)
            : Kind == kind::cubic  ? bend * n / Count * (n + Count / 3) / (Count + Count / 3)
            : Kind == kind::wave   ? wave(n, Count)
            : Kind == kind::steps  ? any(stretch)
            : Kind == kind::zigzag ? any(stretch) / 2 + any(stretch + 99) / 2 / Count * along
            : Kind == kind::tiles  ? any(n % 8 + 8 * (mixed(n / 8 % 4 + n / 32 % 3 * 4) >> 62U))
            : Kind == kind::root   ? top - top * 9 / (9 + 400 * int64_t{n} / Count + int64_t{n} / 4)
                                   : wave(n / 2 + n % 2 * (Count / 8), Count / 2);
        return static_cast<Value>(Least + height);
    }
};

template <class Layout, class Value, kind Kind, uint32_t Count, unsigned Bits, int64_t Least = 0>
constexpr auto table_of() {
    return fg::tabulate<Count - 1, Layout>(values<Value, Kind, Count, Bits, Least>{});
}

/// Points that rise by `Step`, or unevenly by about 100 if that is 0.
template <class Number, size_t Count, int32_t Step>
struct axis {
    Number each[Count]{};

    constexpr axis() {
        for (size_t i = 1; i != Count; ++i) {
            each[i] = static_cast<Number>(
                each[i - 1] +
                static_cast<Number>(Step != 0 ? Step : 68 + static_cast<int32_t>(mixed(i) >> 58U)));
        }
    }
};

template <class Number, size_t Count, int32_t Step = 0>
inline constexpr axis<Number, Count, Step> points;

template <class Number, size_t Rows, size_t Columns, unsigned Bits>
struct surface {
    Number each[Rows][Columns]{};

    constexpr surface() {
        for (size_t i = 0; i != Rows * Columns; ++i) {
            each[i / Columns][i % Columns] = static_cast<Number>(mixed(i) >> (64 - Bits));
        }
    }
};

template <class Number, size_t Rows, size_t Columns, unsigned Bits>
inline constexpr surface<Number, Rows, Columns, Bits> heights;

template <class Key, size_t Count>
struct key_list {
    static constexpr size_t size() { return Count; }
    constexpr Key operator[](uint32_t i) const { return static_cast<Key>((i + 1) * 0x9E37'79B9'7F4A'7C15U); }
};

template <class Key, size_t Count>
inline constexpr key_list<Key, Count> keys;

/// Words of `Shortest` to `Longest` letters, which their first three tell apart.
template <size_t Count, size_t Shortest, size_t Longest>
struct word_list {
    char each[Count][Longest + 1]{};

    constexpr word_list() {
        for (size_t i = 0; i != Count; ++i) {
            for (size_t at = 0, digits = i; at != Shortest + i % (Longest - Shortest + 1);
                 ++at, digits /= 26) {
                each[i][at] = static_cast<char>('a' + (at < 3 ? digits : mixed(i + at) >> 32U) % 26);
            }
        }
    }

    static constexpr size_t size() { return Count; }
    constexpr const char* operator[](uint32_t i) const { return each[i]; }
};

template <size_t Count, size_t Shortest, size_t Longest>
inline constexpr word_list<Count, Shortest, Longest> words;

inline constexpr auto length_of = [](fg::text word) {
    return static_cast<uint8_t>(word.size() + (word[0] == 'a' ? 1U : 0U));
};

} // namespace test

#ifndef ESTIMATE
#define ESTIMATE(name, table) char name##_estimate[(table).flash_bytes()];
#endif

#ifdef __clang__
#pragma clang diagnostic ignored "-Wreturn-type-c-linkage"
#endif

/// A function that makes one lookup, and an array whose size is the estimate.
#define SUBJECT(name, parameters, lookup, ...)                                                               \
    FOREGONE_DETAIL_FLASH inline constexpr auto name##_table = __VA_ARGS__;                                  \
    extern "C" {                                                                                             \
    ESTIMATE(name, name##_table)                                                                             \
    typename decltype(name##_table)::value_type name parameters {                                            \
        return name##_table lookup;                                                                          \
    }                                                                                                        \
    }

#define BY_INDEX(name, ...) SUBJECT(name, (unsigned n), [n], __VA_ARGS__)
#define BY_WORD(name, ...)                                                                                   \
    SUBJECT(name, (const char* word, size_t size), .at(word, size).value_or(0), __VA_ARGS__)
