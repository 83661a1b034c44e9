// Finds the arrangements that are worth sizing, and lays the values out in one. Samples choose the axis,
// which affects only the size. A mirror is taken only after every pair of entries has been compared.
#pragma once

#include <foregone/engine/hashing.hpp>
#include <foregone/layout/arrangement.hpp>

namespace foregone::detail {

/// The slots of the entries that a row keeps: the first, and the step to the next, which may wrap.
struct kept_slots {
    uint32_t first = 0;
    uint32_t step = 1;

    static constexpr kept_slots of(const arrangement& order, uint32_t row) {
        kept_slots slots;
        uint32_t stride = 1;
        for (unsigned axis = 0; axis != order.rank; stride *= order.lengths[axis++]) {
            axis == order.along ? slots.step = stride
                                : slots.first += row / order.row_steps[axis] % order.lengths[axis] * stride;
        }
        for (unsigned fold = 0; fold != order.folds; ++fold) {
            slots = {slots.first + (order.mirrors[fold].centre - order.mirrors[fold].between) * slots.step,
                     0 - slots.step};
        }
        return slots;
    }
};

inline constexpr unsigned most_arrangements = 3;

template <class Source>
class structure_search {
public:
    using cell = uint8_t;
    static constexpr job_traits traits{};

    /// Neither series nor mirrors would keep an order.
    constexpr structure_search(const Source* source, const stored_values& input, const layout_goal& goal,
                               bool is_wanted)
        : source_(source), input_(input), tolerance_(goal.tolerance), best_(arrangement::none(input.count)),
          once_(best_), done_(!is_wanted || goal.monotonic || input.count < 2 * shortest || range() == 0) {}

    static constexpr uint64_t cells() { return 0; }
    constexpr bool done() const { return done_; }
    constexpr work_done progress() const { return {best_.folds, arrangement::most_mirrors}; }

    /// The likeliest, another that it might lose to, and none. Those that are not needed have a count of 0.
    constexpr arrangement found(unsigned which) const {
        const arrangement likeliest = padded(best_, larger(bit_width(best_.kept), 7U) - 4);
        const arrangement other = best_.rows == 1 ? once_ : padded(best_, bit_width(best_.kept - 1));
        const bool is_same = best_.is_grid && best_.folds == 0 && best_.along == 0 && best_.rank == 2;
        const bool helps = !best_.changes_nothing() && (!is_same || likeliest.room != best_.kept);
        return which == 2                                            ? arrangement::none(input_.count)
               : which == 0 && helps                                 ? likeliest
               : which == 1 && other.room != likeliest.room && helps ? other
                                                                     : arrangement{.count = 0};
    }

    constexpr void advance(job_memory auto& /*memory*/, uint32_t budget) {
        if (!has_rows_) {
            input_.axes[0] != 0 ? order_axes() : find_series();
            has_rows_ = true;
            return begin_glass(0);
        }
        while (budget != 0 && !done_) {
            spend(budget, compare_pairs());
        }
    }

private:
    static constexpr uint32_t shortest = 16;   ///< row that is worth folding
    static constexpr uint32_t most_signed = 8; ///< rows that may each be inverted or not

    struct pair_survey {
        uint64_t gap = 0;                      ///< the most by which two differ
        uint64_t least = UINT64_MAX, most = 0; ///< of their sums
    };

    constexpr uint64_t range() const { return input_.highest - input_.lowest; }
    constexpr uint64_t height(uint32_t slot) const { return input_.at(*source_, slot) - input_.lowest; }

    static constexpr arrangement padded(arrangement order, unsigned shift) {
        order.room =
            order.rows == 1 || order.kept < 8 ? order.kept : (((order.kept - 1) >> shift) + 1) << shift;
        return order;
    }

    /// About the bits that an entry would take, times 256, in rows of this stride and length.
    constexpr uint32_t roughness(uint32_t stride, uint32_t length, uint32_t samples) const {
        uint32_t bits = 0;
        for (uint32_t sample = 0; sample != samples && length > 4; ++sample) {
            const uint32_t slot = spread(sample + 1, input_.count), along = slot / stride % length;
            const uint32_t first = slot - (along - smaller(along, length - 3)) * stride;
            const uint64_t bend = height(first) - 2 * height(first + stride) + height(first + 2 * stride);
            bits += bit_width(smaller(bend, 0 - bend));
        }
        return length > 4 ? 256 * bits / samples + 4'096 / length : UINT32_MAX - length;
    }

    constexpr void take_rows_along(unsigned axis) {
        best_.along = axis;
        best_.kept = best_.lengths[axis];
        best_.rows = input_.count / best_.kept;
    }

    /// More series must save two bits an entry.
    constexpr void find_series() {
        uint32_t least = roughness(1, input_.count, 24);
        for (uint32_t series = 2; series <= 4 && least > 512; ++series) {
            const uint32_t length = input_.count / series;
            if (const uint32_t bits = length * series == input_.count ? roughness(series, length, 24) : least;
                bits < least - 512) {
                least = bits;
                best_ = {.count = input_.count, .rank = 2, .lengths = {series, length}, .row_steps = {1}};
                take_rows_along(1);
            }
        }
    }

    /// The smoother an axis, the faster it changes.
    constexpr void order_axes() {
        uint32_t bits[arrangement::most_axes]{};
        best_ = {.count = input_.count, .rank = 0, .is_grid = true};
        for (uint32_t stride = 1; best_.rank != arrangement::most_axes && input_.axes[best_.rank] != 0;
             stride *= input_.axes[best_.rank++]) {
            best_.lengths[best_.rank] = input_.axes[best_.rank];
            bits[best_.rank] =
                roughness(stride, input_.axes[best_.rank], smaller<uint32_t>(input_.count / 4, 256));
        }
        uint32_t step = 0;
        for (unsigned placed = 0; placed != best_.rank; ++placed) {
            unsigned next = 0;
            for (unsigned axis = 1; axis != best_.rank; ++axis) {
                next = bits[axis] < bits[next] ? axis : next;
            }
            bits[next] = UINT32_MAX;
            best_.row_steps[next] = step;
            step = placed == 0 ? (take_rows_along(next), 1) : step * best_.lengths[next];
        }
    }

    /// The glass is in the middle; half an entry past it, as in a whole wave; or as in three quarters of one.
    constexpr void begin_glass(unsigned kind) {
        const uint32_t length = best_.kept;
        kind_ = kind;
        twice_ = kind == 2 ? length / 3 * 4 : length - 1 + kind;
        row_ = 0, next_ = twice_ / 2 + 1, upright_rows_ = 0, pairs_ = inverted_ = {}, gap_ = 0;
        done_ = kind > 2 || (kind == 2 && length % 3 != 0) || length < shortest || range() >> 62U != 0 ||
                best_.folds == arrangement::most_mirrors;
    }

    constexpr uint64_t allowed() const { return tolerance_ / 2 - best_.mismatch; }

    /// With an error allowed, only a sum that turns the range into itself keeps every entry inside it.
    constexpr uint64_t sum_of(const pair_survey& pairs) const {
        return tolerance_ == 0 ? pairs.least : range();
    }
    constexpr uint64_t error_of_inverting(const pair_survey& pairs) const {
        const uint64_t sum = sum_of(pairs);
        return pairs.least > pairs.most
                   ? 0
                   : larger(larger(pairs.most, sum) - sum, sum - smaller(pairs.least, sum));
    }

    /// Returns about the statements that it took.
    constexpr uint32_t compare_pairs() {
        const kept_slots slots = kept_slots::of(best_, row_);
        const uint32_t count = smaller(best_.kept - next_, 4 + smaller<uint32_t>(next_ - twice_ / 2, 512));
        const Source& source = *source_;
        const uint64_t lowest = input_.lowest;
        const bool is_grouped = input_.grouped;
        uint64_t gap = pairs_.gap, least = pairs_.least, most = pairs_.most;
        uint32_t upper = slots.first + next_ * slots.step,
                 lower = slots.first + (twice_ - next_) * slots.step;
        for (uint32_t i = 0, from = input_.offset, step = slots.step; i != count;
             ++i, upper += step, lower -= step) {
            const uint64_t a = is_grouped ? height(upper)
                                          : static_cast<uint64_t>(source[from + upper]) - lowest,
                           b = is_grouped ? height(lower)
                                          : static_cast<uint64_t>(source[from + lower]) - lowest;
            a != b && (a < b ? b - a : a - b) > gap && (gap = a < b ? b - a : a - b);
            a + b<least && (least = a + b), a + b> most && (most = a + b);
        }
        pairs_ = {gap, least, most};
        if (gap > allowed() && error_of_inverting(pairs_) > allowed()) {
            begin_glass(kind_ + 1);
        } else if ((next_ += count) == best_.kept) {
            end_row();
        }
        return 200 + 24 * count;
    }

    constexpr void end_row() {
        next_ = twice_ / 2 + 1;
        if (++row_ == best_.rows || best_.rows <= most_signed) {
            if (pairs_.gap <= allowed()) {
                gap_ = larger(gap_, pairs_.gap);
                upright_rows_ |= best_.rows <= most_signed ? 1U << (row_ - 1) : 0;
            } else {
                inverted_ = {0, smaller(inverted_.least, pairs_.least), larger(inverted_.most, pairs_.most)};
            }
            pairs_ = {};
        }
        if (error_of_inverting(inverted_) > allowed()) {
            begin_glass(kind_ + 1);
        } else if (row_ == best_.rows) {
            fold();
        }
    }

    constexpr void fold() {
        const bool inverts = inverted_.least <= inverted_.most;
        const uint64_t sum = inverts ? sum_of(inverted_) + 2 * input_.lowest : 0;
        best_.upright_rows[best_.folds] = inverts ? upright_rows_ : 0;
        best_.mirrors[best_.folds++] = {(twice_ + 1) / 2, twice_ % 2, inverts, static_cast<int64_t>(sum),
                                        inverts && twice_ % 2 == 0};
        best_.mismatch += larger(gap_, error_of_inverting(inverted_));
        best_.kept = best_.room = twice_ / 2 + 1;
        once_ = best_.folds == 1 ? best_ : once_;
        begin_glass(0);
    }

    const Source* source_;
    stored_values input_;
    uint64_t tolerance_;
    arrangement best_;
    arrangement once_; ///< after the first fold
    bool done_;
    bool has_rows_ = false;

    // The glass that is being tried: the entries at i and twice_ - i are a pair.
    unsigned kind_ = 0;
    uint32_t twice_ = 0;
    uint32_t row_ = 0;
    uint32_t next_ = 0;
    pair_survey pairs_{};
    pair_survey inverted_{}; ///< of the rows that are not upright
    uint64_t gap_ = 0;       ///< of those that are
    unsigned upright_rows_ = 0;
};

/// The job that copies the values in their new order. Padding repeats a row's last value.
template <class Source>
class arranging {
public:
    using cell = uint64_t;
    static constexpr job_traits traits{.stores_values = true, .never_groups = true};

    constexpr arranging(const Source* source, const stored_values& input, const arrangement& order)
        : source_(source), input_(input), order_(order) {}

    constexpr uint64_t cells() const { return order_.stored(); }
    constexpr bool done() const { return next_ == order_.stored(); }
    constexpr work_done progress() const { return {next_, order_.stored()}; }

    constexpr stored_values stored() const {
        const uint64_t lowest = input_.lowest + least_;
        return {.count = order_.stored(),
                .highest = input_.lowest + most_,
                .lowest = lowest,
                .negative = input_.negative && static_cast<int64_t>(lowest) < 0,
                .row = order_.rows == 1 || order_.kept < 8 ? 0 : order_.room,
                .live = order_.kept};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            const kept_slots slots = kept_slots::of(order_, next_ / order_.room);
            const uint32_t along = next_ % order_.room, last = order_.kept - 1;
            const uint32_t count = smaller(smaller(order_.room - along, order_.stored() - next_),
                                           smaller<uint32_t>(memory.room(next_), 1'024));
            uint64_t* const out = memory.write(next_);
            const stored_values input = input_;
            const Source& source = *source_;
            uint64_t least = least_, most = most_;
            for (uint32_t i = 0; i != count; ++i) {
                const uint32_t slot = slots.first + (along + i < last ? along + i : last) * slots.step;
                const uint64_t height =
                    (out[i] = input.grouped ? input.at(source, slot)
                                            : static_cast<uint64_t>(source[input.offset + slot])) -
                    input.lowest;
                height<least && (least = height), height> most && (most = height);
            }
            least_ = least, most_ = most, next_ += count;
            spend(budget, 100 + 20 * count);
        }
    }

private:
    const Source* source_;
    stored_values input_;
    arrangement order_;
    uint32_t next_ = 0;
    uint64_t least_ = UINT64_MAX, most_ = 0; ///< above the input's lowest
};

} // namespace foregone::detail
