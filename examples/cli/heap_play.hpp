// A heap game against the user, who moves first.
#pragma once

#include "dialogue.hpp"
#include "results.hpp"

#include <foregone/heap.hpp>

#include <set>

namespace cli {

/// Asks for one of `choices`, unless there is only one and the question is not `always` to be put.
inline std::uint64_t pick(std::ostream& out, const std::string& question,
                          const std::set<std::uint64_t>& choices, bool always = false) {
    if (choices.size() == 1 && !always) {
        return *choices.begin();
    }
    const bool long_run = choices.size() > 8 && *choices.rbegin() - *choices.begin() + 1 == choices.size();
    const std::string hint = long_run ? "give a number from " + std::to_string(*choices.begin()) + " to " +
                                            std::to_string(*choices.rbegin())
                                      : "give one of " + listed(choices);
    return ask_for_move(out, question, hint, [&](std::uint64_t reply) { return choices.contains(reply); });
}

/// Narrows the legal moves by three questions: the heap, the amount, and where to split.
template <class Game>
fg::heap::move ask_for_heap_move(std::ostream& out, const Game& game,
                                 const std::vector<std::uint64_t>& heaps) {
    std::vector<fg::heap::move> moves;
    game.for_each_option(heaps, [&](const fg::option<fg::heap::move>& each) { moves.push_back(each.move); });
    const auto narrow = [&](const std::string& question, const auto& part_of, bool always) {
        std::set<std::uint64_t> choices;
        for (const fg::heap::move& each : moves) {
            choices.insert(part_of(each));
        }
        const std::uint64_t chosen = pick(out, question, choices, always);
        std::erase_if(moves, [&](const fg::heap::move& each) { return part_of(each) != chosen; });
        return std::to_string(chosen);
    };
    const auto size_of = [&](const fg::heap::move& each) { return heaps[each.index]; };
    const auto taken = [&](const fg::heap::move& each) { return size_of(each) - each.left - each.right; };
    const std::string size = narrow("What size is the heap that you move in?", size_of, false);
    narrow("How many do you take from the heap of " + size + '?', taken, true);
    narrow("If you split the rest, how many are in the smaller heap (0 for no split)?",
           std::mem_fn(&fg::heap::move::right), false);
    return moves.front();
}

template <class Table>
void play_heap_game(std::ostream& out, const Table& values, std::uint64_t size) {
    const auto game = fg::heap::sum(values);
    out << "You move first, and with perfect play you " << (values[size] != 0 ? "win" : "lose") << ".\n";
    std::vector<std::uint64_t> heaps{size};
    bool users_turn = true;
    for (; game.best_move(heaps).has_value(); users_turn = !users_turn) {
        out << "Heaps: " << listed(heaps) << ". ";
        const fg::heap::move move =
            users_turn ? ask_for_heap_move(out, game, heaps) : game.best_move(heaps).value();
        if (!users_turn) {
            out << "I take " << heaps[move.index] - move.left - move.right << " from the heap of "
                << heaps[move.index] << (move.right != 0 ? " and split the rest.\n" : ".\n");
        }
        heaps[move.index] = move.left;
        heaps.insert(heaps.begin() + move.index + 1, move.right);
        std::erase(heaps, 0);
    }
    out << "The game is over: " << (users_turn ? "I win" : "you win") << ".\n";
}

} // namespace cli
