// Puts the solution of a user's game into a C header. C has no copy of the rules, so the header holds each
// best next position itself, and every orientation of a symmetric position.
#pragma once

#include <foregone/game/queries.hpp>
#include <foregone/io/c_table.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace foregone::detail {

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
    if (legal.size() == positions) {
        return header.add_code(R"(
static inline int32_t $_slot(uint64_t position) { return position < $_POSITIONS ? (int32_t)position : -1; }
)");
    }
    const auto shape = directory_shape::smallest(positions, static_cast<uint32_t>(legal.size()));
    const auto at = [&](uint32_t slot) { return legal[slot]; };
    add_values<packed>(header, "$_low_bits", legal.size(), low_bits_source<decltype(at)>{at, shape});
    add_values<packed>(header, "$_first_slot", shape.buckets() + 1,
                       first_slot_source<decltype(at)>{at, shape});
    c_fields fields{{"width", shape.low_width}, {"mask", low_bits(shape.low_width)}};
    fields.insert({{"bucket", c_index_type(shape.buckets())}, {"slot", c_index_type(legal.size() - 1)}});
    header.add_code(fields, R"(
static inline int32_t $_slot(uint64_t position) {
    if (position >= $_POSITIONS) return -1;
    const uint32_t bucket = (uint32_t)position >> @width@, wanted = (uint32_t)position & @mask@;
    uint32_t low = $_first_slot_get((@bucket@)bucket), high = $_first_slot_get((@bucket@)(bucket + 1U));
    while (low != high) {
        const uint32_t middle = low + (high - low) / 2U, found = $_low_bits_get((@slot@)middle);
        if (found == wanted) return (int32_t)middle;
        if (found < wanted) low = middle + 1U;
        else high = middle;
    }
    return -1;
}
)");
}

template <class Layout, class Solution>
    requires requires(const Solution& solved) { store_of(solved); }
void describe_in_c(c_header& header, const Solution& solved, Layout /*layout*/) {
    using rules = numbered<typename Solution::game_type>;
    const auto& played = store_of(solved).game();
    const std::vector<uint32_t> legal = legal_positions(played, header.problem());
    const auto position = [&](uint32_t slot) { return rules::numbering::decode(legal[slot]); };
    constexpr bool symmetric = has_canonical<typename Solution::game_type>;
    for (uint32_t slot = 0; symmetric && slot != legal.size() && header.problem() == error::none; ++slot) {
        const error cause = solved.best_move(position(slot)).error();
        header.problem() =
            cause == error::none || cause == error::game_over ? error::none : error::not_a_symmetry;
    }
    if (header.problem() != error::none) {
        return;
    }
    const auto positions = static_cast<uint32_t>(rules::positions(played));
    c_fields fields{{"all", positions}, {"stored", legal.size()}, {"slot", c_index_type(legal.size() - 1)}};
    header.add_code(fields, "\n#define $_POSITIONS @all@\n#define $_STORED @stored@\n");
    add_slot_search(header, legal, positions);

    const auto add_query = [&](const char* comment, const std::string& name, const char* bias, auto read) {
        add_values<layout_or<Layout, packed>>(header, name, legal.size(), read);
        c_fields query{{"comment", comment}, {"name", name}, {"bias", bias}, {"slot", fields["slot"]}};
        query["missing"] = name == "$_margin" ? "-2147483647L - 1" : "-1";
        header.add_code(query, R"(
/* @comment@ */
static inline int32_t @name@(uint64_t position) {
    const int32_t slot = $_slot(position);
    return slot < 0 ? @missing@ : (int32_t)@name@_get((@slot@)slot)@bias@;
}
)");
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
