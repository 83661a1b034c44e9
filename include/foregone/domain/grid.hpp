// A domain with two to four coordinates, the last of which changes fastest.
#pragma once

#include <foregone/domain/range.hpp>

namespace foregone {
namespace detail {

template <class Domain>
concept axis = domain<Domain> && !class_type<typename Domain::index_type>;

template <class Index>
Index only_index(type_list<Index>);

template <axis Axis>
using index_along = decltype(only_index(typename Axis::indices{}));

template <axis Outer, axis... Inner>
struct grid_domain;

template <class Axis, class... More>
struct row_of {
    using type = conditional<sizeof...(More) == 0, Axis, grid_domain<Axis, More...>>;
};

template <int... Step>
steps<0, Step...> held_still(steps<Step...>);

template <axis Outer, axis... Inner>
struct grid_domain {
    using row = typename row_of<Inner...>::type;
    using run_steps = decltype(detail::held_still(typename row::run_steps{}));
    using indices = type_list<index_along<Outer>, index_along<Inner>...>;
    using index_type = coordinates<1 + sizeof...(Inner)>;
    using parts = joined<typename Outer::parts, typename Inner::parts...>;
    using axes = type_list<Outer, Inner...>;
    static constexpr uint32_t cost = 16 + (Outer::cost + ... + Inner::cost);
    static constexpr uint32_t row_length = (1 * ... * Inner{}.count());
    static constexpr uint32_t total = Outer{}.count() * row_length;
    using slot_number = slot_type<total - 1>;
    static constexpr bool clamps = (Outer::clamps && ... && Inner::clamps);

    static constexpr uint32_t count() { return total; }
    static constexpr uint32_t run_length(uint32_t from) { return row{}.run_length(from % row_length); }

    static constexpr uint64_t find(auto outer, auto... inner) {
        uint64_t found = Outer{}.find(outer);
        uint64_t along = 0;
        return found != not_in_domain && (((along = Inner{}.find(inner)) != not_in_domain &&
                                           (found = found * length<Inner> + along, true)) &&
                                          ...)
                   ? found
                   : not_in_domain;
    }

    static constexpr error why_missing(auto outer, auto... inner) {
        error cause = Outer{}.why_missing(outer);
        ((cause = cause != error::none ? cause : Inner{}.why_missing(inner)), ...);
        return cause;
    }

    FOREGONE_DETAIL_INLINE static constexpr slot_number slot(auto outer, auto... inner) {
        slot_number found = Outer{}.slot(outer);
        ((found = found * slot_number{length<Inner>} + Inner{}.slot(inner)), ...);
        return found;
    }

    FOREGONE_DETAIL_INLINE static constexpr slot_number nearest(auto outer, auto... inner) {
        return Outer{}.nearest(outer) * slot_number{row_length} + row{}.nearest(inner...);
    }

    /// Gives `use(at, offset...)`, with each coordinate's offset along its axis, from the last.
    template <bool Clamps>
    FOREGONE_DETAIL_INLINE static constexpr auto along_axes(auto use, slot_number at, auto outer,
                                                            auto... inner) {
        const auto offset = [](auto axis, auto index) FOREGONE_DETAIL_INLINE_LAMBDA {
            if constexpr (Clamps) {
                return slot_number{axis.nearest(index)};
            } else {
                return slot_number{axis.slot(index)};
            }
        };
        const slot_number each[] = {0, 0, offset(Outer{}, outer), offset(Inner{}, inner)...};
        constexpr size_t last = 2 + sizeof...(Inner);
        return use(at, each[last], each[last - 1], each[last - 2], each[last - 3]);
    }

    /// From the axis that changes fastest.
    static constexpr void list_lengths(uint32_t (&lengths)[4]) {
        size_t place = sizeof...(Inner);
        lengths[place] = Outer{}.count();
        ((lengths[--place] = length<Inner>), ...);
    }

    static constexpr void weigh(flash_tally& flash, bool clamped) {
        Outer{}.weigh(flash, clamped), (Inner{}.weigh(flash, clamped), ...);
        flash.add(prices::grid_axis, sizeof...(Inner));
    }

    static constexpr bool walk(uint32_t from, auto&& visit, auto... outer) {
        uint32_t in_row = from % row_length;
        return Outer{}.walk(from / row_length, [&](auto index) {
            const uint32_t start = in_row;
            in_row = 0;
            return row{}.walk(start, visit, outer..., index);
        });
    }

    static constexpr bool extremes(auto&& test) {
        return Outer{}.extremes(
            [&](auto outer) { return row{}.extremes([&](auto... inner) { return test(outer, inner...); }); });
    }

    static constexpr bool below(auto&& test, auto outer, auto... inner) {
        return Outer{}.below([&](auto before) { return test(before, inner...); }, outer) &&
               row{}.below([&](auto... before) { return test(outer, before...); }, inner...);
    }

private:
    template <class Axis>
    static constexpr uint32_t length = Axis{}.count();
};

template <class... Axis>
constexpr auto grid_of() {
    if constexpr ((same_as<Axis, stand_in> || ...)) {
        return stand_in{};
    } else if constexpr (sizeof...(Axis) < 2 || sizeof...(Axis) > 4 || !(axis<Axis> && ...)) {
        static_assert(never<Axis...>, "foregone: grid takes two to four ranges or lists of keys");
        return stand_in{};
    } else {
        constexpr int64_t count = [] {
            int64_t product = 1;
            ((product = product > INT64_MAX / saturated(Axis{}.count())
                            ? INT64_MAX
                            : product * saturated(Axis{}.count())),
             ...);
            return product;
        }();
        return conditional<is_small_enough<count, most_solved_entries>(), grid_domain<Axis...>, stand_in>{};
    }
}

} // namespace detail

/// Every combination of the indices of two to four ranges or lists of keys.
template <class... Axis>
constexpr auto grid(Axis... /*axes*/) {
    return detail::grid_of<detail::domain_for<Axis>...>();
}

} // namespace foregone
