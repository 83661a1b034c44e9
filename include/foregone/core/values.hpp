// What a layout is given: a table's values, side by side in the memory of a finished job.
#pragma once

#include <foregone/core/rules.hpp>

namespace foregone::detail {

/// Where the values lie. A solver that keeps them in this form offers `stored()` and saves a copy.
struct stored_values {
    uint32_t offset = 0;
    uint32_t count = 0;
    uint64_t highest = 0;
    int64_t lowest = 0;   ///< 0 unless some value is negative
    bool grouped = false; ///< 32 values to a cell, lowest first: of 1 bit, or for `packing` of 2
};

/// Stores `source(first + i)` for i below `count`, noting the range. A source that runs in long
/// constant stretches offers `same_until(n)`, the last index of n's stretch.
template <class Source, storable Value, bool UserCode>
class evaluation {
public:
    using cell = conditional<has_sign<Value>(), uint64_t, unsigned_with<8 * sizeof(Value)>>;

    /// `cost` estimates the statements of one call.
    constexpr evaluation(Source source, uint32_t first, uint32_t count, uint32_t cost)
        : source_(source), first_(first), cost_(cost), stored_{.count = count} {}

    [[nodiscard]] constexpr uint64_t cells() const { return stored_.count; }
    [[nodiscard]] constexpr bool done() const { return next_ == stored_.count; }
    [[nodiscard]] constexpr work_done progress() const { return {first_ + next_, first_ + stored_.count}; }
    [[nodiscard]] constexpr stored_values stored() const { return stored_; }
    static constexpr bool runs_user_code() { return UserCode; }

    template <class Memory>
    constexpr void advance(Memory& memory, uint32_t budget) {
        constexpr bool may_be_negative = has_sign<Value>();
        for (const uint32_t end = next_ + affordable(budget, cost_, stored_.count - next_); next_ != end;) {
            cell* out = memory.write(next_);
            for (const uint32_t stop = next_ + smaller(memory.room(next_), end - next_); next_ != stop;
                 ++next_) {
                const cell value = *out++ = static_cast<cell>(source_(uint64_t{first_} + next_));
                if (may_be_negative && static_cast<int64_t>(value) < 0) {
                    stored_.lowest = smaller(stored_.lowest, static_cast<int64_t>(value));
                } else if (value > stored_.highest) {
                    stored_.highest = value;
                }
                if constexpr (requires { source_.same_until(next_); }) {
                    const uint32_t repeats =
                        smaller(source_.same_until(first_ + next_) - first_, stop - 1) - next_;
                    for (const cell* const run_end = out + repeats; out != run_end;) {
                        *out++ = value;
                    }
                    next_ += repeats;
                }
            }
        }
    }

    template <class Memory>
    [[nodiscard]] constexpr cell value(const Memory& memory, uint64_t n) const {
        return memory[static_cast<uint32_t>(n - first_)];
    }

private:
    Source source_;
    uint32_t first_;
    uint32_t cost_;
    stored_values stored_;
    uint32_t next_ = 0;
};

} // namespace foregone::detail
