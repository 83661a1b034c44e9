// From the extremes of a formula's segments, the integer arithmetic that holds them in the least flash.
#pragma once

#include <foregone/base/flash.hpp>
#include <foregone/layout/formula/fit.hpp>

namespace foregone::detail {

/// About what each part of a lookup adds, in bytes. A search and 64-bit products pay for their time too.
struct lookup_prices {
    static constexpr bool on_avr = has_two_address_spaces;
    static constexpr uint32_t degree = on_avr ? 120 : 16, split = on_avr ? 100 : 12;
    static constexpr uint32_t search = on_avr ? 240 : 128, wide = on_avr ? 1000 : 320;
};

/// Whole bytes, which cost a little data and save much code.
constexpr column_format format_for(int64_t least, int64_t most) {
    const unsigned bits = least < 0 ? bit_width(static_cast<uint64_t>(most | ~least)) + 1
                                    : bit_width(static_cast<uint64_t>(most));
    return {bits == 0 ? 0 : 8U << bit_width((bits - 1) / 8), least < 0};
}

struct segment_tally {
    static constexpr unsigned short_bits = 15; ///< the most that u can have in 32-bit products

    unsigned degree = 3;
    bool even = false;
    uint32_t segments = 0;
    uint32_t last_start = 0;
    unsigned shift = 1;
    double error = 0;
    double steepest = 0, spread = 0;
    double drift = 0, long_drift = 0; ///< the error by u of dropping a slot's low bits; past `short_bits`
    double gentlest = math::detail::unbounded, gentlest_by_slot = math::detail::unbounded; ///< of curved ones
    double low[4]{}, high[4]{};

    constexpr void add(const fitted_piece& piece, uint32_t start, bool monotonic) {
        const double rise = size_of(piece.term[1]), own = piece.spread(),
                     moved = (monotonic ? rise : rise / 2) + own;
        ++segments, last_start = start, shift = larger(shift, piece.shift);
        error = larger(error, piece.error), steepest = larger(steepest, rise + own),
        spread = larger(spread, own);
        drift = larger(drift, moved),
        long_drift = piece.shift > short_bits ? larger(long_drift, moved) : long_drift;
        if (monotonic && own != 0) {
            gentlest = smaller(gentlest, rise - own);
            gentlest_by_slot =
                smaller(gentlest_by_slot, (rise - own) * two_to(-static_cast<int>(piece.shift)));
        }
        for (unsigned k = 0; k != 4; ++k) {
            low[k] = smaller(low[k], piece.term[k]), high[k] = larger(high[k], piece.term[k]);
        }
    }

    /// Sets the arithmetic for the segments of `shape`, and gives their bytes with the code's; or UINT32_MAX.
    constexpr uint32_t settle(polynomial_shape& shape, double allowance, const formula_goal& goal) const {
        const double reach = larger(-low[0], high[0]) + 2 * steepest + static_cast<double>(goal.tolerance);
        const double sums =
            size_of(static_cast<double>(shape.outer.sum)) + size_of(static_cast<double>(shape.inner.sum));
        const int coarsest = 1 - static_cast<int>(bit_width(goal.tolerance));
        uint32_t fewest = UINT32_MAX;
        double least_error = 0;
        for (unsigned kind = 0; kind != 3 && (kind != 2 || fewest == UINT32_MAX); ++kind) {
            const bool split = kind == 1, wide = kind == 2;
            const double room = wide ? 0x1.ffp57 : 0x1.ffp30;
            for (int fraction = coarsest; fraction != coarsest + (goal.monotonic ? 30 : 8) &&
                                          reach + sums < room && reach * two_to(fraction) < room;
                 ++fraction) {
                const double scale = two_to(fraction);
                const unsigned bits = bits_of_u(scale, split, wide);
                const double total = error_with(scale, bits);
                if (bits < 3 || total > allowance) {
                    continue;
                }
                const uint32_t bytes = bytes_with(scale, shape.segments) + (wide    ? lookup_prices::wide
                                                                            : split ? lookup_prices::split
                                                                                    : 0);
                if (bytes < fewest || (bytes == fewest && total < least_error)) {
                    fewest = bytes, least_error = total;
                    shape.bits = bits, shape.fraction = fraction, shape.wide = wide, shape.split = split;
                }
            }
        }
        shape.even = even, shape.shift = shift;
        return fewest;
    }

    constexpr uint32_t code() const {
        return degree * lookup_prices::degree + (even ? 0 : lookup_prices::search);
    }

private:
    /// As many as the products have room for. To keep an order, one step of u must outweigh what the shifts
    /// drop.
    constexpr unsigned bits_of_u(double scale, bool split, bool wide) const {
        const unsigned taken =
            bit_width(static_cast<uint64_t>((split ? spread / 4 : 2 * steepest) * 1.001 * scale) + 32);
        const unsigned room = wide ? 63 : 31;
        unsigned bits =
            smaller(smaller(room - smaller(taken, room), wide ? 30 : short_bits), larger(shift, 3U));
        while (bits != 0 && gentlest_by_slot * scale < 2 &&
               gentlest * scale < two_to(static_cast<int>(bits) + 1)) {
            --bits;
        }
        return gentlest * scale < 32 ? 0 : bits;
    }

    /// Each coefficient is rounded, and the lookup is centred in what its shifts drop.
    constexpr double error_with(double scale, unsigned bits) const {
        return error + (scale < 1 ? (1 / scale - 1) / 2 : 0) +
               (degree == 1   ? 0.5
                : degree == 2 ? 1.35
                              : 1.85) /
                   scale +
               (bits >= shift ? 0
                              : (bits >= short_bits ? long_drift : drift) * two_to(-static_cast<int>(bits)));
    }

    constexpr uint32_t bytes_with(double scale, uint32_t rows) const {
        uint32_t row = even ? 0 : 8 + format_for(0, last_start).bits;
        for (unsigned k = 0; k <= degree; ++k) {
            row += format_for(static_cast<int64_t>(low[k] * scale), static_cast<int64_t>(high[k] * scale) + 1)
                       .bits;
        }
        return rows * row / 8 + code();
    }
};

} // namespace foregone::detail
