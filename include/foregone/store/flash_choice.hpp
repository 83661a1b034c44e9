// Stores values while compiling, in a layout that plans or chooses: it sizes each candidate, builds the
// smallest, and checks every entry if they may differ from those given.
#pragma once

#include <foregone/store/error_survey.hpp>
#include <foregone/store/flash_data.hpp>

namespace foregone::detail {

inline constexpr uint32_t most_planned_compiled = 262'144;

/// The values of `Task`, and what `Asked` wants done with them.
template <class Task, class Asked>
struct storage_request {
    using source = Task;

    static constexpr layout_goal goal(uint64_t bytes_to_beat = UINT64_MAX) {
        return {Asked::traits.tolerance, Asked::traits.monotonic, bytes_to_beat};
    }

    template <class Read>
    static constexpr auto survey(Read read, uint32_t cost) {
        return error_survey(&finished<Task>::state.memory, array_of<Task>, goal(), read, cost);
    }
};

template <class Request>
struct order_task {
    using after = typename Request::source;
    static constexpr auto job() { return Request::survey(as_given{}, 0); }
};

template <class Request>
constexpr auto can_be_planned() {
    constexpr uint32_t count = array_of<typename Request::source>.count;
    if constexpr (count > most_planned_compiled) {
        return require<refusal{error::too_much_to_compile, count, most_planned_compiled}>();
    } else {
        return succeeds<
            conditional<Request::goal().monotonic, order_task<Request>, typename Request::source>>;
    }
}

template <class Request, class Layout, uint64_t BytesToBeat>
struct planner_task {
    using after = typename Request::source;
    static constexpr auto job() {
        return Layout::planner(&finished<after>::state.memory, array_of<after>, Request::goal(BytesToBeat));
    }
};

template <unsigned Bits>
using signed_with = conditional<Bits <= 8, int8_t,
                                conditional<Bits <= 16, int16_t, conditional<Bits <= 32, int32_t, int64_t>>>;

/// Cells that fit one register are quicker to read from a constant than from flash.
template <class Cells>
struct immediate_cells {
    using cell_type = typename Cells::cell_type;

    static constexpr auto bits =
        static_cast<unsigned>(Cells::image.template bits_from<Cells::count * Cells::width>(0));

    static constexpr uint32_t size() { return Cells::count; }

    FOREGONE_DETAIL_INLINE static constexpr auto read(integer auto at) {
        constexpr auto mask = static_cast<unsigned>(low_bits(Cells::width));
        constexpr auto bias = static_cast<cell_type>(Cells::format.bias);
        return static_cast<cell_type>(
            static_cast<cell_type>(bits >> static_cast<unsigned>(at) * Cells::width & mask) + bias);
    }
};

template <class Cells>
using quickest_cells =
    conditional<Cells::width != 0 && uint64_t{Cells::count} * Cells::width <= 8 * sizeof(unsigned),
                immediate_cells<Cells>, Cells>;

/// Like `flash_data`, for the arrays that follow from a plan.
template <class Plan, class Layout, class = typename counting<Layout::traits.arrays>::type>
struct planned_data;

template <class Plan, class Layout, unsigned... Which>
struct planned_data<Plan, Layout, numbers<Which...>> {
    using given = flash_data<typename Plan::after, packed>;

    struct shape {
        static constexpr typename Layout::shape_type value = finished<Plan>::state.work.shape();
    };

    static constexpr uint32_t bytes = (flash_cells<Plan, Layout, Which>::bytes + ...);

    /// The narrowest types that hold the values, so that a small target does no more work than they need.
    static constexpr unsigned bits = value_bits(given::values);
    using number = conditional<bits <= 16, unsigned, unsigned_with<bits>>;
    using read_type = conditional<given::values.negative, signed_with<bits>, unsigned_with<bits>>;

    FOREGONE_DETAIL_INLINE static constexpr read_type read(integer auto offset) {
        return long_read(static_cast<typename given::offset_type>(offset));
    }

    static constexpr read_type long_read(typename given::offset_type offset) {
        return static_cast<read_type>(Layout::template read<number>(
            offset, shape{}, quickest_cells<flash_cells<Plan, Layout, Which>>{}...));
    }

    static constexpr auto visit(const auto& use) {
        return use(Layout{}, shape{}, flash_cells<Plan, Layout, Which>{}...);
    }
};

/// A layout that has been sized and not built.
template <class Request, class Layout, uint64_t BytesToBeat>
struct candidate {
    using source = typename Request::source;
    using plan = planner_task<Request, Layout, BytesToBeat>;
    using first_task = conditional<Layout::traits.plans, plan,
                                   conditional<Layout::traits.builds, build_task<source, Layout>, source>>;
    using layout = Layout;
    using data = conditional<Layout::traits.plans, planned_data<plan, Layout>, flash_data<source, Layout>>;

    static constexpr uint64_t bytes() { return bytes_after<Layout>(finished<first_task>::state.work); }
};

template <class Request, class Best, class Next, class... Rest>
constexpr auto smallest_candidate(Best /*so_far*/, type_list<Next, Rest...> /*left*/) {
    using next = candidate<Request, Next, Best::bytes()>;
    return smallest_candidate<Request>(conditional<(next::bytes() < Best::bytes()), next, Best>{},
                                       type_list<Rest...>{});
}

template <class Request, class Best>
constexpr Best smallest_candidate(Best best, type_list<> /*left*/) {
    return best;
}

/// After a compile error, the values are packed.
template <class Request, class First, class... Rest>
constexpr auto chosen_candidate(type_list<First, Rest...> /*all*/) {
    if constexpr (can_be_planned<Request>()) {
        return smallest_candidate<Request>(candidate<Request, First, UINT64_MAX>{}, type_list<Rest...>{});
    } else {
        return candidate<Request, packed, UINT64_MAX>{};
    }
}

/// Reads the packed bytes with the lookup that the program will run.
template <class Request, class Chosen>
struct error_task {
    struct reading {
        constexpr auto operator()(uint32_t offset) const { return Chosen::data::read(offset); }
    };

    using after = typename Request::source;
    static constexpr auto job() { return Request::survey(reading{}, Chosen::layout::traits.read_cost); }
};

template <class Request, class Chosen>
constexpr uint64_t checked_error() {
    if constexpr (Chosen::layout::traits.plans && Request::goal().tolerance != 0) {
        using task = error_task<Request, Chosen>;
        return result_of<task, &decltype(task::job())::max_error>;
    }
    return 0;
}

template <class Task, class Layout, unsigned... Which>
    requires(Layout::traits.plans || Layout::traits.chooses)
struct flash_data<Task, Layout, numbers<Which...>> {
    using request = storage_request<Task, Layout>;
    using chosen = decltype(chosen_candidate<request>(typename candidates_of<Layout>::type{}));
    using offset_type = typename flash_data<Task, packed>::offset_type;

    // As a template argument, the check is run before anything can use the data.
    static constexpr uint64_t max_error = checked_error<request, chosen>();
    using checked = constant<max_error>;

    static constexpr uint32_t bytes = chosen::data::bytes;
    static constexpr stored_values values = array_of<Task>;
    static constexpr const char* layout_name = chosen::layout::traits.name;

    FOREGONE_DETAIL_INLINE static constexpr auto read(integer auto offset) {
        return chosen::data::read(offset);
    }

    /// Calls `use(layout, shape, arrays...)` for the layout that was chosen.
    static constexpr auto visit(const auto& use) { return chosen::data::visit(use); }
};

} // namespace foregone::detail
