// A domain of scattered keys. They are stored in rising order, and found by binary search or a hash.
#pragma once

#include <foregone/domain/range.hpp>
#include <foregone/engine/hashing.hpp>

namespace foregone::detail {

/// Keys with no gap between them take no bytes.
template <auto Lowest>
struct consecutive_keys {
    static constexpr uint32_t bytes = 0;
    static constexpr uint64_t lowest = static_cast<uint64_t>(Lowest);

    static constexpr auto read(auto at) { return static_cast<decltype(Lowest)>(lowest + at); }
};

struct no_hash {
    static constexpr uint32_t bytes = 0;
};

/// `Sorted` reads the keys. A `Hash` has the `rank` among them of the one key that may have a given hash.
template <class Sorted, class Index, uint32_t Count, class Hash = no_hash>
struct key_domain {
    using indices = type_list<Index>;
    using index_type = reported_index<Index>;
    using parts = type_list<Sorted, Hash>;
    using run_steps = steps<0>;
    using slot_number = slot_type<Count - 1>;
    static constexpr bool clamps = false;
    static constexpr error only_cause = error::not_a_key; ///< so that `at` need not search again to ask why
    static constexpr uint32_t cost = 64 * (bit_width(Count) + 1);

    static constexpr uint32_t count() { return Count; }
    static constexpr uint32_t run_length(uint32_t /*from*/) { return 1; }

    FOREGONE_DETAIL_INLINE static constexpr Index key(slot_number at) {
        return static_cast<Index>(Sorted::read(at));
    }

    static constexpr Index index_at(uint64_t at) { return key(static_cast<slot_number>(at)); }

    /// The only slot that can have this key.
    template <class Key>
    static constexpr slot_number candidate(Key wanted) {
        if constexpr (requires { Sorted::lowest; }) {
            using bits = unsigned_with<8 * sizeof(Index)>;
            const auto offset = static_cast<bits>(static_cast<uint64_t>(wanted) - Sorted::lowest);
            return offset <= Count - 1 ? static_cast<slot_number>(offset) : 0;
        } else if constexpr (same_as<Hash, no_hash>) {
            return first_at_least<slot_number>(0, Count - 1, wanted,
                                               [](slot_number at) { return static_cast<Key>(key(at)); });
        } else {
            return Hash::rank(number_hash<(sizeof(Index) > 4)>(static_cast<uint64_t>(wanted), Hash::seed));
        }
    }

    /// For any other index it is some key's, so no read leaves the table.
    static constexpr slot_number slot(auto index) { return candidate(static_cast<Index>(index)); }

    static constexpr uint64_t find(auto index) {
        using number = number_for<Index>;
        const slot_number found = candidate(static_cast<number>(index));
        return fits_in<number>(index) && static_cast<number>(key(found)) == static_cast<number>(index)
                   ? found
                   : not_in_domain;
    }

    static constexpr error why_missing(auto index) {
        return find(index) == not_in_domain ? error::not_a_key : error::none;
    }

    /// That of `at`, which reads the key to confirm it.
    static constexpr void weigh(flash_tally& flash, bool /*clamped*/) {
        constexpr unsigned bits = 8 * sizeof(Index);
        flash.add(prices::key_check, bits);
        if constexpr (!requires { Sorted::lowest; }) {
            Sorted::weigh(flash);
            if constexpr (same_as<Hash, no_hash>) {
                flash.add(prices::key_search, bits), Sorted::weigh(flash);
            } else {
                flash.add(prices::key_hash), flash.add(prices::multiply_32), Hash::weigh(flash);
            }
        }
    }

    static constexpr bool walk(uint32_t from, auto&& visit, auto... outer) {
        for (; from != Count; ++from) {
            if (!visit(outer..., index_at(from))) {
                return false;
            }
        }
        return true;
    }

    static constexpr bool extremes(auto&& test) { return test(key(0)) && test(key(Count - 1)); }
    static constexpr bool below(auto&& test, Index index) {
        return index == key(0) || test(key(slot(index) - 1));
    }
};

} // namespace foregone::detail
