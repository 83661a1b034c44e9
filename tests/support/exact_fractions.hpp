// What a curve or a map must give, from exact fractions and no code of the library. It runs on every target.
#pragma once

#include <stdint.h>

namespace test {

/// A 128-bit integer, since the small targets have none.
struct long_number {
    uint64_t high = 0;
    uint64_t low = 0;

    /// Adds value * weight.
    constexpr void add(int64_t value, uint64_t weight) {
        long_number term{value < 0 ? ~uint64_t{0} : 0, static_cast<uint64_t>(value)};
        for (; weight != 0; weight >>= 1U, term = {term.high << 1U | term.low >> 63U, term.low << 1U}) {
            if ((weight & 1U) != 0) {
                low += term.low;
                high += term.high + (low < term.low ? 1 : 0);
            }
        }
    }

    [[nodiscard]] constexpr bool is_positive() const { return high >> 63U == 0 && (high | low) != 0; }
};

/// The segment of an axis that holds an input, clamped, and the weights of its two ends.
struct bracket {
    unsigned segment = 0;
    uint64_t weights[2] = {1, 0};

    constexpr bracket() = default;
    constexpr bracket(const auto& point, unsigned count, int64_t input) {
        const int64_t sign = point(0) < point(1) ? 1 : -1;
        while (segment + 2 != count && sign * input > sign * point(segment + 1)) {
            ++segment;
        }
        const int64_t gap = sign * (point(segment + 1) - point(segment)),
                      along = sign * (input - point(segment));
        weights[1] = static_cast<uint64_t>(along < 0 ? 0 : along > gap ? gap : along);
        weights[0] = static_cast<uint64_t>(gap) - weights[1];
    }
};

/// Whether `got` is less than 1 from the weighted mean of the corners. That makes it exact at a point, and
/// never outside its neighbours.
constexpr bool is_less_than_1_out(int64_t got, const bracket& row, const bracket& column, const auto& value) {
    long_number above, below;
    for (unsigned corner = 0; corner != 4; ++corner) {
        if (const uint64_t weight = row.weights[corner / 2] * column.weights[corner % 2]; weight != 0) {
            const int64_t level = value(row.segment + corner / 2, column.segment + corner % 2);
            above.add(got + 1 - level, weight);
            below.add(level + 1 - got, weight);
        }
    }
    return above.is_positive() && below.is_positive();
}

} // namespace test
