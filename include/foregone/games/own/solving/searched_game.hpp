// The run-time solver for a game with no cycles: a depth-first search, whose table is then given its slots.
// Hashed entries are closed up and sorted; bytes are in order, and are counted.
#pragma once

#include <foregone/engine/sort.hpp>
#include <foregone/games/own/solving/depth_first.hpp>

namespace foregone::detail {

template <class Game>
class searched_game {
    using rules = numbered<Game>;

public:
    using cell = uint64_t;
    static constexpr job_traits traits{.can_fail = true, .grows = true};

    constexpr explicit searched_game(const Game& played) : search_(played) {}

    constexpr uint64_t cells() const { return search_.cells(); }
    constexpr bool solved() const {
        return search_.solved() && (!rules::indexed || (scanned_ && sort_.done()));
    }
    constexpr bool done() const { return search_.solved() ? solved() : search_.done(); }
    constexpr refusal problem() const { return search_.problem(); }
    constexpr game_count counted() const { return search_.counted(); }

    constexpr work_done progress() const {
        const work_done search = search_.progress();
        return {search_.solved() ? 800 + uint64_t{200} * sort_.placed() / counted().nodes
                                 : 800 * search.done / search.total,
                1000};
    }

    constexpr void advance(job_memory auto& memory, uint32_t budget) {
        if (!search_.done()) {
            search_.advance(memory, budget);
        } else if constexpr (rules::indexed) {
            search_.table().in_bytes() ? count_bytes(memory, budget)
            : !scanned_                ? close_up(memory, budget)
                                       : sort_.advance(memory, budget);
        }
    }

    // Once it is solved:

    constexpr uint64_t position_at(const auto& memory, uint32_t slot) const {
        return search_.table().key_at(memory, entry_of(memory, slot));
    }

    constexpr uint32_t state_at(const auto& memory, uint32_t slot) const {
        return static_cast<uint32_t>(search_.table().state_at(memory, entry_of(memory, slot)));
    }

    constexpr int64_t margin_at(const auto& memory, uint32_t slot) const {
        return depth_first<Game>::margin_in(search_.table().state_at(memory, slot));
    }

    constexpr uint32_t slot_of(const auto& memory, uint64_t position) const {
        const keyed_states& table = search_.table();
        if (table.in_bytes()) {
            const uint32_t at = table.bytes.find(position);
            return table.state_at(memory, at) != 0 ? table.bytes.slot_of(memory, at) : no_slot;
        }
        const auto key = [&](uint32_t slot) { return table.hashed.key_at(memory, slot); };
        const uint32_t slot = first_at_least(uint32_t{0}, kept_, position, key);
        return slot != kept_ && key(slot) == position ? slot : no_slot;
    }

private:
    constexpr uint32_t entry_of(const auto& memory, uint32_t slot) const {
        if constexpr (rules::indexed) {
            return search_.table().in_bytes() ? search_.table().bytes.entry_of(memory, slot) : slot;
        }
        return slot;
    }

    constexpr void count_bytes(auto& memory, uint32_t budget) {
        const byte_states table = search_.table().bytes;
        for (const uint32_t end = next_ + affordable(budget, 64, table.blocks() - next_); next_ != end;
             ++next_) {
            kept_ = table.count(memory, next_, kept_);
        }
        scanned_ = next_ == table.blocks();
    }

    constexpr void close_up(auto& memory, uint32_t budget) {
        const hashed_states table = search_.table().hashed;
        uint32_t kept = kept_;
        uint32_t next = next_;
        for (const uint32_t end = next + affordable(budget, 8, table.entries() - next); next != end; ++next) {
            const uint64_t state = table.state_at(memory, next);
            table.put(memory, kept, table.key_at(memory, next), state);
            kept += state != 0 ? 1 : 0;
        }
        next_ = next;
        kept_ = kept;
        scanned_ = next == table.entries();
        sort_ = {0, kept, table.paired()};
    }

    depth_first<Game> search_;
    key_sort sort_;
    uint32_t next_ = 0;
    uint32_t kept_ = 0;
    bool scanned_ = false;
};

} // namespace foregone::detail
