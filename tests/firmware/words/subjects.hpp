// Tables of words and text, each with a lookup of its own kind.
#pragma once

#include <foregone/tables.hpp>

namespace subjects {

namespace fg = foregone;

/// Word n is 2 to 5 letters, one of them past ASCII. 100 of them take a hash, and 16 bits for each start.
struct listed_word {
    char letters[5]{};
    int16_t number = 0;

    static constexpr listed_word numbered(int n) {
        return {{static_cast<char>('A' + n % 26), static_cast<char>('a' + n / 26), n % 4 > 0 ? '\xE4' : '\0',
                 n % 4 > 1 ? 'x' : '\0', n % 4 > 2 ? 'y' : '\0'},
                static_cast<int16_t>(n - 50)};
    }
};

struct word_list {
    listed_word all[100];

    constexpr word_list() {
        for (int n = 0; n != 100; ++n) {
            all[n] = listed_word::numbered(n);
        }
    }
    static constexpr size_t size() { return 100; }
    constexpr const listed_word& operator[](uint32_t n) const { return all[n]; }
};

struct serial_list {
    static constexpr size_t size() { return 100; }
    constexpr uint32_t operator[](uint32_t n) const { return n * 40'000'003; }
};

struct parity {
    fg::text name;
    int32_t serial;
};

inline constexpr word_list words;
inline constexpr serial_list serials;
inline constexpr auto numbers = fg::dictionary<words, fg::any_case>;
inline constexpr auto parities = fg::tabulate(fg::keys_in<serials>, [](uint32_t serial) {
    return parity{serial % 2 == 0 ? "even" : "odd", static_cast<int32_t>(serial % 1'000)};
});

} // namespace subjects
