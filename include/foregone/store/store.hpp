// A store answers "the value at this slot". It has `entry(slot)` and `bytes()`; its other public members,
// such as `max_error()`, become the table's. With `weigh(flash)`, which adds the code of `entry`, the table
// has `flash_bytes()`.
#pragma once

#include <foregone/layout/plain.hpp>
#include <foregone/store/encoding.hpp>

namespace foregone::detail {

/// A base with the defaults. `Entry` is what `entry` gives: the value, or a reference to it.
template <class Value, class Entry = Value>
struct store_of_values {
    using value_type = Value;
    using entry_type = Entry;
    using parts = type_list<>; ///< static data that other tables may share, each with its `bytes`
    using rules_type = void;
    static constexpr bool always_clamps = false; ///< every lookup but `at` is `clamped`
    static constexpr bool takes_indices = false; ///< lookups go to its `value_of` and `why_missing`
    static constexpr bool may_reorder = false; ///< a grid's lookups go to `entry_along(slot, coordinates...)`
    static constexpr uint32_t read_cost = 400; ///< the statements of one `entry`
};

template <class Store>
concept is_weighed = requires(const Store store, flash_tally flash) { store.weigh(flash); };

template <class... Part>
constexpr uint32_t bytes_in(type_list<Part...> /*parts*/) {
    return (0 + ... + Part::bytes);
}

/// Whether such values can have this layout, with our message if not.
template <class Value, class Layout, bool Repeating = false>
constexpr auto layout_holds() {
    constexpr bool has_end = !same_as<Layout, periodic> || Repeating;
    static_assert(has_end, "foregone: these rules have no period proof, so they cannot be periodic");
    constexpr bool may_err = choice_of<Layout>::goal.tolerance == 0 || integer<Value>;
    static_assert(may_err, "foregone: within<E> is for integer values; scale fractions to integers");
    return has_end && may_err;
}

/// Every 64-bit slot, from a store of the preperiod and one period.
template <class Store>
struct repeating_store : Store {
    using layout_type = periodic;
    static constexpr uint32_t read_cost = periodic::traits.read_cost;

    static constexpr const char* layout_name() { return periodic::traits.name; }
    FOREGONE_DETAIL_INLINE constexpr uint32_t preperiod() const { return this->extent().preperiod; }
    FOREGONE_DETAIL_INLINE constexpr uint32_t period() const { return this->extent().count - preperiod(); }

    constexpr void weigh(flash_tally& flash) const {
        Store::weigh(flash);
        flash.add(prices::series), flash.add(prices::index_clamp[0], preperiod() != 0);
        flash.add(prices::divide, (period() & (period() - 1)) != 0);
    }

    /// Divides in the slot's own width, where the stored values allow.
    template <class Slot>
    FOREGONE_DETAIL_INLINE constexpr typename Store::value_type entry(Slot slot) const {
        return preperiod() + period() <= ~0U
                   ? folded<conditional<sizeof(Slot) <= sizeof(unsigned), unsigned, Slot>>(slot)
                   : folded<uint64_t>(slot);
    }

private:
    template <class Slot>
    FOREGONE_DETAIL_INLINE constexpr typename Store::value_type folded(Slot slot) const {
        const auto start = static_cast<Slot>(preperiod());
        return Store::entry(start == 0 || slot >= start ? start + (slot - start) % static_cast<Slot>(period())
                                                        : slot);
    }
};

} // namespace foregone::detail
