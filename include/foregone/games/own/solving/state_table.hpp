// The states of a depth-first search, from cell 0 of its memory. A state of 0 means not yet met.
#pragma once

#include <foregone/engine/hashing.hpp>
#include <foregone/games/own/solving/byte_states.hpp>
#include <foregone/games/own/solving/states.hpp>

namespace foregone::detail {

/// With no start and no symmetry: one cell for each position.
struct direct_states {
    uint32_t count = 0;

    constexpr uint32_t cells() const { return count; }

    static constexpr uint32_t find(const auto& /*memory*/, uint64_t key) {
        return static_cast<uint32_t>(key);
    }
    static constexpr uint64_t key_at(const auto& /*memory*/, uint32_t at) { return at; }
    static constexpr uint64_t state_at(const auto& memory, uint32_t at) { return memory[at]; }

    static constexpr bool put(auto& memory, uint32_t at, uint64_t /*key*/, uint64_t state) {
        memory.set(at, state);
        return true;
    }
};

/// Open addressing. An entry is one cell, the key over `state_bits` of state; or, if that is 0, a cell for
/// each. A key's home lies above some slack, and a probe runs down from it. Entry 0 stays empty to end
/// probes.
struct hashed_states {
    unsigned state_bits = 0;
    uint32_t homes = 8;
    uint32_t slack = 4;

    constexpr bool paired() const { return state_bits == 0; }
    constexpr uint32_t entries() const { return slack + homes; }
    constexpr uint32_t cells() const { return paired() ? 2 * entries() : entries(); }
    constexpr uint32_t home_of(uint64_t key) const { return slack + spread(key, homes); }
    constexpr uint32_t cell_of(uint32_t at) const { return paired() ? 2 * at : at; }

    /// Whether a new key may go at `at`, beside `count` others.
    constexpr bool has_room(uint32_t at, uint32_t count) const {
        return at != 0 && count < homes - homes / 5;
    }

    /// A large table grows by little, since its last growth decides the memory that a game takes.
    constexpr hashed_states grown() const {
        const uint32_t more = homes + (homes < (uint32_t{1} << 21U) ? homes : homes / 3);
        return {state_bits, more, slack + 4};
    }

    /// Where `key` is, or the empty entry where it would go.
    constexpr uint32_t find(const auto& memory, uint64_t key) const {
        uint32_t at = home_of(key);
        if (paired()) {
            while (memory[2 * at + 1] != 0 && memory[2 * at] != key) {
                --at;
            }
        } else {
            while (memory[at] != 0 && memory[at] >> state_bits != key) {
                --at;
            }
        }
        return at;
    }

    constexpr uint64_t key_at(const auto& memory, uint32_t at) const {
        return paired() ? memory[2 * at] : memory[at] >> state_bits;
    }

    constexpr uint64_t state_at(const auto& memory, uint32_t at) const {
        return paired() ? memory[2 * at + 1] : memory[at] & ((uint64_t{1} << state_bits) - 1);
    }

    /// False if they do not fit an entry.
    constexpr bool put(auto& memory, uint32_t at, uint64_t key, uint64_t state) const {
        if (paired()) {
            memory.set(2 * at, key);
            memory.set(2 * at + 1, state);
            return true;
        }
        memory.set(at, key << state_bits | state);
        return (key >> (64 - state_bits) | state >> state_bits) == 0;
    }

    /// Moves an entry of a smaller table to its place in this one. Taken from the top down, each lands no
    /// lower than it was, and so probes only entries that have moved already.
    constexpr void rehash(auto& memory, uint32_t at) const {
        if (const uint64_t state = state_at(memory, at); state != 0) {
            const uint64_t key = key_at(memory, at);
            put(memory, at, 0, 0);
            put(memory, find(memory, key), key, state);
        }
    }
};

/// With a start or a symmetry: hashed, unless `bytes` has room for some keys.
struct keyed_states {
    hashed_states hashed;
    byte_states bytes{};

    constexpr bool in_bytes() const { return bytes.keys != 0; }
    constexpr uint32_t cells() const { return in_bytes() ? bytes.cells() : hashed.cells(); }

    void fetch(const auto& memory, uint64_t key) const {
        prefetch(memory.read(in_bytes() ? bytes.find(key) / 8 : hashed.cell_of(hashed.home_of(key))));
    }

    constexpr uint32_t find(const auto& memory, uint64_t key) const {
        return in_bytes() ? bytes.find(key) : hashed.find(memory, key);
    }

    constexpr uint64_t key_at(const auto& memory, uint32_t at) const {
        return in_bytes() ? at - 1 : hashed.key_at(memory, at);
    }

    constexpr uint64_t state_at(const auto& memory, uint32_t at) const {
        return in_bytes() ? byte_states::state_at(memory, at) : hashed.state_at(memory, at);
    }

    constexpr bool put(auto& memory, uint32_t at, uint64_t key, uint64_t state) const {
        return in_bytes() ? byte_states::put(memory, at, state) : hashed.put(memory, at, key, state);
    }
};

} // namespace foregone::detail
