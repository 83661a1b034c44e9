// Rules a layout out from a sample of a large table, before its planner has spent time on all of it. A wrong
// guess costs only flash, so each test leans toward trying.
#pragma once

#include <foregone/engine/hashing.hpp>
#include <foregone/layout/layout.hpp>

namespace foregone::detail {

inline constexpr uint32_t fewest_sampled = 8'192;

/// For a planner that is run only to be sized.
struct discarded_cells {
    uint64_t cell = 0;

    constexpr uint64_t operator[](uint32_t /*index*/) const { return cell; }
    constexpr void set(uint32_t /*index*/, uint64_t /*value*/) const {}
    constexpr const uint64_t* read(uint32_t /*index*/) const { return &cell; }
    constexpr uint64_t* write(uint32_t /*index*/) { return &cell; }
    static constexpr uint32_t room(uint32_t /*index*/) { return 1; }
};

/// For a layout with a start, a value and a slope for each stretch: plans a few windows, and scales up.
template <class Layout>
constexpr bool breaks_too_often(const auto* source, const stored_values& values, const layout_goal& goal) {
    constexpr uint32_t windows = 12, length = 48;
    const uint32_t part = values.count / windows;
    uint64_t breaks = 0;
    unsigned slope_bits = 0;
    for (uint32_t which = 0; which != windows; ++which) {
        stored_values window = values;
        window.offset += which * part + spread(which + 1, part - length), window.count = length;
        auto planner = Layout::planner(source, window, {goal.tolerance});
        for (discarded_cells memory; !planner.done();) {
            planner.advance(memory, slice_budget);
        }
        breaks += larger<uint32_t>(planner.array(0).count, 2) - 2;
        slope_bits = larger(slope_bits, cell_format::fitting(planner.array(2)).width);
    }
    const uint64_t bits = slope_bits + bit_width(values.count) +
                          bit_width((values.highest - values.lowest) / (goal.tolerance / 32 + 1));
    return breaks >= windows && breaks * values.count / (windows * length) * bits / 8 >= goal.flash_to_beat;
}

/// Whether keeping one copy of each distinct block of 2^size entries might save an eighth of the bits. Among
/// d kinds of block, n samples have about n^2 / 2d repeats.
constexpr bool has_repeats(const auto* source, const stored_values& values, unsigned size) {
    constexpr uint32_t samples = 512;
    const uint32_t blocks = values.count >> size, part = blocks / samples;
    uint64_t seen[2 * samples]{};
    uint32_t repeats = 0;
    for (uint32_t sample = 0; sample != samples && part > 1 && repeats != samples / 2; ++sample) {
        uint64_t key = 1;
        for (uint32_t at = values.offset + ((sample * part + spread(sample + 1, part)) << size),
                      end = at + (uint32_t{1} << size);
             at != end; ++at) {
            key = key * 0x9E37'79B9'7F4A'7C15U + static_cast<uint64_t>((*source)[at]);
        }
        uint32_t slot = spread(key, 2 * samples);
        for (; seen[slot] != 0 && seen[slot] != key; slot = (slot + 1) % (2 * samples)) {
        }
        repeats += seen[slot] == 0 ? 0U : 1U;
        seen[slot] = key;
    }
    uint64_t kinds = 0;
    for (const uint64_t key : seen) {
        kinds += key != 0 ? 1U : 0U;
    }
    kinds = repeats == samples / 2 ? kinds : repeats == 0 ? blocks : samples * samples / 4 / repeats;
    const uint64_t width = bit_width(values.highest - values.lowest);
    return part <= 1 ||
           8 * ((kinds << size) * width + uint64_t{blocks} * bit_width(kinds - 1)) < 7 * values.count * width;
}

} // namespace foregone::detail
