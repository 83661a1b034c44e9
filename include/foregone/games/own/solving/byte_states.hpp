// A byte of state for every number below some power of two. Where that is small it beats hashing: positions
// that follow each other tend to share a cache line, and they are in order already.
#pragma once

#include <foregone/engine/job.hpp>

namespace foregone::detail {

/// Entry 0 stands for every key that is too large, and key k has entry k + 1. After the bytes, there is a
/// cell for each block of 16 cells, in which `count` notes how many keys come before it.
struct byte_states {
    uint32_t keys = 0;

    constexpr uint32_t blocks() const { return keys / 128 + 1; }
    constexpr uint32_t cells() const { return 17 * blocks(); }
    constexpr uint32_t find(uint64_t key) const { return key < keys ? static_cast<uint32_t>(key) + 1 : 0; }

    static constexpr uint64_t state_at(const auto& memory, uint32_t at) {
        return memory[at / 8] >> (at % 8 * 8) & 255U;
    }

    static constexpr bool put(auto& memory, uint32_t at, uint64_t state) {
        memory.set(at / 8, memory[at / 8] ^ (state_at(memory, at) ^ (state & 255U)) << (at % 8 * 8));
        return at != 0 && state <= 255;
    }

    /// Gives the keys up to the end of this block, from those before it.
    constexpr uint32_t count(auto& memory, uint32_t block, uint32_t before) const {
        memory.set(16 * blocks() + block, before);
        for (uint32_t cell = 16 * block; cell != 16 * block + 16; ++cell) {
            before += used_bytes(memory[cell]);
        }
        return before;
    }

    // Once every block is counted:

    constexpr uint32_t slot_of(const auto& memory, uint32_t at) const {
        auto slot = static_cast<uint32_t>(memory[16 * blocks() + at / 128]);
        for (uint32_t cell = at / 128 * 16; cell != at / 8; ++cell) {
            slot += used_bytes(memory[cell]);
        }
        return slot + used_bytes(memory[at / 8] & low_bits(at % 8 * 8));
    }

    constexpr uint32_t entry_of(const auto& memory, uint32_t slot) const {
        const auto before = [&](uint32_t block) {
            return static_cast<uint32_t>(memory[16 * blocks() + block]);
        };
        const uint32_t block = first_at_least(uint32_t{0}, blocks(), slot + 1, before) - 1;
        uint32_t to_skip = slot - before(block);
        uint32_t at = 128 * block;
        for (; to_skip >= used_bytes(memory[at / 8]); at += 8) {
            to_skip -= used_bytes(memory[at / 8]);
        }
        while (state_at(memory, at) == 0 || to_skip-- != 0) {
            ++at;
        }
        return at;
    }

private:
    static constexpr uint32_t used_bytes(uint64_t cell) {
        constexpr uint64_t ones = 0x0101'0101'0101'0101U;
        return static_cast<uint32_t>(((((cell & 127 * ones) + 127 * ones) | cell) >> 7U & ones) * ones >>
                                     56U);
    }
};

} // namespace foregone::detail
