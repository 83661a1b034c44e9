// The fewest insertions, deletions and replacements that turn one word into another: for two words that the
// compiler knows, and then by the same step for two that it does not.
#include <foregone/recurrence.hpp>

#include <algorithm>
#include <cstdio>
#include <string_view>

namespace fg = foregone;

// The distance between the first i letters of `from` and the first j of `to`.
constexpr int step(std::string_view from, std::string_view to, auto& earlier, unsigned i, unsigned j) {
    if (i == 0 || j == 0) {
        return static_cast<int>(i + j);
    }
    const int replaced = earlier(i - 1, j - 1) + (from[i - 1] == to[j - 1] ? 0 : 1);
    return std::min({replaced, earlier(i - 1, j) + 1, earlier(i, j - 1) + 1});
}

constexpr auto prefixes = fg::grid(fg::range<0, 6>, fg::range<0, 7>);
constexpr auto kitten = fg::recurrence<int>(
    prefixes, [](auto& earlier, unsigned i, unsigned j) { return step("kitten", "sitting", earlier, i, j); });
static_assert(fg::verified(kitten) && kitten(6, 7) == 3);

int main() {
    const std::string_view from = "monday";
    const std::string_view to = "tuesday";
    const auto days = fg::recurrence<int>(
        prefixes, [&](auto& earlier, unsigned i, unsigned j) { return step(from, to, earlier, i, j); });
    const int distance = fg::solve(days, fg::allocating).value()(6, 7);
    std::printf("kitten to sitting takes %d edits, and monday to tuesday %d.\n", kitten(6, 7), distance);
    return distance == 4 ? 0 : 1;
}
