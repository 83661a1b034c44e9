// A sorted list of positive amounts that can be a template argument.
#pragma once

#include <foregone/base/refuse.hpp>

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
    refusal bad_input{};

    constexpr void add(integer auto amount, bool keep_repeats) {
        if (const error outside = range_error(amount, 1, largest_move); outside != error::none) {
            const bool large = outside == error::past_last;
            bad_input = either(bad_input, {large ? error::move_too_large : error::move_not_positive,
                                           saturated(amount), large ? largest_move : 0});
            return;
        }
        const auto added = static_cast<uint32_t>(amount);
        const auto place = first_at_least<uint32_t>(0, count, added, [&](uint32_t i) { return amounts[i]; });
        if (place != count && amounts[place] == added && !keep_repeats) {
            return;
        }
        if (count == smaller(Capacity, most_moves)) {
            bad_input = either(bad_input, {error::too_many_moves, count + 1, count});
            return;
        }
        for (uint32_t i = count++; i != place; --i) {
            amounts[i] = amounts[i - 1];
        }
        amounts[place] = added;
    }

    constexpr refusal problem() const {
        return either(bad_input, {count == 0 ? error::no_moves : error::none});
    }
    constexpr const uint32_t* begin() const { return amounts; }
    constexpr const uint32_t* end() const { return amounts + count; }
    constexpr uint32_t largest() const { return count == 0 ? 0 : amounts[count - 1]; }

    constexpr uint32_t sum() const {
        uint32_t total = 0;
        for (const uint32_t amount : *this) {
            total += amount;
        }
        return total;
    }

    /// The same set with no spare room, where `Size` is `count`.
    template <uint32_t Size>
    constexpr move_set<Size> trimmed() const {
        move_set<Size> copy{.count = count, .bad_input = bad_input};
        for (uint32_t i = 0; i != count; ++i) {
            copy.amounts[i] = amounts[i];
        }
        return copy;
    }
};

/// A list whose length may be known only at run time has room for the most moves.
template <class... Given>
inline constexpr uint32_t room_for = (integer<Given> && ...) ? sizeof...(Given) : most_moves;

template <uint32_t Capacity, bool KeepRepeats = false, class... Given>
constexpr move_set<Capacity> make_move_set(const Given&... given) {
    move_set<Capacity> set;
    if constexpr ((integer<Given> && ...)) {
        (set.add(given, KeepRepeats), ...);
    } else if constexpr (sizeof...(Given) == 1 && (integer_range<Given> && ...)) {
        for (const auto amount : (given, ...)) {
            set.add(amount, KeepRepeats);
        }
    } else {
        static_assert(never<Given...>, "foregone: moves are integers, or one array or container of them");
        set.add(1, KeepRepeats);
    }
    return set;
}

} // namespace foregone::detail
