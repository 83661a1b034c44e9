// The values that a task leaves, stored in a layout while compiling.
#pragma once

#include <foregone/base/flash.hpp>
#include <foregone/engine/compile_time.hpp>
#include <foregone/layout/cells.hpp>
#include <foregone/layout/packed.hpp>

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

template <class Task, class Layout>
struct build_task {
    using after = Task;
    static constexpr auto job() {
        if constexpr (Layout::traits.plans) {
            return Layout::builder(&finished<Task>::state.memory, &finished<Task>::state.work);
        } else {
            return Layout::builder(&finished<Task>::state.memory, finished<Task>::state.work.stored());
        }
    }
};

/// Where one of a layout's arrays lies once `Task` is done. After a compile error it is a single 0.
template <class Task, class Layout = packed, unsigned Which = 0>
inline constexpr stored_values array_of = [] {
    if constexpr (succeeds<Task>) {
        return Layout::array(finished<Task>::state.work, Which);
    }
    return stored_values{.count = 1};
}();

template <class Task, class Layout = packed, unsigned Which = 0>
struct flash_cells {
    using after = conditional<Layout::traits.builds, build_task<Task, Layout>, Task>;

    static constexpr stored_values where = array_of<after, Layout, Which>;
    static constexpr cell_format format = cell_format::fitting(where, Layout::traits.whole_bytes);
    static constexpr auto bytes = static_cast<uint32_t>(format.bytes());
    static constexpr unsigned width = format.width;
    static constexpr uint32_t count = format.count;

    static_assert(
        accepted<(format.bytes() <= SIZE_MAX), offending_number<saturated(format.bytes())>>,
        "foregone: the table has more bytes than this target can address; try the pieces or periodic layout");

    /// The narrowest type in which index arithmetic cannot overflow; 16 bits matter on AVR.
    using index_type = conditional<uint64_t{count} * width <= ~0U, unsigned, uint32_t>;
    using cell_type = unsigned_with<where.negative ? 64 : bit_width(where.highest)>;

    static constexpr auto job() { return packing(&finished<after>::state.memory, where, format); }

    FOREGONE_DETAIL_FLASH alignas(format.native() ? width / 8 : 1) static constexpr flash_image<bytes> image{
        finished<flash_cells>::state.memory};

    static constexpr uint32_t size() { return count; }

    FOREGONE_DETAIL_INLINE static constexpr cell_type read(integer auto at) {
        constexpr auto mask = static_cast<unsigned_with<width>>(low_bits(width));
        constexpr auto bias = static_cast<cell_type>(format.bias);
        const auto index = static_cast<index_type>(at);
        if constexpr (width == 0) {
            return bias;
        } else if (FOREGONE_DETAIL_COMPILING) {
            return static_cast<cell_type>((image.template bits_from<width>(index * width) & mask) + bias);
        } else {
            const auto* const start = FOREGONE_DETAIL_BYTES_OF(image);
            if constexpr (width % 8 == 0) {
                return static_cast<cell_type>(
                    read_flash<width / 8, format.native()>(start + index * (width / 8)) + bias);
            } else {
                const index_type position = index * width;
                const auto bits = read_flash<format.span(), false>(start + position / 8) >> (position % 8);
                return static_cast<cell_type>(static_cast<cell_type>(bits & mask) + bias);
            }
        }
    }
};

template <class Task, class Layout, class = typename counting<Layout::traits.arrays>::type>
struct flash_data;

template <class Task, class Layout, unsigned... Which>
struct flash_data<Task, Layout, numbers<Which...>> {
    static constexpr uint32_t bytes = (flash_cells<Task, Layout, Which>::bytes + ...);
    static constexpr stored_values values = array_of<Task>;
    static constexpr const char* layout_name = Layout::traits.name;
    static constexpr uint64_t max_error = 0;

    using offset_type = conditional<values.count - 1 <= ~0U, unsigned, uint32_t>;
    using number = conditional<values.negative || (values.highest > UINT32_MAX), uint64_t,
                               conditional<values.highest <= ~0U, unsigned, uint32_t>>;

    /// A short read is always inlined. A long one is left to the compiler, as a function of the offset alone.
    template <bool Inline = (Layout::traits.read_cost < 100)>
    FOREGONE_DETAIL_INLINE static constexpr auto read(integer auto offset) {
        if constexpr (Inline) {
            return Layout::template read<number>(offset, flash_cells<Task, Layout, Which>{}...);
        } else {
            return long_read(offset);
        }
    }

    static constexpr number long_read(integer auto offset) { return read<true>(offset); }

    /// Calls `use(layout, shape, arrays...)`; only a layout that plans has a shape.
    static constexpr auto visit(const auto& use) {
        return use(Layout{}, ignore_all{}, flash_cells<Task, Layout, Which>{}...);
    }
};

} // namespace foregone::detail
