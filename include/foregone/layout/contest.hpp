// The rules by which a layout is chosen, for both drivers: each arrangement in turn, with each candidate.
#pragma once

#include <foregone/layout/arrangement.hpp>
#include <foregone/layout/plain.hpp>
#include <foregone/layout/sampling.hpp>

namespace foregone::detail {

struct contest {
    uint64_t plain = UINT64_MAX; ///< the flash of a plain array, if that is a candidate
    uint64_t best = UINT64_MAX;
    uint64_t best_data = 0;
    unsigned bits = 0; ///< of the values

    template <class Choice>
    static constexpr contest among(const stored_values& values, chip target) {
        const uint64_t plain = flash_as<unpacked>(values, {target}).total();
        return {.plain = Choice::arranges ? plain : UINT64_MAX, .bits = value_bits(values)};
    }

    template <plain_layout Layout>
    static constexpr flash_tally flash_as(const stored_values& values, flash_tally flash) {
        const cell_format format =
            cell_format::fitting(same_as<Layout, unpacked> ? as_plain_array(values) : values);
        flash.data += format.bytes();
        return format.weigh(flash), flash;
    }

    constexpr flash_tally flash_for(const arrangement& order, chip target) const {
        flash_tally flash{target};
        return order.weigh(flash, bits), flash;
    }

    /// A table that is not folded takes about twice the data, which outweighs the mirrors unless it is tiny.
    constexpr bool should_try(const arrangement& order, const arrangement& likeliest) const {
        const bool only_unfolds = likeliest.rank == 1 && order.folds < likeliest.folds;
        return order.count != 0 && (!only_unfolds || best_data <= 64);
    }

    /// What a planner is asked of the values in their new order.
    constexpr layout_goal goal_under(const arrangement& order, layout_goal goal) const {
        const uint64_t to_beat = smaller(best, plain), spent = flash_for(order, goal.target).total();
        goal.flash_to_beat = to_beat == UINT64_MAX ? to_beat : to_beat - smaller(spent, to_beat);
        goal.tolerance -= order.mismatch;
        for (uint32_t& end : goal.ends) {
            const auto note = [&](uint32_t place) { return end = place; };
            read_arranged<uint32_t>(order_in{order}, note, smaller(end, order.count - 1));
        }
        return goal;
    }

    template <class Layout>
    static constexpr bool rules_out(const auto* source, const stored_values& values,
                                    const layout_goal& goal) {
        if constexpr (requires { Layout::looks_hopeless(source, values, goal); }) {
            return goal.flash_to_beat != UINT64_MAX && values.count >= fewest_sampled &&
                   Layout::looks_hopeless(source, values, goal);
        }
        return false;
    }

    /// Code is an estimate, so an entry must beat the plain array by more than that can be out.
    constexpr contest with(flash_tally flash, bool is_plain, const layout_goal& goal) const {
        const uint64_t total = flash.total();
        flash.add(prices::exact_end, goal.tolerance == 0 ? 0 : 2);
        const bool leads = total < best && (is_plain || flash.total() + flash.code / 4 + 8 < plain);
        return leads ? contest{plain, total, flash.data, bits} : *this;
    }
};

} // namespace foregone::detail
