// The most points of a curve and the most values of a map, from the costliest sources, with their proofs.
#include <foregone/tables.hpp>

namespace fg = foregone;

#ifndef FOREGONE_TEST_LINT
struct uneven_points {
    static constexpr size_t size() { return 8'192; }
    constexpr uint32_t operator[](size_t n) const { return static_cast<uint32_t>(n * n * 63 + n); }
};

constexpr uneven_points points;
constexpr auto measured = fg::tabulate(fg::keys_in<points>, [](uint32_t x) { return x * 2'654'435'761U; });
static_assert(fg::verified(fg::interpolate<measured>));

constexpr auto cells = fg::tabulate(fg::grid(fg::range<0, 127>, fg::range<-64, 63>),
                                    [](int row, int column) { return row * row * column; });
static_assert(fg::verified(fg::interpolate<cells>));

struct point_pairs {
    struct pair {
        float x, y;
    };

    static constexpr size_t size() { return 8'192; }
    constexpr pair operator[](size_t n) const {
        return {static_cast<float>(n * n), static_cast<float>(n % 7)};
    }
};

constexpr point_pairs pairs;
static_assert(fg::verified(fg::interpolate<pairs>));
#endif
