// A curve or a map whose points are known only at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/store/points/planning.hpp>
#include <foregone/store/solved_size.hpp>
#include <foregone/table/points/interpolation.hpp>

namespace foregone {
namespace detail {

template <integer Item, class Stored = Item>
struct pointed_list {
    const Stored* items = nullptr;
    uint32_t count = 0;

    constexpr uint32_t size() const { return count; }
    constexpr Item operator[](uint32_t place) const { return static_cast<Item>(items[place]); }
};

template <class Container, class Item = unqualified<decltype(declared<const Container>()[0])>>
    requires integer<Item>
constexpr pointed_list<Item> list_in(const Container& items) {
    if constexpr (is_array<Container>) {
        return {items, length_of(items)};
    } else {
        return {items.data(), static_cast<uint32_t>(smaller<uint64_t>(items.size(), UINT32_MAX))};
    }
}

/// Points to integers, which need last only until `solve` returns.
template <class Lists>
struct given_points {
    Lists lists;

    /// Why `solve` would refuse them. The `position` is axis 0 or 1, or 2 for the values.
    [[nodiscard]] constexpr refusal problem() const {
        const refusal size = size_problem(lists);
        return size.refused()
                   ? size
                   : either(either(survey_axis(lists.first, 0).problem, survey_axis(lists.second, 1).problem),
                            survey_values(lists).problem);
    }

    /// The points, and at most as many again, and a factor for each point of an axis.
    constexpr spare_cells<int64_t> room() const {
        return {{}, 2 * lists.values.size() + 3 * (lists.first.size() + lists.second.size())};
    }
};

using point_range = range_domain<given_bounds<int64_t, int64_t, uint64_t>, int64_t>;

/// It keeps the points as they were given too, for the proof.
template <class Value, unsigned Rank, class Space>
class solved_points {
    using kept_axis = pointed_list<int64_t>;

public:
    using lists =
        point_lists<kept_axis, conditional<Rank == 1, no_axis, kept_axis>, pointed_list<Value, int64_t>>;
    using value_type = Value;
    using parts = type_list<>;
    using work = uint64_t;
    using scaled = uint64_t;

    interpolation_form form;

    solved_points() = default;

    template <class Lists>
    solved_points(const Lists& points, job_run<spare_cells<int64_t>, Space> room)
        : form(plan_points(points, survey_axis(points.first, 0), survey_axis(points.second, 1),
                           survey_values(points))),
          block_(moved(room.block)) {
        int64_t* next = room.memory.cells;
        const auto keep = [&](uint32_t count, const auto& item) {
            for (uint32_t i = 0; i != count; ++i) {
                *next++ = static_cast<int64_t>(item(i));
            }
            return next - count;
        };
        [&]<unsigned... Column>(numbers<Column...>) {
            ((columns_[Column] = keep(form.columns[Column].count,
                                      [&](uint32_t i) { return planned_cell<Column>(points, form, i); })),
             ...);
        }(typename counting<1 + 2 * Rank>::type{});
        const auto copy = [&](auto& kept, const auto& list) {
            kept = {keep(list.size(), [&](uint32_t i) { return list[i]; }), list.size()};
        };
        copy(given_.first, points.first);
        copy(given_.values, points.values);
        if constexpr (Rank == 2) {
            copy(given_.second, points.second);
        }
    }

    const lists& given() const { return given_; }
    uint32_t data_bytes() const { return form.bytes(); }

    template <unsigned Axis>
    point_range axis() const {
        return {{form.axes[Axis].low, form.axes[Axis].low + form.axes[Axis].span, form.axes[Axis].span}};
    }

    template <unsigned Column>
    int64_t read(unsigned place) const {
        return columns_[Column][place];
    }

private:
    typename Space::block block_{};
    const int64_t* columns_[column_count]{};
    lists given_{};
};

} // namespace detail

/// A subject for `solve`: a curve's inputs and values, as arrays or containers of integers.
template <class Inputs, class Values>
constexpr auto calibration(const Inputs& inputs, const Values& values)
    -> detail::given_points<detail::point_lists<decltype(detail::list_in(inputs)), detail::no_axis,
                                                decltype(detail::list_in(values))>> {
    return {{detail::list_in(inputs), {}, detail::list_in(values)}};
}

/// The same for a map. The values are in one list, with a row for each point of the first axis.
template <class First, class Second, class Values>
constexpr auto calibration(const First& first, const Second& second, const Values& values)
    -> detail::given_points<
        detail::point_lists<decltype(detail::list_in(first)), decltype(detail::list_in(second)),
                            decltype(detail::list_in(values))>> {
    return {{detail::list_in(first), detail::list_in(second), detail::list_in(values)}};
}

/// The run-time twin of `interpolate`. It lives in `buffer`; its `bytes()` are those that `write_c` stores.
template <
    class Lists, workspace Workspace,
    class Data = detail::solved_points<typename Lists::value_type, Lists::rank, detail::space_of<Workspace>>,
    class Domain =
        detail::conditional<Lists::rank == 1, detail::point_range, detail::unlisted_domain<int64_t, int64_t>>>
[[nodiscard]] result<detail::basic_table<Domain, detail::interpolation<Data>>>
solve(const detail::given_points<Lists>& points, Workspace&& buffer) {
    auto running = detail::driver_for(buffer);
    running.problem = points.problem();
    auto room = running.run(points.room());
    if (running.problem.refused()) {
        return running.problem.cause;
    }
    Data data(points.lists, detail::moved(room));
    Domain indices{};
    if constexpr (Lists::rank == 1) {
        indices = data.template axis<0>();
    }
    return {{indices, detail::moved(data)}};
}

/// A buffer that is enough for `solve`; 0 if it would refuse.
template <class Lists>
constexpr size_t workspace_bytes(const detail::given_points<Lists>& points) {
    return points.problem().refused() ? 0 : detail::buffer_size(detail::bytes_for(points.room()));
}

} // namespace foregone
