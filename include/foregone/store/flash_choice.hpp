// Chooses an arrangement and a layout while compiling: it sizes each candidate, builds the smallest, and
// checks every entry if they may differ from those given.
#pragma once

#include <foregone/layout/contest.hpp>
#include <foregone/store/arranged_data.hpp>
#include <foregone/store/compiled_store.hpp>
#include <foregone/store/error_survey.hpp>

namespace foregone::detail {

inline constexpr uint32_t most_planned_compiled = 262'144;

/// With `Data`, it reads the packed bytes by the lookup that the program will run.
template <class Task, layout_goal Goal, class Data = as_given>
struct survey_task {
    struct reading {
        constexpr auto operator()(uint32_t offset) const { return Data::read(offset); }
    };

    using after = Task;
    static constexpr error_survey<decltype(state_of<Task>::memory),
                                  conditional<same_as<Data, as_given>, as_given, reading>>
    job() {
        return {&finished<Task>::state.memory, array_of<Task>, Goal};
    }
};

template <class Task, layout_goal Goal>
constexpr auto can_be_planned() {
    if constexpr (constexpr uint32_t count = array_of<Task>.count; count > most_planned_compiled) {
        return require<refusal{error::too_much_to_compile, count, most_planned_compiled}>();
    } else {
        return succeeds<conditional<Goal.monotonic, survey_task<Task, Goal>, Task>>;
    }
}

template <contest Held, class Leader>
struct standing {
    static constexpr contest held = Held;
    using leader = Leader;
};

/// What `Layout` would add to `flash`; too much, if a sample rules it out.
template <class Source, class Layout, layout_goal Goal>
constexpr flash_tally flash_in(flash_tally flash) {
    if constexpr (plain_layout<Layout>) {
        return contest::flash_as<Layout>(array_of<Source>, flash);
    } else if constexpr (contest::rules_out<Layout>(&finished<Source>::state.memory, array_of<Source>,
                                                    Goal)) {
        return {.data = INT64_MAX};
    } else {
        weigh_plan<Layout>(flash, finished<planner_task<Source, Layout, Goal>>::state.work,
                           value_bits(array_of<Source>));
        return flash;
    }
}

/// Tries each layout on the values of `Task` in one `Order`. They are copied only if they must be.
template <class Task, layout_goal Goal, class Order, class Standing, class Next, class... Rest>
constexpr auto after_trying(type_list<Next, Rest...> /*left*/) {
    constexpr arrangement order = Order::value;
    constexpr bool is_copied =
        !order.changes_nothing() || (array_of<Task>.grouped && Standing::held.plain != UINT64_MAX);
    using source = conditional<is_copied, arranged_task<Task, Order>, Task>;
    constexpr layout_goal goal = Standing::held.goal_under(order, Goal);
    constexpr flash_tally flash = flash_in<source, Next, goal>(Standing::held.flash_for(order, Goal.target));
    constexpr contest held =
        Standing::held.with(flash, same_as<Next, unpacked> && order.changes_nothing(), Goal);
    using data = flash_data<source, Next, plain_layout<Next> ? layout_goal{} : goal>;
    using now = conditional<
        held.best == Standing::held.best, Standing,
        standing<held, conditional<order.changes_nothing(), data, arranged_data<Task, Order, data>>>>;
    if constexpr (sizeof...(Rest) == 0) {
        return now{};
    } else {
        return after_trying<Task, Goal, Order, now>(type_list<Rest...>{});
    }
}

template <class Task, class Choice, unsigned Which, class Standing>
constexpr auto smallest_data() {
    using search = structure_task<Task, Choice::goal, Choice::arranges>;
    using order = order_found<search, Which>;
    if constexpr (Which == most_arrangements) {
        return typename Standing::leader{};
    } else if constexpr (Standing::held.should_try(order::value, order_found<search, 0>::value)) {
        using now =
            decltype(after_trying<Task, Choice::goal, order, Standing>(typename Choice::candidates{}));
        return smallest_data<Task, Choice, Which + 1, now>();
    } else {
        return smallest_data<Task, Choice, Which + 1, Standing>();
    }
}

template <class Task, class Data>
struct with_exact_ends : Data {
    static constexpr exact_ends ends = exact_ends::of(finished<Task>::state.memory, array_of<Task>,
                                                      [](uint32_t offset) { return Data::read(offset); });

    FOREGONE_DETAIL_INLINE static constexpr auto read(integer auto offset, auto... along) {
        using number = decltype(Data::read(offset));
        constexpr exact_ends known = ends;
        return known.mends_first && offset == 0                         ? static_cast<number>(known.first)
               : known.mends_last && offset == array_of<Task>.count - 1 ? static_cast<number>(known.last)
                                                                        : Data::read(offset, along...);
    }

    static constexpr void weigh(flash_tally& flash) { Data::weigh(flash), ends.weigh(flash); }
};

template <class Task, layout_goal Goal, class Data>
struct approximate_data : Data {
    using survey = survey_task<Task, Goal, Data>;

    // As a template argument, the check is run before anything can use the data.
    static constexpr uint64_t max_error = result_of<survey, &decltype(survey::job())::max_error>;
    using checked = constant<max_error>;
};

/// After a compile error, the values are packed.
template <class Task, class Choice>
constexpr auto chosen_data() {
    if constexpr (!can_be_planned<Task, Choice::goal>()) {
        return flash_data<Task, packed>{};
    } else {
        using data = decltype(smallest_data<
                              Task, Choice, 0,
                              standing<contest::among<Choice>(array_of<Task>, Choice::goal.target), void>>());
        return conditional<Choice::goal.tolerance == 0, data,
                           approximate_data<Task, Choice::goal, with_exact_ends<Task, data>>>{};
    }
}

/// Only a layout that takes one pass is cheap enough to go without a limit.
template <class Task, class Layout, class Cell>
    requires(!same_as<Layout, packed> && !same_as<Layout, unpacked> && !record<Cell> &&
             !plans_in_one_pass<Layout>)
struct compiled_data<Task, Layout, Cell> : decltype(chosen_data<Task, choice_of<Layout>>()) {};

} // namespace foregone::detail
