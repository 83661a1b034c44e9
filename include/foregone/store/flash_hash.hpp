// A perfect hash that was found while compiling, with its pilots in flash.
#pragma once

#include <foregone/engine/perfect_hash.hpp>
#include <foregone/store/flash_cells.hpp>

namespace foregone::detail {

/// A `hash_search` that says where its arrays lie: the pilots, and then the key in each place.
template <class Hashes>
struct stored_hash_search : hash_search<Hashes> {
    using hash_search<Hashes>::hash_search;

    constexpr stored_values array(unsigned which) const {
        const auto places = static_cast<uint32_t>(this->progress().total);
        return this->buckets() == 0 ? stored_values::constant(0)
               : which == 0         ? stored_values{.count = this->buckets(),
                                                    .highest = this->largest_pilot(),
                                                    .whole_bytes = true}
                                    : stored_values{this->first_place(), places, places, 1};
    }
};

template <class Task>
struct flash_hash {
    using pilots = flash_cells<Task, 0>;

    static constexpr auto places = static_cast<uint32_t>(finished<Task>::state.work.progress().total);
    static constexpr uint32_t buckets = finished<Task>::state.work.buckets();
    static constexpr uint32_t seed = finished<Task>::state.work.seed();
    static constexpr uint32_t bytes = pilots::bytes;

    FOREGONE_DETAIL_INLINE static constexpr uint32_t pilot(unsigned bucket) { return pilots::read(bucket); }
};

} // namespace foregone::detail
