// Cat and Mouse on a graph. The mouse starts at node 1 and moves first, the cat at 2 and never enters 0. The
// mouse wins on reaching 0, the cat on reaching the mouse, and an endless chase is a draw.
#pragma once

#include <foregone/hana.hpp>

#include <array>

namespace games {

/// For each of at most 64 nodes, a bit for each neighbour.
template <size_t Nodes>
using graph = std::array<uint64_t, Nodes>;

constexpr uint64_t neighbours(auto... nodes) {
    return ((uint64_t{1} << nodes) | ...);
}

template <int Nodes>
struct chase {
    BOOST_HANA_DEFINE_STRUCT(chase, (foregone::bounded<0, Nodes - 1>, mouse),
                             (foregone::bounded<1, Nodes - 1>, cat), (bool, cat_moves));
};

template <const auto& Graph>
struct cat_and_mouse {
    static constexpr int nodes = Graph.size();
    static_assert(nodes <= 64, "cat_and_mouse: a graph has at most 64 nodes");
    using position = chase<nodes>;

    static constexpr position start{1, 2, false};

    static constexpr void moves(const position& from, auto&& visit) {
        if (from.mouse == 0 || from.mouse == from.cat) {
            return;
        }
        const int here = from.cat_moves ? from.cat.value : from.mouse.value;
        for (int node = from.cat_moves ? 1 : 0; node != nodes; ++node) {
            if ((Graph[static_cast<size_t>(here)] >> node & 1U) != 0) {
                visit(from.cat_moves ? position{from.mouse, node, false} : position{node, from.cat, true});
            }
        }
    }

    /// A mouse that walks into the cat leaves the cat to move, and winning. Any other mover has lost.
    static constexpr foregone::outcome ending(const position& at) {
        return at.cat_moves && at.mouse == at.cat ? foregone::outcome::win : foregone::outcome::loss;
    }
};

} // namespace games
