// Draws a search plan for Graphviz.
#pragma once

#include <foregone/base/parameters.hpp>
#include <foregone/io/records.hpp>
#include <foregone/play/cursor.hpp>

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

template <class Cursor, class Name>
drawn_step<Cursor> describe_probe(const Cursor& at, const Name& name) {
    if (at.done()) {
        return {at.level().has_value() ? "level " + name(at.level().value()) : "none passes", {}};
    }
    drawn_step<Cursor> step{"probe " + name(at.probe()), {{"pass", at}, {"fail", at}}};
    step.answers[0].second.passed();
    step.answers[1].second.failed();
    return step;
}

struct decimal_name {
    std::string operator()(uint32_t number) const { return std::to_string(number); }
};

} // namespace detail

/// Draws a plan of at most 5,000 numbers or levels. `name(number)` gives the text for one.
template <detail::search_plan Plan, detail::index_function Name = detail::decimal_name>
[[nodiscard]] error write_dot(std::ostream& out, const Plan& plan, const Name& name = {}) {
    if (plan.shape().count > detail::most_drawn || plan.last() > detail::largest_argument<Name>) {
        return plan.shape().count > detail::most_drawn ? error::past_limit : error::narrow_parameter;
    }
    const auto text = [&](uint32_t number) { return std::string(detail::call_with_index(name, number)); };
    return detail::write_tree(out, plan.start(), [&](const auto& at) {
        if constexpr (Plan::is_threshold) {
            return detail::describe_probe(at, text);
        } else {
            return detail::describe_guess(at, text);
        }
    });
}

FOREGONE_DETAIL_USAGE(write_dot, "a stream, a plan, and perhaps a function that names its numbers")

} // namespace foregone
