// Draws a search plan for Graphviz.
#pragma once

#include <foregone/io/records.hpp>

#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace foregone {
namespace detail {

/// A drawing of more numbers than this cannot be read.
inline constexpr uint32_t most_drawn = 5'000;

template <class Cursor>
struct drawn_step {
    std::string label;
    std::vector<std::pair<std::string, Cursor>> answers; ///< empty for a leaf
};

/// Draws the tree below `root`, where `describe(cursor)` gives a `drawn_step`.
template <class Cursor, class Describe>
error write_tree(std::ostream& out, const Cursor& root, const Describe& describe) {
    out << "digraph plan {\n  node [fontname=\"Helvetica\"];\n  edge [fontname=\"Helvetica\", "
           "fontsize=10];\n";
    std::vector<Cursor> nodes{root};
    for (std::size_t number = 0; number != nodes.size(); ++number) {
        const drawn_step<Cursor> step = describe(nodes[number]);
        const std::string node = "  n" + std::to_string(number);
        out << node << " [label=" << dot_string(step.label)
            << (step.answers.empty() ? ", shape=box];\n" : "];\n");
        for (const auto& [answer, next] : step.answers) {
            out << node << " -> n" << std::to_string(nodes.size()) << " [label=" << dot_string(answer)
                << "];\n";
            nodes.push_back(next);
        }
    }
    out << "}\n";
    return state_of_stream(out);
}

/// `name(number)` spells a guess.
template <class Cursor, class Name>
drawn_step<Cursor> describe_guess(const Cursor& at, const Name& name) {
    drawn_step<Cursor> step{(at.done() ? "it is " : "guess ") + name(at.guess()), {}};
    if (Cursor below = at; below.lower().has_value()) {
        step.answers.emplace_back("lower", below);
    }
    if (Cursor above = at; above.higher().has_value()) {
        step.answers.emplace_back("higher", above);
    }
    return step;
}

} // namespace detail

/// Draws a guess plan of at most 5,000 numbers.
template <class Plan>
    requires requires(const Plan plan) { plan.start().higher(); }
[[nodiscard]] error write_dot(std::ostream& out, const Plan& plan) {
    if (plan.last() > detail::most_drawn) {
        return error::past_limit;
    }
    return detail::write_tree(out, plan.start(), [](const auto& at) {
        return detail::describe_guess(at, [](auto number) { return std::to_string(number); });
    });
}

} // namespace foregone
