// An array of numbers that a task leaves, packed into flash while compiling.
#pragma once

#include <foregone/base/flash.hpp>
#include <foregone/engine/compile_time.hpp>
#include <foregone/store/packing.hpp>

namespace foregone::detail {

/// Whole pages are copied from the packing job as words; the last, of 1 to 2,048 bytes, is not padded.
template <uint32_t Bytes>
struct flash_image {
    static constexpr uint32_t pages = Bytes == 0 ? 0 : (Bytes - 1) / 2048;
    static constexpr uint32_t paged_bytes = pages * 2048;

    pages_then_bytes<pages, Bytes == 0 ? 1 : Bytes - paged_bytes> parts{};

    template <class Words>
    constexpr explicit flash_image(const Words& words) {
        // Checks read the members and run-time lookups read the bytes, so the two must be the same.
        static_assert(sizeof(flash_image) == Bytes && offsetof(decltype(parts), tail) == paged_bytes,
                      "foregone: this compiler pads a table's bytes, so lookups would misread them");
        if constexpr (pages > 0) {
            for (uint32_t i = 0; i != pages; ++i) {
                parts.body[i] = words.page_at(i);
            }
        }
        const uint64_t* const last_page = words.read(paged_bytes / 8);
        for (uint32_t i = 0; i != Bytes - paged_bytes; ++i) {
            parts.tail[i] = static_cast<uint8_t>(last_page[i / 8] >> (i % 8 * 8));
        }
    }

    /// Constant evaluation may not read a word's bytes, so it takes the bits from `position` up this way.
    template <unsigned Width>
    constexpr uint64_t bits_from(uint32_t position) const {
        if constexpr (pages > 0) {
            if (position < paged_bytes * 8) {
                return parts.body[position >> 14U].items[position >> 6U & 255U] >> (position & 63U) |
                       ((position & 63U) + Width > 64
                            ? bits_from<Width>((position | 63U) + 1) << (-position & 63U)
                            : 0);
            }
        }
        uint64_t bits = 0;
        for (uint32_t i = smaller((position + Width + 7) / 8, Bytes); i-- != position / 8;) {
            bits = bits << 8U | parts.tail[i - paged_bytes];
        }
        return bits >> (position & 7U);
    }
};

/// Where the values of `Task`, or one array of a layout's job, lie once it is done. After a compile error it
/// is a single 0.
template <class Task, unsigned... Which>
inline constexpr stored_values array_of = [] {
    if constexpr (!succeeds<Task>) {
        return stored_values{.count = 1};
    } else if constexpr (sizeof...(Which) == 0) {
        return finished<Task>::state.work.stored();
    } else {
        return finished<Task>::state.work.array(Which...);
    }
}();

/// In place of an array's number: the values of the task, in a plain array.
inline constexpr unsigned in_plain_array = ~0U;

template <class Task>
inline constexpr stored_values array_of<Task, in_plain_array> = as_plain_array(array_of<Task>);

template <class Task, unsigned... Which>
struct flash_cells {
    using after = Task;

    static constexpr stored_values values = array_of<Task, Which...>;
    static constexpr cell_format format = cell_format::fitting(values);
    static constexpr auto bytes = static_cast<uint32_t>(format.bytes());
    static constexpr unsigned width = format.width;
    static constexpr uint32_t count = format.count;

    static_assert(
        accepted<(format.bytes() <= SIZE_MAX), offending_number<saturated(format.bytes())>>,
        "foregone: the table has more bytes than this target can address; try the pieces or periodic layout");

    /// The narrowest type in which index arithmetic cannot overflow; 16 bits matter on AVR.
    using index_type = conditional<uint64_t{count} * width <= ~0U, unsigned, uint32_t>;
    using cell_type = unsigned_with<values.negative ? 64 : bit_width(values.highest)>;

    static constexpr auto job() { return packing(&finished<after>::state.memory, values, format); }

    FOREGONE_DETAIL_FLASH alignas(format.native() ? width / 8 : 1) static constexpr flash_image<bytes> image{
        finished<flash_cells>::state.memory};

    using stored_type = conditional<format.has_sign, signed_with<width>, unsigned_with<width>>;

    static constexpr uint32_t size() { return count; }
    static constexpr void weigh(flash_tally& flash) { format.weigh(flash); }

    FOREGONE_DETAIL_INLINE static constexpr cell_type read(integer auto at) {
        constexpr auto mask = static_cast<unsigned_with<width>>(low_bits(width));
        constexpr auto bias = static_cast<cell_type>(format.bias);
        const auto index = static_cast<index_type>(at);
        if constexpr (width == 0) {
            return bias;
        } else if (FOREGONE_DETAIL_COMPILING) {
            // Most cells lie within one word of a whole page, and a call would double their cost.
            if constexpr (flash_image<bytes>::pages > 0 && !format.has_sign) {
                if (const uint32_t bit = index * width;
                    bit < flash_image<bytes>::paged_bytes * 8 && bit % 64 + width <= 64) {
                    return static_cast<cell_type>(
                        (image.parts.body[bit >> 14U].items[bit >> 6U & 255U] >> bit % 64 & mask) + bias);
                }
            }
            return static_cast<cell_type>(static_cast<cell_type>(static_cast<stored_type>(
                                              image.template bits_from<width>(index * width) & mask)) +
                                          bias);
        } else {
            const auto* const start = FOREGONE_DETAIL_BYTES_OF(image);
            if constexpr (width % 8 == 0) {
                const auto bits = read_flash<width / 8, format.native()>(start + index * (width / 8));
                return static_cast<cell_type>(static_cast<cell_type>(static_cast<stored_type>(bits)) + bias);
            } else {
                const index_type position = index * width;
                const auto bits = read_flash<format.span(), false>(start + position / 8) >> (position % 8);
                return static_cast<cell_type>(static_cast<cell_type>(bits & mask) + bias);
            }
        }
    }
};

} // namespace foregone::detail
