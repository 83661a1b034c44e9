// The race, by the amount n that remains: n wins if some move leads to a loss. It solves 32 positions at
// a time, one bit each, so the work for a position hardly depends on the number of moves.
#pragma once

#include <foregone/engine/period.hpp>
#include <foregone/games/play/moves.hpp>
#include <foregone/games/race/rules.hpp>
#include <foregone/table/static_table.hpp>

namespace foregone {
namespace detail {

template <uint32_t Capacity>
class race_solver {
public:
    using cell = uint32_t;
    static constexpr job_traits traits{.stores_values = true};

    /// With `ring`, only the last max(moves) positions or so are held.
    constexpr race_solver(const race_rules<Capacity>& rules, uint32_t last, bool ring = false)
        : moves_(rules.moves), last_(last),
          ring_mask_(ring ? (uint32_t{1} << bit_width(moves_.largest() / 32 + 2)) - 1 : UINT32_MAX),
          // Under reach, one move ends the game from 1..max(moves). Under misere the mover at 0 has won.
          sure_wins_(rules.rule == race_ending::reach ? moves_.largest() : 0),
          pending_(rules.rule == race_ending::misere ? 1 : 0) {
        for (; first_long_ != moves_.count && moves_.amounts[first_long_] < 32; ++first_long_) {
            short_moves_ |= uint32_t{1} << moves_.amounts[first_long_];
        }
    }

    constexpr uint64_t cells() const { return uint64_t{smaller(last_ / 32, ring_mask_)} + 1; }
    constexpr bool done() const { return solved() > last_; }
    constexpr uint32_t solved() const { return 32 * words_; }
    constexpr work_done progress() const { return {smaller(solved(), last_), last_}; }
    constexpr stored_values stored() const { return {.count = last_ + 1, .highest = 1, .grouped = true}; }

    /// An outcome depends only on the max(moves) before it.
    constexpr uint32_t proof_window(uint32_t /*solved*/) const { return moves_.largest(); }

    constexpr void advance(auto& memory, uint32_t budget) { advance_to(memory, budget, last_ + 1); }

    constexpr void advance_to(job_memory auto& memory, uint32_t& budget, uint32_t count) {
        for (const uint32_t cost = 64 + 12 * (moves_.count - first_long_); budget != 0 && 32 * words_ < count;
             ++words_) {
            const uint32_t wins = solve_word(memory);
            *memory.write(words_ & ring_mask_) = wins;
            spend(budget, cost);
        }
    }

    constexpr bool value(const auto& memory, uint64_t n) const {
        return (memory[static_cast<uint32_t>(n) / 32 & ring_mask_] >> (static_cast<uint32_t>(n) % 32) & 1U) !=
               0;
    }

private:
    constexpr uint32_t solve_word(const auto& memory) {
        const uint32_t start = 32 * words_;
        uint64_t wins = pending_;
        if (start <= sure_wins_) {
            wins |= low_bits(static_cast<unsigned>(smaller<uint32_t>(sure_wins_ - start + 1, 32))) &
                    ~uint64_t{start == 0};
        }
        // A move of 32 or more looks back at finished words.
        for (uint32_t i = first_long_; i != moves_.count && moves_.amounts[i] < start + 32; ++i) {
            const uint32_t word = words_ - moves_.amounts[i] / 32;
            const uint64_t losses = uint64_t{~memory[word & ring_mask_]} << 32U |
                                    (word == 0 ? 0 : ~memory[(word - 1) & ring_mask_]);
            wins |= static_cast<uint32_t>(losses >> (32 - moves_.amounts[i] % 32));
        }
        // The lowest open position is a loss, and makes a win of each position a short move above it.
        for (uint32_t open = ~static_cast<uint32_t>(wins); open != 0;
             open &= (open - 1) & ~static_cast<uint32_t>(wins)) {
            wins |= uint64_t{short_moves_} * (open & (0U - open));
        }
        pending_ = static_cast<uint32_t>(wins >> 32U);
        return static_cast<uint32_t>(wins);
    }

    move_set<Capacity> moves_;
    uint32_t last_;
    uint32_t ring_mask_;
    uint32_t sure_wins_;
    uint32_t pending_;         ///< wins already known in the next word
    uint32_t short_moves_ = 0; ///< bit m for each move m below 32
    uint32_t first_long_ = 0;
    uint32_t words_ = 0;
};

template <uint32_t Capacity>
struct solvers<race_rules<Capacity>> {
    using solver = race_solver<Capacity>;

    static constexpr solver table(auto rules, uint32_t last) { return {rules, last}; }

    /// It looks 2^27 far for a period, and after the proof runs on for up to one period.
    static constexpr cycle_search<solver> answer(const auto& rules, uint64_t n) {
        const auto last = static_cast<uint32_t>(smaller(n, uint64_t{2} << 27U));
        return {{rules, last, true}, rules.lookback(), n, uint32_t{1} << 27U};
    }
};

} // namespace detail

namespace race {

/// `table<moves(Moves...), N>` read as bool: whether the first player wins each target from 0 to N.
template <int64_t N, int64_t... Moves>
FOREGONE_DETAIL_FLASH inline constexpr auto wins = detail::table_for<moves(Moves...), N, packed, bool>();

} // namespace race
} // namespace foregone
