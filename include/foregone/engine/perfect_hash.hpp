// A minimal perfect hash, by hashing and displacing. A key's hash picks a bucket, and the hash and that
// bucket's pilot pick its place. Any other key gets some key's place, so a lookup ends by comparing the two.
#pragma once

#include <foregone/engine/hashing.hpp>

namespace foregone::detail {

/// A count of places is multiplied in 16 bits.
inline constexpr uint32_t most_keys = 20'000;

constexpr refusal key_count_problem(uint64_t count) {
    return {count == 0          ? error::empty_range
            : count > most_keys ? error::past_limit
                                : error::none,
            saturated(count), most_keys};
}

FOREGONE_DETAIL_INLINE constexpr unsigned bucket_of(uint32_t hash, uint32_t buckets) {
    return static_cast<uint16_t>((hash >> 16U) * buckets >> 16U);
}

/// Multiples of the golden ratio lie evenly, so about twice as many pilots as places reach every place.
FOREGONE_DETAIL_INLINE constexpr unsigned place_of(uint32_t hash, uint32_t pilot, uint32_t places) {
    return static_cast<uint16_t>(((hash ^ pilot) * golden_32 >> 16U) * places >> 16U);
}

/// `found` has `places`, `buckets` and `pilot(bucket)`.
FOREGONE_DETAIL_INLINE constexpr unsigned place_by_hash(const auto& found, uint32_t hash) {
    return place_of(hash, found.pilot(bucket_of(hash, found.buckets)), found.places);
}

constexpr uint32_t first_buckets(uint32_t count) {
    return 2 * count / 5 + 1;
}

constexpr uint32_t pilot_bits(uint32_t count) {
    return count <= 128 ? 8 : 16;
}

constexpr uint32_t likely_pilot_bytes(uint32_t count) {
    return first_buckets(count) * pilot_bits(count) / 8;
}

struct lookup_price {
    uint64_t bytes;
    uint64_t instructions;
};

/// Flash counts twice: 1% more of it must save 2% of the time.
constexpr bool is_better(lookup_price one, lookup_price other) {
    return one.bytes * one.bytes * one.instructions < other.bytes * other.bytes * other.instructions;
}

/// The job that finds the pilots, for the fullest buckets first. `hashes(key, seed, budget)` spends what it
/// costs. A seed has a bounded number of trials, and the next has more buckets. If the last fails too there
/// are no buckets, which tells the caller to search.
template <class Hashes>
class hash_search {
    static constexpr uint32_t seeds = 12;
    static constexpr uint32_t fullest = 24;

public:
    using cell = uint32_t;
    static constexpr job_traits traits{};

    constexpr hash_search(const Hashes& hashes, uint32_t count, bool wanted = true)
        : hashes_(hashes), count_(count), room_(buckets_for(seeds - 1)), seed_(wanted ? 0 : seeds) {}

    constexpr uint64_t cells() const { return seed_ == seeds ? 0 : hash_cell(2 * count_); }
    constexpr bool done() const { return seed_ == seeds || now_.placed == count_; }
    constexpr work_done progress() const { return {now_.placed, count_}; }

    constexpr uint32_t seed() const { return seed_; }
    constexpr uint32_t buckets() const { return seed_ == seeds ? 0 : buckets_for(seed_); }
    constexpr uint32_t largest_pilot() const { return now_.largest_pilot; }

    /// The pilots are the first cells. From here, each place has the number of its key, plus 1.
    constexpr uint32_t first_place() const { return 3 * room_; }

    /// With no hash, the keys stay in their order.
    constexpr uint32_t key_in(const auto& memory, uint32_t place) const {
        return seed_ == seeds ? place : memory[first_place() + place] - 1;
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        while (budget != 0 && !done()) {
            if (to_clear_ != 0) {
                memory.set(--to_clear_, 0);
                spend(budget, 16);
            } else if (now_.hashed != count_) {
                add_key(memory, now_.hashed++, budget);
            } else if (now_.listed != buckets()) {
                list_bucket(memory, now_.listed++);
                spend(budget, 48);
            } else if (now_.waiting[now_.size] == 0) {
                --now_.size;
            } else {
                place_bucket(memory, now_.waiting[now_.size] - 1, budget);
            }
        }
    }

private:
    /// Lists are linked by numbers from 1. Until a bucket is placed, the cell of its pilot has its size.
    struct attempt {
        uint32_t hashed = 0;
        uint32_t listed = 0;
        uint32_t placed = 0;
        uint32_t waiting[fullest + 1]{}; ///< the first bucket of each size
        uint32_t size = fullest;
        uint32_t pilot = 0;
        uint32_t largest_pilot = 0;
        uint32_t trials = 0;
    };

    constexpr uint32_t buckets_for(uint32_t seed) const {
        return first_buckets(count_) + seed * (count_ / 16 + 1);
    }
    constexpr uint32_t first_key_cell(uint32_t bucket) const { return room_ + bucket; }
    constexpr uint32_t next_bucket_cell(uint32_t bucket) const { return 2 * room_ + bucket; }
    constexpr uint32_t hash_cell(uint32_t key) const { return 3 * room_ + count_ + key; }
    constexpr uint32_t next_key_cell(uint32_t key) const { return 3 * room_ + 2 * count_ + key; }

    constexpr void give_up_seed() {
        ++seed_;
        now_ = {};
        to_clear_ = hash_cell(0);
    }

    constexpr void add_key(auto& memory, uint32_t key, uint32_t& budget) {
        const uint32_t hash = hashes_(key, seed_, budget);
        const uint32_t bucket = bucket_of(hash, buckets_for(seed_));
        const uint32_t size = memory[bucket] + 1;
        memory.set(hash_cell(key), hash);
        memory.set(next_key_cell(key), memory[first_key_cell(bucket)]);
        memory.set(first_key_cell(bucket), key + 1);
        memory.set(bucket, size);
        spend(budget, 96);
        if (size > fullest) {
            give_up_seed();
        }
    }

    constexpr void list_bucket(auto& memory, uint32_t bucket) {
        uint32_t& first = now_.waiting[memory[bucket]];
        memory.set(next_bucket_cell(bucket), first);
        first = bucket + 1;
    }

    constexpr void place_bucket(auto& memory, uint32_t bucket, uint32_t& budget) {
        const uint32_t size = now_.size;
        const uint32_t count = count_;
        const uint32_t start = first_place();
        uint32_t keys[fullest];
        uint32_t hashes[fullest];
        uint32_t places[fullest];
        for (uint32_t i = 0; i != size; ++i) {
            keys[i] = memory[i == 0 ? first_key_cell(bucket) : next_key_cell(keys[i - 1] - 1)];
            hashes[i] = memory[hash_cell(keys[i] - 1)];
        }
        const uint32_t cost = 12 + 4 * size * size;
        const uint32_t pilots = uint32_t{1} << pilot_bits(count);
        const uint32_t end = now_.pilot + affordable(budget, cost, pilots - now_.pilot);
        uint32_t pilot = now_.pilot;
        uint32_t fitted = 0;
        while (pilot != end && fitted != size) {
            const uint32_t place = places[fitted] = place_of(hashes[fitted], pilot, count);
            bool is_free = memory[start + place] == 0;
            for (uint32_t i = 0; is_free && i != fitted; is_free = places[i++] != place) {
            }
            is_free ? ++fitted : (++pilot, fitted = 0);
        }
        spend(budget, 48 * size + cost * (pilot - now_.pilot + 1));
        now_.trials += pilot - now_.pilot;
        now_.pilot = fitted == size ? 0 : pilot;
        if (pilot == pilots || now_.trials > 48 * count + 4096) {
            give_up_seed();
        } else if (fitted == size) {
            for (uint32_t i = 0; i != size; ++i) {
                memory.set(start + places[i], keys[i]);
            }
            memory.set(bucket, pilot);
            now_.waiting[size] = memory[next_bucket_cell(bucket)];
            now_.placed += size;
            now_.largest_pilot = larger(now_.largest_pilot, pilot);
        }
    }

    Hashes hashes_;
    uint32_t count_;
    uint32_t room_; ///< for the buckets of the last seed
    uint32_t seed_;
    uint32_t to_clear_ = 0;
    attempt now_;
};

} // namespace foregone::detail
