// Two-player games on one number, such as the race and the divisor game.
#pragma once

#include <foregone/base/outcome.hpp>
#include <foregone/table/rules.hpp>

namespace foregone::detail {

/// `any_move(n, test)` calls test(amount, next) for each legal move until one returns true, and moves only
/// lower n. `ending(n)` is the outcome for a mover who has none. `moves_tried()` estimates the calls.
template <class Rules>
concept win_game = requires(const Rules rules, bool (*test)(uint32_t, uint64_t)) {
    rules.any_move(uint64_t{}, test);
    rules.ending(uint64_t{});
    rules.moves_tried();
};

/// The column of the first move that earns a position's value: its amount, or 0 where none does.
struct move_amounts {};

template <class Rules>
using moves_of = column_rules<Rules, move_amounts>;

} // namespace foregone::detail
