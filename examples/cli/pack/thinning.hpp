// The fewest points of an axis whose straight lines stay within an error of all the others.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace cli {

/// rise / run, exactly. A run has 32 bits, so the products of a comparison fit 64.
class exact_slope {
public:
    exact_slope(std::int64_t rise, std::int64_t run)
        : whole_(rise / run - (rise % run < 0 ? 1 : 0)),
          left_(static_cast<std::uint64_t>(rise - whole_ * run)), run_(static_cast<std::uint64_t>(run)) {}

    bool operator<(const exact_slope& other) const {
        return whole_ != other.whole_ ? whole_ < other.whole_ : left_ * other.run_ < other.left_ * run_;
    }

private:
    std::int64_t whole_;
    std::uint64_t left_;
    std::uint64_t run_;
};

using places = std::vector<std::size_t>;

/// For `count` curves over one axis; `value(point, curve)` is their height. It is a shortest path: each point
/// that a line passes narrows the slopes that it may have.
inline places needed_points(const std::vector<std::int64_t>& axis, std::size_t count, std::int64_t error,
                            const std::function<std::int64_t(std::size_t, std::size_t)>& value) {
    const std::size_t last = axis.size() - 1;
    places lines(axis.size(), SIZE_MAX), before(axis.size());
    lines[0] = 0;
    for (std::size_t from = 0; from != last; ++from) {
        std::vector<std::pair<exact_slope, exact_slope>> cones(count, {{INT64_MIN, 1}, {INT64_MAX, 1}});
        bool is_open = lines[from] + 1 < lines[last];
        for (std::size_t to = from + 1; is_open && to <= last; ++to) {
            const std::int64_t run = std::abs(axis[to] - axis[from]);
            bool reaches = true;
            for (std::size_t curve = 0; curve != count; ++curve) {
                auto& [least, most] = cones[curve];
                const std::int64_t rise = value(to, curve) - value(from, curve);
                const exact_slope own(rise, run);
                reaches = reaches && !(own < least) && !(most < own);
                least = std::max(least, exact_slope(rise - error, run));
                most = std::min(most, exact_slope(rise + error, run));
                is_open = is_open && !(most < least);
            }
            if (reaches && lines[from] + 1 < lines[to]) {
                lines[to] = lines[from] + 1;
                before[to] = from;
            }
        }
    }
    places kept{last};
    while (kept.back() != 0) {
        kept.push_back(before[kept.back()]);
    }
    std::ranges::reverse(kept);
    return kept;
}

} // namespace cli
