// An array of equal-width cells in flash: what every layout is made of.
#pragma once

#include <foregone/core/flash.hpp>
#include <foregone/core/slicing.hpp>
#include <foregone/core/values.hpp>

namespace foregone::detail {

/// Cell i holds value - bias in bits i * width and up of a little-endian byte string.
struct cell_format {
    uint32_t count = 0;
    unsigned width = 0;
    int64_t bias = 0;

    /// The narrowest cells for these values. With `whole_bytes`, the narrowest of 8, 16, 32 and 64 bits.
    static constexpr cell_format fitting(const stored_values& values, bool whole_bytes = false) {
        const unsigned needed = bit_width(values.highest - static_cast<uint64_t>(values.lowest));
        // Past 57 bits a shifted cell would span nine bytes.
        const bool round_up = needed > 57 || (whole_bytes && needed > 0);
        return {values.count, round_up ? 8U << bit_width((needed - 1) / 8) : needed, values.lowest};
    }

    /// Bytes that one read takes: cells start at multiples of gcd(width, 8) bits.
    [[nodiscard]] constexpr unsigned span() const {
        const unsigned step = (width | 8U) & (0U - (width | 8U));
        return (width + (8 - step) + 7) / 8;
    }

    [[nodiscard]] constexpr bool native() const { return width >= 8 && (width & (width - 1)) == 0; }

    [[nodiscard]] constexpr uint64_t bytes() const { return uint64_t{count - 1} * width / 8 + span(); }
};

/// Packs values into 64-bit words.
template <class Source>
class packing {
public:
    using cell = uint64_t;
    static constexpr unsigned page_shift = 8;

    constexpr packing(const Source* source, const stored_values& values, const cell_format& format)
        : source_(source), next_(values.offset), bias_(static_cast<uint64_t>(format.bias)),
          // Values that are grouped already move 32 at a time.
          end_(values.offset + (values.grouped ? (values.count + 31) / 32 : values.count)),
          width_(values.grouped ? 32 * format.width : format.width), words_(format.bytes() / 8 + 2) {}

    [[nodiscard]] constexpr uint64_t cells() const { return words_; }
    [[nodiscard]] constexpr bool done() const { return next_ == end_; }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        for (const uint32_t end = next_ + affordable(budget, 8, end_ - next_); next_ != end;) {
            uint64_t* out = memory.write(written_);
            // A value ends at most one word, so the room for words bounds the values too.
            const uint32_t room = smaller(smaller(memory.room(written_), source_->room(next_)), end - next_);
            written_ += static_cast<uint32_t>(pack(source_->read(next_), room, out) - out);
            next_ += room;
        }
        *memory.write(written_) = partial_;
    }

private:
    template <class Cell>
    constexpr uint64_t* pack(const Cell* in, uint32_t count, uint64_t* out) {
        const unsigned width = width_;
        const uint64_t bias = bias_;
        uint64_t partial = partial_;
        unsigned used = used_;
        for (const Cell* const end = in + count; in != end; ++in) {
            partial |= (*in - bias) << used;
            if ((used += width) >= 64) {
                *out++ = partial;
                partial = (*in - bias) >> 1U >> (width - 1 - (used -= 64));
            }
        }
        partial_ = partial;
        used_ = used;
        return out;
    }

    const Source* source_;
    uint32_t next_;
    uint64_t bias_;
    uint32_t end_;
    unsigned width_;
    uint64_t words_;
    uint32_t written_ = 0;
    uint64_t partial_ = 0;
    unsigned used_ = 0;
};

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
    [[nodiscard]] constexpr uint64_t bits_from(uint32_t position) const {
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

/// The static array for `Values` (see compiled.hpp).
template <class Values, bool WholeBytes = false>
struct flash_cells {
    static constexpr cell_format format = cell_format::fitting(Values::where, WholeBytes);
    static constexpr auto bytes = static_cast<uint32_t>(format.bytes());
    static constexpr unsigned width = format.width;

    static_assert(
        accepted<(format.bytes() <= SIZE_MAX), offending_number<shown(format.bytes())>>,
        "foregone: the table has more bytes than this target can address; try the pieces or periodic layout");

    /// The narrowest type in which index arithmetic cannot overflow; 16 bits matter on AVR.
    using index_type = conditional<uint64_t{format.count} * width <= ~0U, unsigned, uint32_t>;
    using cell_type = conditional<format.bias == 0, unsigned_with<width>, uint64_t>;

    static constexpr auto job() { return packing(Values::memory, Values::where, format); }

    FOREGONE_DETAIL_FLASH alignas(format.native() ? width / 8 : 1) static constexpr flash_image<bytes> image{
        finished<flash_cells>::state.memory};

    [[gnu::always_inline]] static constexpr cell_type read(index_type index) {
        constexpr auto mask = static_cast<unsigned_with<width>>(low_bits(width));
        constexpr auto bias = static_cast<cell_type>(format.bias);
        if constexpr (width == 0) {
            return bias;
        } else if (__builtin_is_constant_evaluated()) {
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

} // namespace foregone::detail
