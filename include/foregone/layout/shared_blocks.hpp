// A layout for values that repeat in blocks: it keeps one copy of each distinct block and an array of block
// numbers, and does the same to that array, up to three times. Blocks of one entry make a palette.
#pragma once

#include <foregone/layout/sampling.hpp>

namespace foregone {
namespace detail {

/// Array 0 holds values, and array r + 1 the numbers of blocks that stand for 2^cut[r] entries.
struct block_shape {
    static constexpr unsigned most_cuts = 3;

    unsigned cuts = 0;
    unsigned cut[most_cuts]{};
    unsigned top = 0; ///< the last cut
};

/// Fills each array with the first use of each block.
template <class Memory, class Planner>
class block_builder {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{};

    constexpr block_builder(const Memory* numbers, const Planner* planned)
        : numbers_(numbers), planned_(planned), shape_(planned->shape()) {}

    constexpr uint64_t cells() const { return uint64_t{array(3).offset} + array(3).count; }
    constexpr bool done() const { return which_ > shape_.cuts; }
    constexpr work_done progress() const { return {written_, cells()}; }

    constexpr stored_values array(unsigned which) const {
        stored_values where = planned_->array(which);
        for (unsigned before = 0; before != which; ++before) {
            where.offset += planned_->array(before).count;
        }
        return where;
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (; budget != 0 && !done(); spend(budget, 60)) {
            const unsigned below = which_ == 0 ? 0 : shape_.cut[which_ - 1];
            if (const uint32_t repeated = repeated_items(below); repeated != 0) {
                item_ += repeated;
            } else {
                memory.set(written_++,
                           which_ == 0 ? planned_->value(item_) : planned_->number(*numbers_, below, item_));
                ++item_;
            }
            if (item_ >= planned_->blocks(below)) {
                ++which_;
                item_ = copied_ = 0;
            }
        }
    }

private:
    /// The length of the block that starts here, if it has been copied before; else 0.
    constexpr uint32_t repeated_items(unsigned below) {
        if (which_ == shape_.cuts) {
            return 0;
        }
        const unsigned size = shape_.cut[which_];
        const uint32_t length = uint32_t{1} << (size - below);
        if (item_ % length != 0) {
            return 0;
        }
        const bool is_new = planned_->number(*numbers_, size, item_ / length) == copied_;
        copied_ += is_new ? 1 : 0;
        return is_new ? 0 : length;
    }

    const Memory* numbers_;
    const Planner* planned_;
    block_shape shape_;
    unsigned which_ = 0;
    uint32_t item_ = 0;
    uint32_t copied_ = 0; ///< blocks, into this array
    uint32_t written_ = 0;
};

/// Numbers the distinct blocks of 1, 2, 4... entries in order of first use; a block is known by the numbers
/// of its halves. How many there are of a size does not depend on the other cuts, so that sizes every shape.
template <class Source>
class block_planner {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{};

    constexpr block_planner(const Source* source, const stored_values& input, const layout_goal& goal)
        : source_(source), input_(input), target_(goal.target), flash_(goal.flash_to_beat) {}

    /// For each size: a number for each block, then a hash table of twice as many slots.
    constexpr uint64_t cells() const { return uint64_t{6} * input_.count + 3 * most_sizes; }
    constexpr bool done() const { return chosen_; }
    constexpr work_done progress() const { return {size_, most_sizes}; }
    constexpr stored_values array(unsigned which) const { return cheapest(array(best_, which), target_); }
    constexpr block_shape shape() const { return best_; }
    constexpr auto builder(const auto* numbers) const { return block_builder(numbers, this); }

    constexpr uint32_t blocks(unsigned size) const { return ((input_.count - 1) >> size) + 1; }
    constexpr uint32_t number(const auto& memory, unsigned size, uint32_t block) const {
        return memory[sizes_[size].start + block];
    }
    constexpr uint64_t value(uint32_t index) const { return input_.at(*source_, index); }

    /// A short last block is not padded.
    constexpr stored_values array(const block_shape& shape, unsigned which) const {
        const unsigned below = which == 0 ? 0 : shape.cut[which - 1];
        uint32_t count = blocks(below);
        if (which < smaller(shape.cuts, block_shape::most_cuts)) {
            const unsigned size = shape.cut[which], items = size - below;
            const uint32_t padding = sizes_[size].ends_new ? (blocks(size) << items) - count : 0;
            count = (sizes_[size].distinct << items) - padding;
        }
        return which == 0           ? stored_values{0, count, input_.highest, input_.lowest, input_.negative}
               : which > shape.cuts ? stored_values::constant(0)
                                    : stored_values{0, count, sizes_[below].distinct - 1};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (numbered_) {
            try_cuts({}, 0);
            chosen_ = true;
        }
        while (budget != 0 && !numbered_) {
            spend(budget, number_block(memory));
            if (next_ == blocks(size_)) {
                end_size();
            }
        }
    }

private:
    static constexpr unsigned most_sizes = 29;

    struct census {
        uint32_t start = 0; ///< of its cells
        uint32_t distinct = 0;
        bool ends_new = false;
    };

    /// A missing second half is taken to repeat the first.
    constexpr uint64_t key(const auto& memory, uint32_t block) const {
        if (size_ == 0) {
            return value(block);
        }
        const uint32_t first = sizes_[size_ - 1].start + 2 * block;
        return uint64_t{memory[first]} << 32U | memory[first + (2 * block + 1 < blocks(size_ - 1) ? 1 : 0)];
    }

    /// A slot holds 1 + the first block with its key. Returns about the statements that it took.
    constexpr uint32_t number_block(auto& memory) {
        census& found = sizes_[size_];
        const uint64_t wanted = key(memory, next_);
        if (const uint32_t run = next_ != 0 && wanted == last_key_ ? number_run(memory) : 0; run != 0) {
            return next_ += run, 80 + 8 * run;
        }
        last_key_ = wanted;
        const uint32_t slots = 2 * blocks(size_), table = found.start + slots / 2;
        uint32_t slot = spread(wanted, slots);
        uint32_t cost = 80, first = 0;
        for (; (first = memory[table + slot]) != 0 && key(memory, first - 1) != wanted; cost += 40) {
            slot = slot + 1 == slots ? 0 : slot + 1;
        }
        if ((found.ends_new = first == 0)) {
            memory.set(table + slot, next_ + 1);
            // Every shape holds each distinct value.
            numbered_ = size_ == 0 &&
                        uint64_t{found.distinct} * bit_width(input_.highest - input_.lowest) / 8 >= flash_;
        }
        memory.set(found.start + next_, first == 0 ? found.distinct++ : memory[found.start + first - 1]);
        return ++next_, cost;
    }

    /// Numbers the whole blocks that repeat the last one, as far as a page goes. Returns how many.
    constexpr uint32_t number_run(auto& memory) {
        const uint32_t at = sizes_[size_].start + next_, same = memory[at - 1];
        uint32_t* const out = memory.write(at);
        const uint32_t room = smaller<uint32_t>(memory.room(at), 1'024);
        uint32_t run = 0;
        if (const uint64_t wanted = last_key_; size_ != 0) {
            const uint32_t from = sizes_[size_ - 1].start + 2 * next_;
            const uint32_t* const in = memory.read(from);
            const uint32_t most =
                smaller(room, smaller(memory.room(from), blocks(size_ - 1) - 2 * next_) / 2);
            for (; run != most && (uint64_t{in[2 * run]} << 32U | in[2 * run + 1]) == wanted;
                 out[run++] = same) {
            }
        } else if (!input_.grouped) {
            const auto* const in = source_->read(input_.offset + next_);
            const uint32_t most =
                smaller(smaller(room, source_->room(input_.offset + next_)), input_.count - next_);
            for (; run != most && static_cast<uint64_t>(in[run]) == wanted; out[run++] = same) {
            }
        }
        sizes_[size_].ends_new = false;
        return run;
    }

    /// Once no two blocks are alike, no larger ones are.
    constexpr void end_size() {
        numbered_ = numbered_ || sizes_[size_].distinct == next_ || next_ <= 2;
        sizes_[size_ + 1].start = sizes_[size_].start + 3 * next_;
        ++size_;
        next_ = 0;
    }

    constexpr uint64_t flash_of_array(const block_shape& shape, unsigned which) const {
        stored_values cells = array(shape, which);
        const uint64_t in_bits = flash_of(cells, target_);
        cells.whole_bytes = true;
        return smaller(in_bits, flash_of(cells, target_));
    }

    /// `below` is the flash of the arrays under the last cut. Of equal sizes it keeps the fewest reads.
    constexpr void try_cuts(const block_shape& shape, uint64_t below) {
        if (below + bytes_of(array(shape, shape.cuts)) <= flash_) {
            const uint64_t total = below + flash_of_array(shape, shape.cuts);
            if (total < flash_ || (total == flash_ && shape.cuts < best_.cuts)) {
                flash_ = total;
                best_ = shape;
            }
        }
        for (unsigned size = shape.cuts == 0 ? 0 : shape.top + 1;
             shape.cuts < block_shape::most_cuts && size < size_; ++size) {
            block_shape deeper = shape;
            deeper.cut[deeper.cuts++] = deeper.top = size;
            if (below + bytes_of(array(deeper, shape.cuts)) < flash_) {
                flash_tally cut{target_};
                cut.add(prices::block_cut), cut.add(prices::block_offset, size != 0);
                try_cuts(deeper, below + cut.code + flash_of_array(deeper, shape.cuts));
            }
        }
    }

    const Source* source_;
    stored_values input_;
    chip target_;
    uint64_t flash_;
    uint64_t last_key_ = 0;
    block_shape best_;
    census sizes_[most_sizes + 1]{};
    unsigned size_ = 0; ///< blocks of 2^size_ entries are being numbered; all smaller ones have been
    uint32_t next_ = 0;
    bool numbered_ = false;
    bool chosen_ = false;
};

/// Where `offset` lies in an array of blocks of 2^size entries, whose items stand for 2^below.
template <class Offset>
FOREGONE_DETAIL_INLINE constexpr Offset item_of(auto block, Offset offset, unsigned size, unsigned below) {
    return (static_cast<Offset>(block) << (size - below)) +
           (offset >> below & ((Offset{1} << (size - below)) - 1));
}

} // namespace detail

struct shared_blocks {
    static constexpr detail::layout_traits traits{.name = "shared_blocks", .arrays = 4};

    static constexpr auto planner(const auto* memory, const detail::stored_values& values,
                                  const detail::layout_goal& goal) {
        return detail::block_planner(memory, values, goal);
    }

    /// Blocks of 32 bits show any repeat that larger ones would.
    static constexpr bool looks_hopeless(const auto* memory, const detail::stored_values& values,
                                         const detail::layout_goal& /*goal*/) {
        const unsigned large =
            detail::bit_width(31 / detail::larger(detail::bit_width(values.highest - values.lowest), 1U));
        return !has_repeats(memory, values, 0) && !has_repeats(memory, values, detail::larger(large, 1U)) &&
               (large < 2 || !has_repeats(memory, values, large - 1));
    }

    static constexpr void weigh(detail::flash_tally& flash, const detail::block_shape& shape,
                                unsigned /*bits*/) {
        flash.add(detail::prices::block_cut, shape.cuts);
        flash.add(detail::prices::block_offset, shape.cuts - (shape.cuts != 0 && shape.cut[0] == 0 ? 1 : 0));
    }

    template <class Number, class Offset>
    FOREGONE_DETAIL_INLINE static constexpr Number read(Offset offset, const auto& shape, const auto& values,
                                                        const auto& first, const auto& second,
                                                        const auto& third) {
        Offset item = offset >> shape.value.top;
        if (shape.value.cuts > 2) {
            item = detail::item_of(third.read(item), offset, shape.value.cut[2], shape.value.cut[1]);
        }
        if (shape.value.cuts > 1) {
            item = detail::item_of(second.read(item), offset, shape.value.cut[1], shape.value.cut[0]);
        }
        if (shape.value.cuts > 0) {
            item = detail::item_of(first.read(item), offset, shape.value.cut[0], 0);
        }
        return static_cast<Number>(values.read(item));
    }
};

} // namespace foregone
