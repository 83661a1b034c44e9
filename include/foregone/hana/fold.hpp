// The functional method for the race: a left fold over the targets that appends one outcome for each.
#pragma once

#include <foregone/games/play/textbook.hpp>
#include <foregone/table/tabulate.hpp>

#include <boost/hana/fold_left.hpp>
#include <boost/hana/range.hpp>

namespace foregone {
namespace detail {

template <auto Rules, uint32_t Last>
struct folded {
    using outcomes = block<bool, Last + 1>;

    static constexpr auto append = [](outcomes known, uint32_t target) {
        known.items[target] = wins_given(Rules, target, [&](uint64_t next) { return known.items[next]; });
        return known;
    };
    static constexpr outcomes wins =
        boost::hana::fold_left(boost::hana::range_c<uint32_t, Rules.first(), Last + 1>, outcomes{}, append);

    constexpr bool operator()(uint64_t target) const { return wins.items[target]; }
};

template <auto Rules, int64_t N>
constexpr auto fold_table() {
    constexpr refusal too_long{N > 256 ? error::past_limit : error::none, N, 256};
    if constexpr (require<either(validate(Rules, N, stage::compiled_table), too_long)>()) {
        return tabulate<N>(folded<Rules, N>{});
    } else {
        return stand_in{};
    }
}

} // namespace detail

namespace reference {

/// A `lookup_table` of whether the mover wins each target from 0 to N, which is at most 256.
template <detail::win_game auto Rules, int64_t N>
    requires(Rules.first() == 0)
inline constexpr auto fold = detail::fold_table<Rules, N>();

} // namespace reference
} // namespace foregone
