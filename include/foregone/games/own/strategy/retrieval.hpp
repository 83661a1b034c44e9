// Values without their keys: ribbon retrieval, after Dillinger and Walzer. A key's hash picks 64 neighbouring
// slots and a subset of them, and its value is the XOR of that subset. Storing n values is solving n such
// equations, which takes a few percent more than n slots. Any other key gives some value of the same width.
#pragma once

#include <foregone/engine/hashing.hpp>
#include <foregone/layout/values.hpp>

namespace foregone::detail {

/// Slots come in blocks of 64. Word `block * bits + b` holds bit b of each slot of a block.
struct retrieval_shape {
    uint32_t blocks = 1;
    uint32_t bits = 0;
    uint32_t seed = 0;

    struct equation {
        uint32_t first = 0;
        uint64_t subset = 0; ///< bit i stands for slot first + i
    };

    constexpr uint32_t words() const { return blocks * bits; }

    constexpr equation equation_for(uint64_t key) const {
        const uint64_t hash = scattered(scattered(key) + seed);
        const uint64_t subset = scattered(hash);
        return {static_cast<uint32_t>((hash >> 32U) * (64 * blocks - 63) >> 32U),
                (subset ^ subset >> 32U) | 1U};
    }

    constexpr uint32_t read(uint64_t key, const auto& word_at) const {
        const equation wanted = equation_for(key);
        const auto shift = static_cast<unsigned>(wanted.first % 64);
        const uint64_t in_first = wanted.subset << shift;
        const uint64_t in_second = wanted.subset >> 1U >> (63 - shift);
        uint32_t value = 0;
        for (uint32_t bit = 0, word = wanted.first / 64 * bits; bit != bits; ++bit, ++word) {
            const uint64_t picked =
                (word_at(word) & in_first) ^ (shift != 0 ? word_at(word + bits) & in_second : 0);
            value |= uint32_t{has_odd_parity(static_cast<uint32_t>(picked ^ picked >> 32U))} << bit;
        }
        return value;
    }
};

struct keyed_value {
    uint64_t key = 0;
    uint32_t value = 0;
};

/// A job that stores `source(i)` for each i below a count; the keys must differ. It eliminates as it goes, so
/// that at most one equation starts at each slot, and then substitutes backwards. If the equations contradict
/// each other it tries another seed and more slots.
template <class Source>
class retrieval_builder {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{.stores_values = true};

    /// The slack that is likely to be needed grows with the logarithm of the count.
    constexpr retrieval_builder(const Source& source, uint32_t count, uint32_t largest_value)
        : source_(source), count_(count),
          shape_{(count + count / 128 * (larger(bit_width(count), 8U) - 8)) / 64 + 1,
                 bit_width(largest_value)},
          most_blocks_(count / 40 + 2), bit_(shape_.bits) {}

    constexpr uint64_t cells() const { return uint64_t{most_blocks_} * (shape_.bits + 128); }
    constexpr bool done() const { return bit_ == 0; }
    constexpr work_done progress() const { return {done() ? 1U : 0U, 1}; }
    constexpr retrieval_shape shape() const { return shape_; }

    constexpr stored_values stored() const {
        return shape_.bits == 0 ? stored_values::constant(0)
                                : stored_values{.count = shape_.words(), .highest = UINT64_MAX};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            if (to_clear_ != 0) {
                memory.set(subset_cell(--to_clear_), 0);
                spend(budget, 16);
            } else if (next_ == count_) {
                substitute(memory);
                spend(budget, 64 * 32);
            } else if (!eliminate(memory, source_(next_++), budget)) {
                next_ = 0;
                to_clear_ = 64 * shape_.blocks;
                shape_ = {smaller(shape_.blocks + shape_.blocks / 64 + 1, most_blocks_), shape_.bits,
                          shape_.seed + 1};
            }
        }
    }

private:
    /// After the words, each slot has the subset of its equation and then its value.
    constexpr uint32_t subset_cell(uint32_t slot) const { return most_blocks_ * shape_.bits + 2 * slot; }

    constexpr bool eliminate(auto& memory, keyed_value item, uint32_t& budget) const {
        auto [slot, subset] = shape_.equation_for(item.key);
        uint64_t value = item.value;
        uint32_t at = subset_cell(slot);
        uint32_t cost = 96;
        for (; subset != 0 && memory[at] != 0; cost += 24) {
            subset ^= memory[at];
            value ^= memory[at + 1];
            const unsigned skipped = subset != 0 ? FOREGONE_DETAIL_LOWEST_BIT(subset) : 0;
            subset >>= skipped;
            at += 2 * skipped;
        }
        spend(budget, cost);
        if (subset != 0) {
            memory.set(at, subset);
            memory.set(at + 1, value);
        }
        return subset != 0 || value == 0;
    }

    /// One bit of one block, from the last block down.
    constexpr void substitute(auto& memory) {
        const uint32_t block = shape_.blocks - ++blocks_done_;
        uint64_t window = window_;
        for (uint32_t at = subset_cell(64 * block + 64), end = at - 128; at != end;) {
            const uint64_t subset = memory[at -= 2];
            const uint64_t later = FOREGONE_DETAIL_COUNT_BITS((window <<= 1U) & subset);
            window |= subset & (later ^ memory[at + 1] >> (bit_ - 1)) & 1U;
        }
        memory.set(block * shape_.bits + bit_ - 1, window_ = window);
        if (block == 0) {
            blocks_done_ = 0;
            --bit_;
        }
    }

    Source source_;
    uint32_t count_;
    retrieval_shape shape_;
    uint32_t most_blocks_;
    uint32_t bit_; ///< the bits below this are still to be substituted
    uint32_t next_ = 0;
    uint32_t to_clear_ = 0;
    uint32_t blocks_done_ = 0;
    uint64_t window_ = 0; ///< that bit of the 64 slots from the current one on
};

} // namespace foregone::detail
