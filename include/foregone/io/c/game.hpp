// Puts the solution of a user's game into a C header. C has no copy of the rules, so the header holds each
// best next position and label itself, and every orientation of a symmetric position.
#pragma once

#include <foregone/games/own/solution/queries.hpp>
#include <foregone/io/c/table.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <vector>

namespace foregone::detail {

/// Every legal position in increasing order, or none after setting `problem`.
template <class Game>
std::vector<uint64_t> legal_positions(const Game& played, error& problem) {
    using rules = numbered<Game>;
    std::vector<uint64_t> legal;
    if constexpr (has_start<Game>) {
        legal = {rules::start(played).number};
        std::unordered_set<uint64_t> seen{legal[0]};
        const auto add = [&](const listed_move<Game>& move) {
            if (seen.insert(move.to).second) {
                legal.push_back(move.to);
            }
        };
        for (size_t next = 0; next != legal.size() && legal.size() <= most_exported; ++next) {
            const bool sound = list_moves(played, static_cast<number_of<Game>>(legal[next]), add);
            problem = sound ? problem : error::move_out_of_range;
        }
        std::sort(legal.begin(), legal.end());
    } else {
        legal.resize(static_cast<size_t>(smaller(rules::last(played), most_exported) + 1));
        std::iota(legal.begin(), legal.end(), 0);
    }
    problem = legal.size() > most_exported ? error::past_limit : problem;
    return legal;
}

/// Adds `$_slot(position)`, the twin of `directory::slot_of`; and if asked its inverse, `$_position(slot)`.
inline void add_slot_search(c_header& header, const std::vector<uint64_t>& legal,
                            const directory_shape& shape, bool with_inverse) {
    if (legal.size() - 1 == shape.last && !with_inverse) {
        return header.add_code(R"(
static inline int32_t $_slot(uint64_t position) { return position < $_STORED ? (int32_t)position : -1; }
)");
    }
    const auto at = [&](uint32_t slot) { return legal[slot]; };
    add_values<packed>(header, "$_low_bits", legal.size(), low_bits_source<decltype(at)>{at, shape});
    add_values<packed>(header, "$_first_slot", shape.buckets() + 1,
                       first_slot_source<decltype(at)>{at, shape});
    c_fields fields{{"width", shape.low_width}, {"mask", low_bits(shape.low_width)}};
    fields.insert({{"bucket", c_index_type(shape.buckets())}, {"slot", c_index_type(legal.size() - 1)}});
    fields.insert({{"key", shape.last > UINT32_MAX ? "uint64_t" : "uint32_t"}, {"buckets", shape.buckets()}});
    header.add_code(fields, R"(
static inline int32_t $_slot(uint64_t position) {
    const @key@ key = (@key@)position, wanted = key & @mask@;
    if (key != position || key >> @width@ >= @buckets@) return -1;
    const uint32_t bucket = (uint32_t)(key >> @width@);
    uint32_t low = $_first_slot_get((@bucket@)bucket), high = $_first_slot_get((@bucket@)(bucket + 1U));
    while (low != high) {
        const uint32_t middle = low + (high - low) / 2U;
        const @key@ found = $_low_bits_get((@slot@)middle);
        if (found == wanted) return (int32_t)middle;
        if (found < wanted) low = middle + 1U;
        else high = middle;
    }
    return -1;
}
)");
    header.add_code(fields, !with_inverse ? "" : R"(
static inline uint64_t $_position(uint32_t slot) {
    uint32_t low = 0, high = @buckets@;
    while (high - low > 1U) {
        const uint32_t middle = low + (high - low) / 2U;
        if ($_first_slot_get((@bucket@)middle) <= slot) low = middle;
        else high = middle;
    }
    return (uint64_t)low << @width@ | $_low_bits_get((@slot@)slot);
}
)");
}

/// Adds a column with `read(slot)` for each slot, and a function that reads it by position. A column that
/// `may_lack` a value holds each plus 1, and 0 for none.
template <class Layout>
struct c_queries {
    c_header& header;
    size_t count;

    void add(const char* comment, const std::string& name, bool may_lack, const auto& read) const {
        add_values<layout_or<Layout, packed>>(header, name, count, read);
        c_fields query{{"comment", comment}, {"name", name}, {"slot", c_index_type(count - 1)}};
        query.insert(
            {{"bias", may_lack ? " - 1" : ""}, {"missing", name == "$_margin" ? "-2147483647L - 1" : "-1"}});
        header.add_code(query, R"(
/* @comment@ */
static inline int32_t @name@(uint64_t position) {
    const int32_t slot = $_slot(position);
    return slot < 0 ? @missing@ : (int32_t)@name@_get((@slot@)slot)@bias@;
}
)");
    }
};

template <class Solution, class Layout>
void add_worth(const c_queries<Layout>& queries, const Solution& solved, const auto& position) {
    using rules = numbered<typename Solution::game_type>;
    if constexpr (rules::chance) {
        queries.header.add_code({{"certain", stored_certainty}}, "\n#define $_CERTAIN @certain@\n");
        const auto store = store_of(solved);
        const auto chance = [&](uint32_t slot) {
            const asked_position<typename Solution::game_type> asked(store.game(), position(slot));
            return store.template read<game_column::chance>(store.slot_of(asked.stored));
        };
        queries.add("The mover's chance, out of $_CERTAIN; -1 if the position is not stored.", "$_win_chance",
                    false, chance);
    } else if constexpr (rules::puzzle) {
        queries.add("Moves to the nearest goal; -1 if there is none or the position is not stored.",
                    "$_distance", true,
                    [&](uint32_t slot) { return solved.distance(position(slot)).value_or(UINT32_MAX) + 1; });
    } else {
        queries.add(
            "For the player to move: 0 is a loss, 1 a win, 2 a draw; -1 if the position is not stored.",
            "$_outcome", false, [&](uint32_t slot) { return solved.outcome(position(slot)); });
        queries.add("Plies left; -1 if the position is not stored.", "$_remoteness", false,
                    [&](uint32_t slot) { return solved.remoteness(position(slot)); });
    }
    if constexpr (rules::scored) {
        queries.add("The mover's points less the opponent's; INT32_MIN if the position is not stored.",
                    "$_margin", false, [&](uint32_t slot) { return solved.margin(position(slot)); });
    }
}

/// The best move from each legal position: 1 more than its next position and its label, or 0 for none.
struct c_moves {
    std::vector<uint32_t> next;
    std::vector<uint32_t> labels;
    bool labelled = false;
};

/// With `by_slot`, the next position is given by its slot. With chance there is none.
template <class Solution, class Game = typename Solution::game_type>
c_moves best_moves(const Solution& solved, const std::vector<uint64_t>& legal, [[maybe_unused]] bool by_slot,
                   error& problem) {
    using numbering = numbering_of<Game>;
    const Game& played = store_of(solved).game();
    c_moves moves;
    for (size_t slot = 0; slot != legal.size() && problem == error::none; ++slot) {
        const auto from = static_cast<number_of<Game>>(legal[slot]);
        const result<uint32_t> best = solved.best_label(numbering::decode(from));
        if constexpr (!chance_game<Game>) {
            const uint64_t to =
                numbering::encode(solved.best_move(numbering::decode(from)).value_or({})).number;
            const auto next =
                by_slot ? static_cast<uint64_t>(std::ranges::lower_bound(legal, to) - legal.begin()) : to;
            moves.next.push_back(best.has_value() ? static_cast<uint32_t>(next + 1) : 0);
        }
        moves.labels.push_back(best.has_value() ? best.value() + 1 : 0);
        list_moves(played, from, [&](const listed_move<Game>& each) { moves.labelled |= each.labelled; });
        const bool answered =
            best.has_value() || best.error() == error::game_over || best.error() == error::no_goal;
        problem = !answered        ? error::not_a_symmetry
                  : moves.labelled ? label_problem(played, from).cause
                                   : problem;
    }
    return moves;
}

template <class Layout, game_solution Solution>
void describe_in_c(c_header& header, const Solution& solved, Layout /*layout*/) {
    using rules = numbered<typename Solution::game_type>;
    const auto& played = store_of(solved).game();
    const std::vector<uint64_t> legal = legal_positions(played, header.problem());
    const bool is_key = rules::last(played) > INT32_MAX; // a position does not fit the int32_t of an answer
    const c_moves moves = best_moves(solved, legal, is_key, header.problem());
    if (header.problem() != error::none) {
        return;
    }
    const c_fields fields{{"all", rules::last(played) + 1}, {"stored", legal.size()}};
    header.add_code(fields, is_key ? "" : "\n#define $_POSITIONS @all@");
    header.add_code(fields, "\n#define $_STORED @stored@\n");
    add_slot_search(header, legal,
                    directory_shape::of(played, static_cast<uint32_t>(legal.size()), legal.back()),
                    is_key && !rules::chance);

    const c_queries<Layout> queries{header, legal.size()};
    add_worth(queries, solved, [&](uint32_t slot) { return rules::numbering::decode(legal[slot]); });
    if constexpr (!rules::chance) {
        queries.add(is_key ? "The slot of the next position; -1 if there is none."
                           : "The next position; -1 if there is no move or the position is not stored.",
                    is_key ? "$_next_slot" : "$_best_move", true,
                    [&](uint32_t slot) { return moves.next[slot]; });
    }
    header.add_code(!is_key || rules::chance ? "" : R"(
/* Sets *next to the next position. It returns 0 if there is no move or the position is not stored. */
static inline int $_next(uint64_t position, uint64_t *next) {
    const int32_t slot = $_next_slot(position);
    if (slot >= 0) *next = $_position((uint32_t)slot);
    return slot >= 0;
}
)");
    if (moves.labelled || rules::chance) {
        queries.add("The best move's label; -1 if there is no move or the position is not stored.",
                    "$_best_label", true, [&](uint32_t slot) { return moves.labels[slot]; });
    }
}

} // namespace foregone::detail
