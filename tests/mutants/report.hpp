// A program prints a line for each table: a digest of its content, then "passes", "fails" or "refused", then
// its name. The content is what has one right answer, so never the choice among equally good moves.
#pragma once

#include <foregone/solve.hpp>

#include <stdio.h>

namespace fg = foregone;

struct digest {
    uint64_t state = 1;

    template <class Value>
    constexpr void add(Value value) {
        state = (state ^ static_cast<uint64_t>(value)) * 0x9E37'79B9'7F4A'7C15;
        state ^= state >> 32U;
    }
};

inline void print(digest content, const char* verdict, const char* name) {
    printf("%llx %s %s\n", static_cast<unsigned long long>(content.state), verdict, name);
    fflush(stdout);
}

inline void report(const char* name, digest content, bool passes) {
    print(content, passes ? "passes" : "fails", name);
}

template <class Result>
bool refused(const char* name, const Result& solved) {
    if (!solved.has_value()) {
        print({}, "refused", name);
    }
    return !solved.has_value();
}

template <class Table>
constexpr digest digest_of(const Table& table, uint32_t last) {
    digest content;
    for (uint64_t n = table.first(); n <= last; ++n) {
        content.add(table[n]);
    }
    return content;
}

/// Solves a table and checks it against its own rules.
template <class Layout = fg::packed, class Rules>
void report_table(const char* name, const Rules& rules, uint32_t last) {
    const auto solved = fg::solve<Layout>(rules, last, fg::allocating);
    if (!refused(name, solved)) {
        // A periodic table answers past its horizon, where a false period shows.
        const uint32_t listed = solved.value().last() > last ? 3 * last : last;
        report(name, digest_of(solved.value(), listed), fg::check_now(solved.value(), fg::allocating).ok);
    }
}

/// The same for a column of moves, whose content is where there is one.
template <class Rules>
void report_moves(const char* name, const Rules& rules, uint32_t last) {
    const auto solved = fg::solve(rules, last, fg::allocating);
    if (!refused(name, solved)) {
        digest content;
        for (const uint32_t move : solved.value()) {
            content.add(move != 0);
        }
        report(name, content, fg::check_now(solved.value(), fg::allocating).ok);
    }
}
