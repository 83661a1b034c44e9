// A layout for tables that run in straight lines: each piece keeps its start, value and slope, and a
// lookup is a binary search over the starts.
#pragma once

#include <foregone/layout/packed.hpp>

namespace foregone {

struct pieces {};

namespace detail {

/// Splits values greedily into linear pieces. Arithmetic wraps at 64 bits, so any values can be split.
template <class Source>
class piece_search {
public:
    using cell = uint64_t;
    enum part : uint8_t { starts, values, slopes };

    constexpr piece_search(const Source* source, const stored_values& input)
        : source_(source), input_(input), capacity_(input.count / 2 + 1) {}

    [[nodiscard]] constexpr uint64_t cells() const { return uint64_t{3} * capacity_; }
    [[nodiscard]] constexpr bool done() const { return next_ == input_.count; }

    [[nodiscard]] constexpr stored_values stored(part which) const {
        return {which * capacity_, found_, highest_[which], lowest_[which]};
    }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            if (found_ == 0 || input(next_) != expected_) {
                start_piece(memory);
                spend(budget, 100);
            }
            spend(budget, 40 + 4 * follow_piece());
        }
    }

private:
    [[nodiscard]] constexpr uint64_t input(uint32_t index) const {
        return input_.grouped ? uint64_t{(*source_)[input_.offset + index / 32]} >> (index % 32) & 1U
                              : (*source_)[input_.offset + index];
    }

    template <class Memory>
    constexpr void start_piece(Memory& memory) {
        expected_ = input(next_);
        slope_ = next_ + 1 < input_.count ? input(next_ + 1) - expected_ : 0;
        record(memory, starts, next_);
        record(memory, values, expected_);
        record(memory, slopes, slope_);
        ++found_;
    }

    template <class Memory>
    constexpr void record(Memory& memory, part which, uint64_t number) {
        *memory.write(which * capacity_ + found_) = number;
        lowest_[which] = smaller(lowest_[which], static_cast<int64_t>(number));
        if (static_cast<int64_t>(number) > 0) {
            highest_[which] = larger(highest_[which], number);
        }
    }

    /// Passes the values that continue the piece, up to a page of them; returns how many.
    constexpr uint32_t follow_piece() {
        const uint32_t most = smaller<uint32_t>(input_.count - next_, 1024);
        const uint64_t slope = slope_;
        uint64_t expected = expected_;
        uint32_t passed = 0;
        if (input_.grouped) {
            expected += slope;
            passed = 1;
        } else {
            const auto* const in = source_->read(input_.offset + next_);
            for (const uint32_t room = smaller(most, source_->room(input_.offset + next_));
                 passed != room && in[passed] == expected; ++passed) {
                expected += slope;
            }
        }
        expected_ = expected;
        next_ += passed;
        return passed;
    }

    const Source* source_;
    stored_values input_;
    uint32_t capacity_;
    uint32_t next_ = 0;
    uint32_t found_ = 0;
    uint64_t expected_ = 0;
    uint64_t slope_ = 0;
    uint64_t highest_[3]{};
    int64_t lowest_[3]{};
};

template <class Values>
struct piece_start {
    static constexpr auto job() { return piece_search(Values::memory, Values::where); }
};

template <class Start, auto Part>
struct piece_part {
    static constexpr stored_values where = finished<Start>::state.work.stored(Part);
    static constexpr const auto* memory = &finished<Start>::state.memory;
};

/// The index of the last of `count` ascending starts that is at most `offset`.
template <class Index, class Starts>
[[gnu::always_inline]] constexpr Index piece_holding(Index offset, Index count, const Starts& starts) {
    Index low = 0;
    for (Index high = count; high - low > 1;) {
        const Index middle = (low + high) / 2;
        (starts(middle) <= offset ? low : high) = middle;
    }
    return low;
}

template <auto Rules, uint32_t Last>
struct storage<pieces, Rules, Last> {
    using input = decltype(select_values<Rules, Last>());
    using search = decltype(piece_start<input>::job());

    // Whole bytes cost a few hundred bytes more than bits and keep shifts out of the search loop.
    template <auto Part>
    using part = flash_cells<piece_part<piece_start<input>, Part>, true>;
    using starts = part<search::starts>;
    using values = part<search::values>;
    using slopes = part<search::slopes>;

    using index_type = conditional<input::where.count - 1 <= ~0U, unsigned, uint32_t>;
    using cell_type = conditional<input::where.lowest == 0 && input::where.highest <= UINT32_MAX,
                                  conditional<input::where.highest <= ~0U, unsigned, uint32_t>, uint64_t>;

    static constexpr uint32_t bytes = starts::bytes + values::bytes + slopes::bytes;

    static constexpr cell_type read(index_type offset) {
        const auto piece = piece_holding<index_type>(offset, starts::format.count,
                                                     [](index_type i) { return starts::read(i); });
        const auto along = static_cast<index_type>(offset - starts::read(piece));
        return static_cast<cell_type>(values::read(piece)) +
               static_cast<cell_type>(slopes::read(piece)) * along;
    }
};

} // namespace detail
} // namespace foregone
