// Sorts keys where they lie, a little at a time: quicksort, with scattered pivots. Repeated keys would make
// it quadratic, so it may stop at one, which it then leaves beside its twin.
#pragma once

#include <foregone/engine/hashing.hpp>

namespace foregone::detail {

class key_sort {
public:
    constexpr key_sort() = default;
    /// With `paired`, each key is followed by a cell that moves with it.
    constexpr key_sort(uint32_t first, uint32_t count, bool paired)
        : first_(first), paired_(paired), now_{0, count} {}

    constexpr bool done() const { return now_.low == now_.high; }
    /// How many keys are known to be in their places.
    constexpr uint32_t placed() const { return placed_; }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        paired_ ? run<2>(memory, budget / 32 + 1) : run<1>(memory, budget / 20 + 1);
    }

private:
    struct part {
        uint32_t low = 0;
        uint32_t high = 0;
    };

    static constexpr uint32_t short_part = 8;

    template <uint32_t Stride>
    constexpr void run(auto& memory, uint32_t steps) {
        while (steps != 0 && !done()) {
            if (now_.high - now_.low > short_part) {
                partition<Stride>(memory, steps);
                continue;
            }
            for (uint32_t next = now_.low + 1; next != now_.high; ++next) {
                for (uint32_t at = next;
                     at != now_.low && key<Stride>(memory, at - 1) > key<Stride>(memory, at); --at) {
                    exchange<Stride>(memory, at - 1, at);
                }
            }
            spend(steps, 3 * (now_.high - now_.low));
            placed_ += now_.high - now_.low;
            now_ = waiting_ != 0 ? later_[--waiting_] : part{};
        }
    }

    /// The pivot waits at `low`. Keys from there to `split_` are below it, and those on to `scan_` above.
    template <uint32_t Stride>
    constexpr void partition(auto& memory, uint32_t& steps) {
        if (scan_ == 0) {
            exchange<Stride>(memory, now_.low, now_.low + spread(placed_ + now_.high, now_.high - now_.low));
            scan_ = split_ = now_.low + 1;
            if (now_.low != 0 && key<Stride>(memory, now_.low - 1) == key<Stride>(memory, now_.low)) {
                now_ = {};
                return;
            }
        }
        const uint64_t pivot = key<Stride>(memory, now_.low);
        const uint32_t end = scan_ + smaller(steps, now_.high - scan_);
        uint32_t split = split_;
        for (uint32_t scan = scan_; scan != end; ++scan) {
            // A processor would rather exchange every key than guess which to; the compiler would not.
            const bool below = key<Stride>(memory, scan) < pivot;
            if (!FOREGONE_DETAIL_COMPILING || below) {
                exchange<Stride>(memory, scan, split);
                split += below ? 1 : 0;
            }
        }
        steps -= end - scan_;
        scan_ = end;
        split_ = split;
        if (end == now_.high) {
            exchange<Stride>(memory, now_.low, split - 1);
            const part lower{now_.low, split - 1};
            const part upper{split, now_.high};
            const bool lower_first = lower.high - lower.low < upper.high - upper.low;
            later_[waiting_++] = lower_first ? upper : lower; // the larger, so at most 32 wait
            now_ = lower_first ? lower : upper;
            now_ = done() ? later_[--waiting_] : now_;
            scan_ = 0;
            ++placed_;
        }
    }

    template <uint32_t Stride>
    constexpr uint64_t key(const auto& memory, uint32_t at) const {
        return memory[first_ + Stride * at];
    }

    template <uint32_t Stride>
    constexpr void exchange(auto& memory, uint32_t one, uint32_t other) const {
        for (uint32_t cell = first_; cell != first_ + Stride; ++cell) {
            const uint64_t kept = memory[cell + Stride * one];
            memory.set(cell + Stride * one, memory[cell + Stride * other]);
            memory.set(cell + Stride * other, kept);
        }
    }

    uint32_t first_ = 0;
    bool paired_ = false;
    part now_;
    part later_[32]{};
    uint32_t waiting_ = 0;
    uint32_t scan_ = 0;
    uint32_t split_ = 0;
    uint32_t placed_ = 0;
};

} // namespace foregone::detail
