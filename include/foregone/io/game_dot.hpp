// Draws the solution of a game or puzzle for Graphviz.
#pragma once

#include <foregone/io/dot.hpp>
#include <foregone/io/position_names.hpp>

namespace foregone {

/// A node for each stored position and an edge for each move or outcome, bold if it is the best. A position
/// with no best move is a box. `name(position)` gives its text. It takes `most_drawn` positions, and ten
/// moves for each.
template <detail::game_solution Solution,
          detail::position_namer<typename Solution::game_type> Name = detail::by_number>
[[nodiscard]] error write_dot(std::ostream& out, const Solution& solved, const Name& name = {}) {
    using namespace detail;
    using game = typename Solution::game_type;
    using rules = numbered<game>;
    const auto store = store_of(solved);
    if (solved.size() > most_drawn || !names_all<Name>(store.game())) {
        return solved.size() > most_drawn ? error::past_limit : error::narrow_parameter;
    }
    std::string text;
    uint32_t edges = 0;
    for (uint32_t slot = 0; slot != solved.size(); ++slot) {
        const auto from = store.template read<game_column::position>(slot);
        const auto at = rules::numbering::decode(from);
        const result<uint32_t> best = solved.best_label(at);
        const std::string node = "  n" + std::to_string(slot);
        text += node + " [label=" + dot_string(name_of<game>(at, name) + '\n' + worth_of(solved, at)) +
                (best.has_value() ? "];\n" : ", shape=box];\n");
        list_moves(store.game(), from, [&](const auto& each) {
            const auto to = static_cast<number_of<game>>(rules::representative(store.game(), each.to).number);
            std::string words = each.labelled ? ' ' + std::to_string(each.label) : "";
            words += each.gain == 0 ? "" : (each.gain > 0 ? " (+" : " (") + std::to_string(each.gain) + ')';
            if constexpr (rules::chance) {
                words += each.weighted ? " (odds " + std::to_string(each.odds) + ')' : "";
            }
            words += each.same_player && !rules::puzzle ? " again" : "";
            text.append(node + " -> n")
                .append(std::to_string(store.slot_of(to)))
                .append(" [label=\"" + words) +=
                (best.has_value() && each.label == best.value() ? "\", style=bold];\n"
                                                                : "\", color=gray];\n");
            ++edges;
        });
        if (edges > 10 * most_drawn) {
            return error::past_limit;
        }
    }
    out << "digraph game {\n" << dot_fonts << text << "}\n";
    return out.flush() ? error::none : error::write_failed;
}

} // namespace foregone
