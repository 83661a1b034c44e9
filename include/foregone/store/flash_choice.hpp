// Chooses a layout while compiling: it sizes each candidate, builds the smallest, and checks every entry if
// they may differ from those given.
#pragma once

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

/// `Goal` has the bytes of `Best`, the smallest so far.
template <class Task, layout_goal Goal, class Best, class Next, class... Rest>
constexpr auto smallest_data(type_list<Next, Rest...> /*left*/) {
    using next = flash_data<Task, Next, same_as<Next, packed> ? layout_goal{} : Goal>;
    constexpr uint64_t bytes = [] {
        if constexpr (same_as<Next, packed>) {
            return bytes_of(array_of<Task>);
        } else {
            return next::planned();
        }
    }();
    using best = conditional<(bytes < Goal.bytes_to_beat), next, Best>;
    if constexpr (sizeof...(Rest) == 0) {
        return best{};
    } else {
        constexpr layout_goal goal{Goal.tolerance, Goal.monotonic, smaller(bytes, Goal.bytes_to_beat)};
        return smallest_data<Task, goal, best>(type_list<Rest...>{});
    }
}

template <class Task, class Data>
struct with_exact_ends : Data {
    static constexpr exact_ends ends = exact_ends::of(finished<Task>::state.memory, array_of<Task>,
                                                      [](uint32_t offset) { return Data::read(offset); });

    FOREGONE_DETAIL_INLINE static constexpr auto read(integer auto offset) {
        using number = decltype(Data::read(offset));
        constexpr exact_ends known = ends;
        return known.mends_first && offset == 0                         ? static_cast<number>(known.first)
               : known.mends_last && offset == array_of<Task>.count - 1 ? static_cast<number>(known.last)
                                                                        : Data::read(offset);
    }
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
        using data = decltype(smallest_data<Task, Choice::goal, void>(typename Choice::candidates{}));
        return conditional<Choice::goal.tolerance == 0, data,
                           approximate_data<Task, Choice::goal, with_exact_ends<Task, data>>>{};
    }
}

/// Only a layout that takes one pass is cheap enough to go without a limit.
template <class Task, class Layout, class Cell>
    requires(!same_as<Layout, packed> && !same_as<Layout, unpacked> && !record<Cell> &&
             !requires { requires same_as<shape_for<Layout>, in_one_pass>; })
struct compiled_data<Task, Layout, Cell> : decltype(chosen_data<Task, choice_of<Layout>>()) {};

} // namespace foregone::detail
