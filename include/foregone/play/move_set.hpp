// A sorted list of positive amounts that can be a template argument.
#pragma once

#include <foregone/base/error.hpp>

namespace foregone::detail {

inline constexpr uint32_t largest_move = 1'000'000;
inline constexpr uint32_t most_moves = 256;

/// Anything that a range-for can walk and that yields integers.
template <class Range>
concept integer_range = integer<unqualified<decltype(*declared<Range>().begin())>> ||
                        integer<unqualified<decltype(declared<Range>()[0])>>;

/// Bad input is kept as a refusal, to be reported when the rules are used.
template <uint32_t Capacity>
struct move_set {
    static constexpr uint32_t capacity = Capacity;

    uint32_t amounts[Capacity > 0 ? Capacity : 1]{};
    uint32_t count = 0;
    error cause = error::none;
    int64_t offender = 0;

    constexpr void add(integer auto amount, bool keep_repeats) {
        if (cause != error::none) {
            return;
        }
        if (const error outside = range_error(amount, 1, largest_move); outside != error::none) {
            cause = outside == error::past_last ? error::move_too_large : error::move_not_positive;
            offender = saturated(amount);
            return;
        }
        const auto added = static_cast<uint32_t>(amount);
        uint32_t place = 0;
        while (place != count && amounts[place] < added) {
            ++place;
        }
        if (place != count && amounts[place] == added && !keep_repeats) {
            return;
        }
        if (count == smaller(Capacity, most_moves)) {
            cause = error::too_many_moves;
            offender = count + 1;
            return;
        }
        for (uint32_t i = count++; i != place; --i) {
            amounts[i] = amounts[i - 1];
        }
        amounts[place] = added;
    }

    [[nodiscard]] constexpr refusal problem() const {
        if (cause == error::none) {
            return {count == 0 ? error::no_moves : error::none};
        }
        return {cause, offender,
                cause == error::move_too_large   ? largest_move
                : cause == error::too_many_moves ? count
                                                 : 0};
    }

    [[nodiscard]] constexpr const uint32_t* begin() const { return amounts; }
    [[nodiscard]] constexpr const uint32_t* end() const { return amounts + count; }
    [[nodiscard]] constexpr uint32_t largest() const { return count == 0 ? 0 : amounts[count - 1]; }

    [[nodiscard]] constexpr uint32_t sum() const {
        uint32_t total = 0;
        for (const uint32_t amount : *this) {
            total += amount;
        }
        return total;
    }

    /// The same set with no spare room, where `Size` is `count`.
    template <uint32_t Size>
    [[nodiscard]] constexpr move_set<Size> trimmed() const {
        move_set<Size> copy{.count = count, .cause = cause, .offender = offender};
        for (uint32_t i = 0; i != count; ++i) {
            copy.amounts[i] = amounts[i];
        }
        return copy;
    }
};

template <uint32_t Capacity, bool KeepRepeats = false, integer... Amounts>
constexpr move_set<Capacity> make_move_set(Amounts... amounts) {
    move_set<Capacity> set;
    (set.add(amounts, KeepRepeats), ...);
    return set;
}

template <uint32_t Capacity, bool KeepRepeats = false, integer_range Range>
constexpr move_set<Capacity> make_move_set(const Range& amounts) {
    move_set<Capacity> set;
    for (const auto amount : amounts) {
        set.add(amount, KeepRepeats);
    }
    return set;
}

} // namespace foregone::detail
