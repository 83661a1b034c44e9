// The job that packs numbers into an array of equal-width cells.
#pragma once

#include <foregone/layout/values.hpp>

namespace foregone::detail {

/// Packs values into 64-bit words.
template <class Source>
class packing {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{.page_shift = 8};

    constexpr packing(const Source* source, const stored_values& values, const cell_format& format)
        : source_(source), next_(values.offset), bias_(format.bias),
          // Values that are grouped already move 32 at a time.
          end_(values.offset + (values.grouped ? (values.count + 31) / 32 : values.count)),
          width_(values.grouped ? 32 * format.width : format.width),
          mask_(format.has_sign ? low_bits(format.width) : UINT64_MAX),
          words_(width_ == 0 ? 0 : format.bytes() / 8 + 2) {}

    constexpr uint64_t cells() const { return words_; }
    constexpr bool done() const { return next_ == end_ || width_ == 0; }
    constexpr work_done progress() const { return {next_, end_}; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (const uint32_t end = next_ + affordable(budget, 8, end_ - next_); next_ != end;) {
            uint64_t* out = memory.write(written_);
            // A value ends at most one word, so the room for words bounds the values too.
            const uint32_t room = smaller(smaller(memory.room(written_), source_->room(next_)), end - next_);
            written_ += pack(source_->read(next_), room, out);
            next_ += room;
        }
        *memory.write(written_) = partial_;
    }

private:
    template <class Cell>
    constexpr uint32_t pack(const Cell* in, uint32_t count, uint64_t* out) {
        const unsigned width = width_;
        const uint64_t bias = bias_, mask = mask_;
        uint64_t partial = partial_;
        unsigned used = used_;
        uint32_t words = 0;
        // GCC keeps each pointer that it makes, so this loop counts.
        for (uint32_t i = 0; i != count; ++i) {
            partial |= ((static_cast<uint64_t>(in[i]) - bias) & mask) << used;
            if ((used += width) >= 64) {
                out[words++] = partial;
                partial = ((static_cast<uint64_t>(in[i]) - bias) & mask) >> 1U >> (width - 1 - (used -= 64));
            }
        }
        partial_ = partial;
        used_ = used;
        return words;
    }

    const Source* source_;
    uint32_t next_;
    uint64_t bias_;
    uint32_t end_;
    unsigned width_;
    uint64_t mask_;
    uint64_t words_;
    uint32_t written_ = 0;
    uint64_t partial_ = 0;
    unsigned used_ = 0;
};

} // namespace foregone::detail
