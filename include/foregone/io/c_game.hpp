// Puts the solution of a user's game into a C header. C has no copy of the rules, so the header holds each
// best next position itself, and every orientation of a symmetric position.
#pragma once

#include <foregone/game/queries.hpp>
#include <foregone/io/c_table.hpp>

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

namespace foregone::detail {

/// `read(i)` for i below `count`.
template <class Read>
struct computed_table : table_interface<computed_table<Read>, int64_t> {
    size_t count;
    Read read;

    static uint32_t first() { return 0; }
    [[nodiscard]] uint64_t last() const { return count - 1; }
    static uint32_t bytes() { return 0; }

    template <integer Index>
    int64_t operator[](Index index) const {
        return static_cast<int64_t>(read(static_cast<uint32_t>(index)));
    }
};

/// Adds the array `name`, and gives the C expression that reads it at `index`.
template <class Read>
std::string add_column(c_header& header, const std::string& name, size_t count, const Read& read,
                       const std::string& index) {
    const c_accessor types = add_table<packed>(header, name, computed_table<Read>{{}, count, read});
    return name + "_get((" + types.index_type + ")(" + index + "))";
}

/// Every legal position in increasing order, or none after setting `problem`.
template <class Game>
std::vector<uint32_t> legal_positions(const Game& played, error& problem) {
    using rules = numbered<Game>;
    const auto positions = static_cast<size_t>(rules::positions(played));
    std::vector<uint32_t> legal;
    if constexpr (has_start<Game>) {
        std::vector<bool> seen(positions);
        const auto add = [&](const listed_move& move) {
            if (move.to >= positions) {
                problem = error::move_out_of_range;
            } else if (!seen[move.to]) {
                seen[move.to] = true;
                legal.push_back(move.to);
            }
        };
        add({static_cast<uint32_t>(rules::start(played))});
        for (size_t next = 0; next != legal.size() && legal.size() <= most_exported; ++next) {
            list_moves(played, legal[next], add);
        }
        std::sort(legal.begin(), legal.end());
    } else {
        legal.resize(smaller<size_t>(positions, most_exported + 1));
        std::iota(legal.begin(), legal.end(), 0);
    }
    problem = legal.size() > most_exported ? error::past_limit : problem;
    return legal;
}

/// Adds `$_slot(position)`, the twin of `directory::slot_of`.
inline void add_slot_search(c_header& header, const std::vector<uint32_t>& legal, uint32_t positions) {
    std::string search = "    return (int32_t)position;\n";
    if (legal.size() != positions) {
        const auto shape = directory_shape::smallest(positions, static_cast<uint32_t>(legal.size()));
        const auto position_at = [&](uint32_t slot) { return legal[slot]; };
        const auto low = add_column(header, "$_low_bits", legal.size(),
                                    low_bits_source<decltype(position_at)>{position_at, shape}, "middle");
        const auto first = add_column(header, "$_first_slot", shape.buckets() + 1,
                                      first_slot_source<decltype(position_at)>{position_at, shape}, "bucket");
        search = "    uint32_t bucket = (uint32_t)position >> " + c_constant(shape.low_width) +
                 ";\n    const uint32_t wanted = (uint32_t)position & " +
                 c_constant(low_bits(shape.low_width)) + ";\n    uint32_t low = " + first +
                 ";\n    ++bucket;\n    uint32_t high = " + first +
                 ";\n    while (low != high) {\n        const uint32_t middle = low + (high - low) / 2U;\n"
                 "        const uint32_t found = " +
                 low +
                 ";\n"
                 "        if (found == wanted) {\n            return (int32_t)middle;\n        }\n"
                 "        if (found < wanted) {\n            low = middle + 1U;\n        } else {\n"
                 "            high = middle;\n        }\n    }\n    return -1;\n";
    }
    header.add_code("static inline int32_t $_slot(uint64_t position) {\n"
                    "    if (position >= $_POSITIONS) {\n        return -1;\n    }\n" +
                    search + "}\n\n");
}

template <class Layout, class Solution>
    requires requires(const Solution& solved) { store_of(solved); }
void describe_in_c(c_header& header, const Solution& solved, Layout /*layout*/) {
    static_assert(!same_as<Layout, pieces>, "foregone: the solution of a game is exported packed");
    using rules = numbered<typename Solution::game_type>;
    const auto& played = store_of(solved).game();
    const std::vector<uint32_t> legal = legal_positions(played, header.problem());
    const auto position = [&](uint32_t slot) { return rules::numbering::decode(legal[slot]); };
    for (uint32_t slot = 0; has_canonical<typename Solution::game_type> && slot != legal.size() &&
                            header.problem() == error::none;
         ++slot) {
        const error cause = solved.best_move(position(slot)).error();
        header.problem() =
            cause == error::none || cause == error::game_over ? error::none : error::not_a_symmetry;
    }
    if (header.problem() != error::none) {
        return;
    }
    const auto positions = static_cast<uint32_t>(rules::positions(played));
    header.add_code("#define $_POSITIONS " + c_constant(positions) + "\n#define $_STORED " +
                    c_constant(legal.size()) + "\n\n");
    add_slot_search(header, legal, positions);

    const auto add_query = [&](const std::string& comment, const std::string& name, const std::string& ending,
                               const auto& read) {
        const std::string value = add_column(header, name, legal.size(), read, "slot");
        header.add_code(
            "/* " + comment + " */\nstatic inline int32_t " + name +
            "(uint64_t position) {\n    const int32_t slot = $_slot(position);\n    return slot < 0 ? " +
            (name == "$_margin" ? "-2147483647L - 1" : "-1") + " : (int32_t)" + value + ending + ";\n}\n\n");
    };
    add_query("For the player to move: 0 is a loss, 1 a win, 2 a draw; -1 if the position is not stored.",
              "$_outcome", "", [&](uint32_t slot) { return solved.outcome(position(slot)); });
    add_query("Plies left; -1 if the position is not stored.", "$_remoteness", "",
              [&](uint32_t slot) { return solved.remoteness(position(slot)); });
    add_query("The next position; -1 if there is no move or the position is not stored.", "$_best_move",
              " - 1", [&](uint32_t slot) {
                  const auto next = solved.best_move(position(slot));
                  return next.has_value() ? rules::numbering::encode(next.value()) + 1 : 0;
              });
    if constexpr (rules::scored) {
        add_query("The mover's points less the opponent's; INT32_MIN if the position is not stored.",
                  "$_margin", "", [&](uint32_t slot) { return solved.margin(position(slot)); });
    }
}

} // namespace foregone::detail
