// What a layout is given: a table's values, side by side in the memory of a finished job.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// Where the values lie, and their range. Cells may be signed; as uint64_t they are in two's complement.
struct stored_values {
    uint32_t offset = 0;
    uint32_t count = 0;
    uint64_t highest = 0;
    uint64_t lowest = 0;
    bool negative = false;  ///< whether `lowest` is
    bool grouped = false;   ///< 32 values to a cell, lowest first: of 1 bit, or for `packing` of 2
    uint32_t preperiod = 0; ///< for an endless layout: the values from here on are one period

    /// An array of one number, which takes no bytes: the way to give a layout a parameter.
    static constexpr stored_values constant(uint64_t number) { return {0, 1, number, number}; }

    constexpr uint64_t at(const auto& memory, uint32_t index) const {
        return grouped ? static_cast<uint64_t>(memory[offset + index / 32]) >> (index % 32) & 1U
                       : static_cast<uint64_t>(memory[offset + index]);
    }
};

/// Stores `source(first + i)` for each place of `shape`, noting the range. With `Stretches`, the source has
/// `same_until(n)`, the last index of the run of equal values that n is in.
template <class Source, storable Value, bool Stretches = false>
class evaluation {
public:
    using cell = conditional<has_sign<Value>(), uint64_t, unsigned_with<8 * sizeof(Value)>>;
    static constexpr job_traits traits{.stores_values = true};

    /// `cost` estimates the statements of one call.
    constexpr evaluation(Source source, uint32_t first, const stored_values& shape, uint32_t cost)
        : source_(source), first_(first), count_(shape.count), preperiod_(shape.preperiod), cost_(cost) {}

    constexpr uint64_t cells() const { return count_; }
    constexpr bool done() const { return next_ == count_; }
    constexpr work_done progress() const { return {next_, count_}; }
    constexpr cell value(auto& memory, uint64_t n) const { return memory[static_cast<uint32_t>(n - first_)]; }

    constexpr stored_values stored() const {
        const auto highest = static_cast<uint64_t>(highest_), lowest = static_cast<uint64_t>(lowest_);
        return {0, count_, highest, lowest, is_negative(lowest_), false, preperiod_};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        for (const uint32_t end = next_ + affordable(budget, cost_, count_ - next_); next_ != end;) {
            cell* out = memory.write(next_);
            for (const uint32_t stop = next_ + smaller(memory.room(next_), end - next_); next_ != stop;
                 ++next_) {
                const auto value = static_cast<number>(source_(uint64_t{first_} + next_));
                *out++ = static_cast<cell>(value);
                if (value < lowest_ || value > highest_) {
                    lowest_ = value < lowest_ ? value : lowest_;
                    highest_ = value > highest_ ? value : highest_;
                }
                if constexpr (Stretches) {
                    const uint32_t repeats =
                        smaller(source_.same_until(first_ + next_) - first_, stop - 1) - next_;
                    for (const cell* const run_end = out + repeats; out != run_end;) {
                        *out++ = static_cast<cell>(value);
                    }
                    next_ += repeats;
                }
            }
        }
    }

private:
    using number = widened<Value>;

    Source source_;
    uint32_t first_;
    uint32_t count_;
    uint32_t preperiod_;
    uint32_t cost_;
    uint32_t next_ = 0;
    number lowest_ = static_cast<number>(has_sign<Value>() ? INT64_MAX : UINT64_MAX);
    number highest_ = static_cast<number>(~lowest_);
};

} // namespace foregone::detail
