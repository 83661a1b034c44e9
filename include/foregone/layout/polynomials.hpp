// How a formula is stored: a polynomial of up to the third degree for each segment of its inputs. It is read
// as a block of `curves` is, with an arch whose height may change along the segment.
#pragma once

#include <foregone/layout/curves/reading.hpp>

namespace foregone::detail {

/// What is asked of a formula. Slot 0 is its first input.
struct formula_goal {
    int64_t first_input = 0;
    uint32_t span = 0; ///< the last slot
    uint64_t tolerance = 1;
    bool monotonic = false;
};

struct column_format {
    unsigned bits = 0; ///< 0, 8, 16, 32 or 64
    bool has_sign = false;
};

/// Even segments have 2^shift slots each. Others have a `start`, and room for 2^(32 - lift) slots.
///
/// At u along a segment, from 0 to 1, the value is base + rise u + 4 u (1 - u) (bend + twist u).
struct polynomial_shape {
    enum column : uint8_t { base, rise, bend, twist, start, lift };
    static constexpr unsigned columns = 6;
    static constexpr uint32_t most_segments = 1024;

    uint32_t span = 0;
    mirror outer{}, inner{};
    uint32_t segments = 1;
    bool even = true;
    unsigned shift = 1;
    unsigned bits = 3;  ///< of u; at most 15, unless it is wide
    int fraction = 0;   ///< coefficients are in units of 2^-fraction
    bool wide = false;  ///< the arithmetic has 64 bits, and not 32
    bool split = false; ///< see curve_height
    column_format formats[columns]{};

    int64_t least = 0, most = 0;        ///< the formula's rounded range
    uint32_t least_at = 0, most_at = 0; ///< slots that show it to be so wide
    bool clamps_below = false, clamps_above = false;
    int64_t first = 0, last = 0;
    bool mends_first = false, mends_last = false;

    FOREGONE_DETAIL_INLINE constexpr bool runs_backwards() const { return outer.centre > span; }

    /// Adds the code of a lookup, apart from its reads.
    constexpr void weigh(flash_tally& flash) const {
        const unsigned work = wide ? 64 : 32;
        const unsigned degree = formats[twist].bits != 0 ? 3 : formats[bend].bits != 0 ? 2 : 1;
        flash.add(prices::segment), flash.add(prices::segment_term, work, degree);
        flash.add(prices::search, !even), flash.add(prices::segment_lift, !even);
        flash.add(prices::split_product, split), flash.add(prices::multiply_64, wide);
        outer.weigh(flash, work), inner.weigh(flash, work);
        flash.add(prices::clamp, work, 0U + clamps_below + clamps_above);
        flash.add(prices::exact_end, 0U + mends_first + mends_last);
    }
};

/// `Data` has a `shape`, and `cell<Column>(segment)`, which gives the stored bits.
template <unsigned Column, class Work>
FOREGONE_DETAIL_INLINE constexpr Work number_in(const auto& data, auto segment) {
    const column_format format = data.shape.formats[Column];
    const auto cell = static_cast<Work>(data.template cell<Column>(segment));
    return !format.has_sign || format.bits >= 8 * sizeof(Work) ? cell
           : format.bits == 8                                  ? static_cast<Work>(static_cast<int8_t>(cell))
           : format.bits == 16                                 ? static_cast<Work>(static_cast<int16_t>(cell))
                               : static_cast<Work>(static_cast<int32_t>(cell));
}

/// The value at a distance that the mirrors leave. Products wrap, so any coefficients are safe.
template <class Work, class Slot>
FOREGONE_DETAIL_INLINE constexpr Work polynomial_at(const auto& data, Slot distance) {
    using Signed = signed_twin<Work>;
    const unsigned bits = data.shape.bits;
    unsigned segment = 0;
    uint32_t along = 0;
    if (data.shape.even) {
        segment =
            data.shape.segments == 1 ? 0 : static_cast<unsigned>(uint32_t{distance} >> data.shape.shift);
        along = uint32_t{distance} << (32 - data.shape.shift);
    } else {
        for (auto end = static_cast<unsigned>(data.shape.segments); end - segment > 1;) {
            const unsigned middle = (segment + end) / 2;
            (number_in<polynomial_shape::start, Slot>(data, middle) <= distance ? segment : end) = middle;
        }
        along = (uint32_t{distance} - number_in<polynomial_shape::start, uint32_t>(data, segment))
                << (number_in<polynomial_shape::lift, unsigned>(data, segment) & 31U);
    }
    const conditional<sizeof(Work) == 4, short_factor, Work> x{along >> (32 - bits)};
    const Work arch =
        number_in<polynomial_shape::bend, Work>(data, segment) +
        static_cast<Work>(static_cast<Signed>(number_in<polynomial_shape::twist, Work>(data, segment) * x) >>
                          bits);
    const Work rise = number_in<polynomial_shape::rise, Work>(data, segment);
    const Work level =
        number_in<polynomial_shape::base, Work>(data, segment) +
        (data.shape.split ? curve_height<true>(rise, arch, x, bits) : curve_height(rise, arch, x, bits));
    return data.shape.fraction < 0 ? level << -data.shape.fraction
                                   : static_cast<Work>(static_cast<Signed>(level) >> data.shape.fraction);
}

/// The lookup that the program runs is this, inside `with_ends`.
template <class Work, class Slot>
FOREGONE_DETAIL_INLINE constexpr signed_twin<Work> read_polynomials(const auto& data, Slot slot) {
    using Signed = signed_twin<Work>;
    const auto outer = data.shape.runs_backwards() ? -1 : reflect(slot, data.shape.outer, data.shape.span);
    const auto inner = reflect(slot, data.shape.inner, data.shape.span);
    const auto value = static_cast<Signed>(reflected(
        reflected(polynomial_at<Work>(data, slot), data.shape.inner, inner), data.shape.outer, outer));
    const auto least = static_cast<Signed>(data.shape.least), most = static_cast<Signed>(data.shape.most);
    return data.shape.clamps_below && value < least  ? least
           : data.shape.clamps_above && value > most ? most
                                                     : value;
}

/// Apart from the rest, so that it can merge with the clamping of the input.
FOREGONE_DETAIL_INLINE constexpr auto with_ends(const auto& data, auto slot) {
    using number = decltype(data.unmended(slot));
    return data.shape.mends_first && slot == 0                ? static_cast<number>(data.shape.first)
           : data.shape.mends_last && slot == data.shape.span ? static_cast<number>(data.shape.last)
           : data.shape.runs_backwards()
               ? (reflect(slot, data.shape.outer, data.shape.span), data.unmended(slot))
               : data.unmended(slot);
}

/// The polynomials as a job leaves them.
template <class Memory>
struct polynomials_in {
    using slot_number = uint32_t;

    polynomial_shape shape;
    const Memory* memory;

    template <unsigned Column>
    constexpr uint64_t cell(uint32_t segment) const {
        return (*memory)[Column * polynomial_shape::most_segments + segment];
    }

    constexpr int64_t read(uint32_t slot) const { return with_ends(*this, slot); }
    constexpr int64_t unmended(uint32_t slot) const {
        return shape.wide ? read_polynomials<uint64_t>(*this, slot) : read_polynomials<uint32_t>(*this, slot);
    }
};

} // namespace foregone::detail
