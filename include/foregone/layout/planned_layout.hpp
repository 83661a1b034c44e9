// A layout that `plans` has several ways to store the same values. It sizes them before it builds one:
//   planner(&memory, values, goal)        a job with `bytes()` and `shape()`, for the best way that it found
//   builder(&planner_memory, &planner)    the job that works the arrays out, in at most `most_built` cells
//   read<Number>(offset, shape, cells...) `shape.value` is the `shape_type`, a constant in a static table
#pragma once

#include <foregone/layout/cells.hpp>
#include <foregone/layout/layout.hpp>

namespace foregone::detail {

struct layout_goal {
    uint64_t tolerance = 0;
    bool monotonic = false;
    uint64_t bytes_to_beat = UINT64_MAX; ///< a planner that cannot do better may stop, and give this
};

/// Planners index several cells for each value with 32 bits.
inline constexpr uint32_t most_planned = uint32_t{1} << 28U;

constexpr uint64_t most_built(uint32_t count) {
    return uint64_t{3} * count + 8;
}

template <class Layout>
struct candidates_of {
    using type = type_list<Layout>;
};

template <class Layout>
    requires(Layout::traits.chooses)
struct candidates_of<Layout> {
    using type = typename Layout::candidates;
};

/// The bits of an integer that holds the values, with a sign if any is negative.
constexpr unsigned value_bits(const stored_values& values) {
    const uint64_t positive =
        values.negative && static_cast<int64_t>(values.highest) < 0 ? 0 : values.highest;
    return values.negative ? bit_width(positive | ~values.lowest) + 1 : bit_width(positive);
}

constexpr uint64_t bytes_of(const stored_values& array, bool whole_bytes = false) {
    return cell_format::fitting(array, whole_bytes).bytes();
}

/// The bytes of a layout, from its first job: its planner, else its builder, else the one with the values.
template <class Layout>
constexpr uint64_t bytes_after(const auto& first_job) {
    if constexpr (Layout::traits.plans) {
        return first_job.bytes();
    } else {
        uint64_t bytes = 0;
        for (unsigned which = 0; which != Layout::traits.arrays; ++which) {
            bytes += bytes_of(Layout::array(first_job, which), Layout::traits.whole_bytes);
        }
        return bytes;
    }
}

/// Values as levels from 0 to `top`: a value is read back as lowest + (level << shift). A large tolerance
/// gives up its low bits, under a sixteenth of it, which keeps the stored numbers and the arithmetic narrow.
struct level_scale {
    uint64_t lowest = 0;
    uint64_t top = 0;
    uint64_t slack = 0; ///< how far a level may be out
    unsigned shift = 0;

    static constexpr level_scale of(const stored_values& values, uint64_t tolerance) {
        const uint64_t range = values.highest - values.lowest, allowed = smaller(tolerance, range);
        const unsigned shift = larger(bit_width(allowed), 6U) - 6;
        level_scale scale{values.lowest, range >> shift, (allowed - low_bits(shift)) >> shift, shift};
        scale.slack = scale.has_headroom() ? scale.slack : 0;
        return scale;
    }

    /// Whether a level, with its slack and a few bits of fraction, fits int64_t.
    constexpr bool has_headroom() const { return top >> 56U == 0; }
};

} // namespace foregone::detail
