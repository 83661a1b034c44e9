// Several heaps side by side: a move is made in one of them, and whoever cannot move loses. The mover wins
// exactly if the XOR of their Grundy values is not 0. Nothing here allocates.
#pragma once

#include <foregone/base/held.hpp>
#include <foregone/games/heap/subtraction_rules.hpp>
#include <foregone/games/play/moves.hpp>

namespace foregone {
namespace heap {

/// Replaces the heap at `index` by `left` and `right`, where left >= right and 0 is no heap.
struct move {
    uint32_t index = 0;
    uint64_t left = 0;
    uint64_t right = 0;

    constexpr bool operator==(const move&) const = default;
};

} // namespace heap

namespace detail {

/// A position is an array or container of heap sizes.
template <class Table, class Rules>
class heap_sum {
public:
    using move_type = heap::move;

    constexpr heap_sum(Table& table, const Rules& rules) : table_(table), rules_(rules) {}

    [[nodiscard]] constexpr result<uint32_t> grundy(const integer_range auto& heaps) const {
        uint32_t total = 0;
        for (const auto size : heaps) {
            const auto value = (*table_).at(size);
            if (!value.has_value()) {
                return value.error();
            }
            total ^= static_cast<uint32_t>(value.value());
        }
        return total;
    }

    /// Some heap's value has the top bit of the total, so XOR with the total lowers it; and a heap has an
    /// option of every lower value.
    [[nodiscard]] constexpr result<move_type> winning_move(const integer_range auto& heaps) const {
        const result<uint32_t> total = total_for_moves(heaps);
        if (!total.has_value() || total.value() == 0) {
            return total.has_value() ? error::no_winning_move : total.error();
        }
        const auto can_fall = [&](uint32_t value) { return (value ^ total.value()) < value; };
        const auto cancels = [&](move_type /*each*/, uint32_t change) { return change == total.value(); };
        return first_move(heaps, can_fall, cancels, error::wrong_value);
    }

    /// A winning move if there is one, else the first. An error only where there is no move.
    [[nodiscard]] constexpr result<move_type> best_move(const integer_range auto& heaps) const {
        const result<move_type> winning = winning_move(heaps);
        if (winning.error() != error::no_winning_move) {
            return winning;
        }
        return first_move(
            heaps, every_heap, [](const move_type&, uint32_t) { return true; }, error::game_over);
    }

    /// Calls `visit(option<heap::move>)` for each legal move. It refuses a heap with too many to list.
    constexpr error for_each_option(const integer_range auto& heaps, auto&& visit) const {
        const result<uint32_t> total = total_for_moves(heaps);
        if (!total.has_value()) {
            return total.error();
        }
        for (const auto size : heaps) {
            if (exceeds(size, largest_solved_heap) &&
                rules().most_options(largest_solved_heap) > most_moves) {
                return error::past_limit;
            }
        }
        const auto report = [&](const move_type& each, uint32_t change) {
            visit(option<move_type>{each, change == total.value() ? outcome::win : outcome::loss});
            return false;
        };
        return first_move(heaps, every_heap, report, error::none).error();
    }

private:
    static constexpr bool every_heap(uint32_t /*value*/) { return true; }

    constexpr decltype(auto) rules() const {
        if constexpr (heap_game<Rules>) {
            return (rules_);
        } else if constexpr (requires { requires heap_game<unqualified<decltype((*table_).rules())>>; }) {
            return (*table_).rules();
        } else {
            static_assert(never<Table>,
                          "foregone: this table has no heap rules to take moves from; use sum(table, rules)");
            return subtraction_rules<1>{};
        }
    }

    /// Moves may leave any smaller heap, so the table must start at 0.
    constexpr result<uint32_t> total_for_moves(const integer_range auto& heaps) const {
        for (const auto size : heaps) {
            if ((*table_).at(size).has_value() && validate(rules(), size, stage::one_answer).refused()) {
                return validate(rules(), size, stage::one_answer).cause;
            }
        }
        return (*table_).first() == 0 ? grundy(heaps) : error::below_first;
    }

    /// The first move that `accepts(move, XOR of the values before and after)`, in the heaps whose value is
    /// `worth_trying`. It works in the width of the caller's sizes, which matters on small targets.
    constexpr result<move_type> first_move(const integer_range auto& heaps, const auto& worth_trying,
                                           const auto& accepts, error otherwise) const {
        move_type tried;
        for (const auto size : heaps) {
            using number =
                conditional<sizeof(size) <= sizeof(unsigned), unsigned, unsigned_with<8 * sizeof(size)>>;
            const auto value = static_cast<uint32_t>((*table_)[size]);
            const auto test = [&](number left, number right) {
                tried = {tried.index, larger(left, right), smaller(left, right)};
                return accepts(tried, value ^ static_cast<uint32_t>((*table_)[left] ^ (*table_)[right]));
            };
            if (worth_trying(value) && rules().any_option(static_cast<number>(size), test)) {
                return tried;
            }
            ++tried.index;
        }
        return otherwise;
    }

    FOREGONE_DETAIL_EMPTY_MEMBER held<Table> table_;
    FOREGONE_DETAIL_EMPTY_MEMBER Rules rules_;
};

template <class Table>
concept grundy_table = lookup_table<Table> && integer<typename Table::value_type>;

} // namespace detail

namespace heap {

/// The game on several heaps whose Grundy values are in `table`. Moves come from the table's own rules, or
/// from `rules` for a table that has none. A named table that is not static must outlive the result.
template <class Table, class Rules = detail::own_rules>
    requires detail::grundy_table<detail::unqualified<Table>> &&
             (detail::heap_game<Rules> || detail::same_as<Rules, detail::own_rules>)
constexpr detail::heap_sum<Table, Rules> sum(Table&& table, const Rules& rules = {}) {
    static_assert(
        !requires { requires detail::unqualified<Table>::layout_type::goal.tolerance != 0; },
        "foregone: Grundy values must be exact, so their table cannot be within<E>");
    return {table, rules};
}

FOREGONE_DETAIL_USAGE(sum, "a table of Grundy values, then heap rules if the table has none")

} // namespace heap
} // namespace foregone
