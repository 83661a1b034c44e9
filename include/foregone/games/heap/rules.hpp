// What all heap games share. A heap's Grundy value is the least value that none of its options has, and
// heaps side by side combine by XOR. An empty heap has no move, so its value is 0.
#pragma once

#include <foregone/table/rules.hpp>

namespace foregone::detail {

/// The largest heap of a run-time table of an octal or subtraction game.
inline constexpr uint32_t largest_solved_heap = 32'000'000;

/// Statements that one table or check may take in constant evaluation: some 20 seconds.
inline constexpr uint32_t most_compiled_work = 16'000'000;

/// `any_option(n, test)` calls test(left, right) with the heaps that each move leaves, 0 for none, until one
/// returns true. `most_options(n)` bounds the number of calls, or estimates it for a user's rule.
template <class Rules>
concept heap_game = table_rules<Rules> && requires(const Rules rules, bool (*test)(uint32_t, uint32_t)) {
    rules.any_option(uint32_t{}, test);
    rules.most_options(uint32_t{});
};

/// Above every Grundy value up to heap `last`, provided that no move adds tokens: by induction g(n) < 2n.
constexpr uint32_t grundy_bound(uint32_t last) {
    return 2 * last + 2;
}

} // namespace foregone::detail
