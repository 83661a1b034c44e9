// Draws a search plan for Graphviz.
#pragma once

#include <foregone/base/parameters.hpp>
#include <foregone/base/refuse.hpp>
#include <foregone/games/play/cursor.hpp>
#include <foregone/io/escape.hpp>

#include <ostream>
#include <vector>

namespace foregone {

/// The most numbers or levels that `write_dot` takes: a larger drawing cannot be read.
inline constexpr uint32_t most_drawn = 5'000;

namespace detail {
inline constexpr const char* dot_fonts =
    "  node [fontname=\"Helvetica\"];\n  edge [fontname=\"Helvetica\", fontsize=10];\n";
} // namespace detail

/// `name(number)` gives the text for a number or level.
template <detail::search_plan Plan, detail::index_function Name = std::string(*)(uint64_t)>
[[nodiscard]] error write_dot(
    std::ostream& out, const Plan& plan, const Name& name = [](uint64_t n) { return std::to_string(n); }) {
    if (plan.shape().count > most_drawn || plan.last() > detail::largest_argument<Name>) {
        return plan.shape().count > most_drawn ? error::past_limit : error::narrow_parameter;
    }
    const auto text = [&](uint32_t number) { return std::string(detail::call_with_index(name, number)); };
    out << "digraph plan {\n" << detail::dot_fonts;
    std::vector<decltype(plan.start())> nodes{plan.start()};
    for (size_t number = 0; number != nodes.size(); ++number) {
        auto left = nodes[number];
        auto right = left;
        const std::string from = "  n" + std::to_string(number);
        const auto node = [&](const std::string& label) {
            out << from + " [label=" + detail::dot_string(label) + (left.done() ? ", shape=box];\n" : "];\n");
        };
        const auto edge = [&](const char* answer, result<uint32_t> taken, const auto& next) {
            if (taken.has_value()) {
                out << from + " -> n" + std::to_string(nodes.size()) + " [label=\"" + answer + "\"];\n";
                nodes.push_back(next);
            }
        };
        if constexpr (Plan::is_threshold) {
            node(!left.done()               ? "probe " + text(left.probe())
                 : left.level().has_value() ? "level " + text(left.level().value())
                                            : "none passes");
            edge("pass", left.passed(), left);
            edge("fail", right.failed(), right);
        } else {
            node((left.done() ? "it is " : "guess ") + text(left.guess()));
            edge("lower", left.lower(), left);
            edge("higher", right.higher(), right);
        }
    }
    return (out << "}\n").flush() ? error::none : error::write_failed;
}

FOREGONE_DETAIL_USAGE(write_dot, "a stream, a plan, and perhaps a function that names its numbers; or a "
                                 "solution, and one that names its positions")

} // namespace foregone
