// The positions that a proof has met, in the order met, each with a few cells for the proof's own use.
#pragma once

#include <foregone/games/own/rules/rules.hpp>

namespace foregone::detail {

inline constexpr uint32_t most_proved = 500'000'000;

struct list_size {
    uint32_t most = 0;
    uint32_t likely = 0;
};

/// An item is a position, the item before it that has the same hash, and then the proof's cells. After the
/// items come the last item for each hash, two to a cell. An item is named by its second cell.
class position_list {
public:
    constexpr position_list(uint32_t first_cell, uint32_t own_cells, list_size size)
        : first_(first_cell), stride_(2 + own_cells), room_(size.most), head_cells_(size.likely / 2 + 1) {}

    constexpr uint32_t end() const { return first_ + room_ * stride_ + head_cells_; }
    constexpr uint32_t size() const { return size_; }
    constexpr uint64_t position(const auto& memory, uint32_t place) const {
        return memory[first_ + place * stride_];
    }
    constexpr uint32_t cell(uint32_t place) const { return first_ + place * stride_ + 2; }

    /// The first of the proof's cells for this position, which is added if it is new; `no_slot` if it is
    /// full.
    constexpr uint32_t include(auto& memory, uint64_t position) {
        // The compiler copies every head in every slice, so it uses few.
        uint64_t heads = uint64_t{2} * head_cells_;
        if (FOREGONE_DETAIL_COMPILING && heads > 16'000) {
            heads = 16'000;
        }
        const auto hash = static_cast<uint32_t>(
            ((position ^ position >> 29U) * 0xD1B5'4A32'D192'ED03U >> 32U) * heads >> 32U);
        const uint32_t head = first_ + room_ * stride_ + hash / 2;
        const uint32_t shift = hash % 2 * 32;
        const uint64_t latest = memory[head] >> shift & UINT32_MAX;
        for (auto item = static_cast<uint32_t>(latest); item != 0;
             item = static_cast<uint32_t>(memory[item])) {
            if (memory[item - 1] == position) {
                return item + 1;
            }
        }
        if (size_ == room_) {
            return no_slot;
        }
        const uint32_t item = cell(size_++) - 1;
        memory.set(item - 1, position);
        memory.set(item, latest);
        memory.set(head, memory[head] + ((item - latest) << shift));
        return item + 1;
    }

private:
    uint32_t first_;
    uint32_t stride_;
    uint32_t room_;
    uint32_t head_cells_;
    uint32_t size_ = 0;
};

} // namespace foregone::detail
