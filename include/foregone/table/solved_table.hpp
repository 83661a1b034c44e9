// A whole table solved at run time, and stored in the same layouts as a static one.
#pragma once

#include <foregone/base/result.hpp>
#include <foregone/engine/run_time.hpp>
#include <foregone/layout/packed.hpp>
#include <foregone/table/cells.hpp>
#include <foregone/table/lookup_table.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone {
namespace detail {

/// The values that a job leaves, stored in a layout at run time.
template <table_layout Layout, class Space>
class solved_data {
public:
    stored_values values;
    packed_words arrays[Layout::traits.arrays];

    template <job Job>
    refusal store(const job_run<Job, Space>& source, Space& space, progress_callback auto&& progress) {
        values = source.work().stored();
        if constexpr (Layout::traits.builds) {
            const auto memory = source.memory();
            job_run<decltype(Layout::builder(&memory, values)), Space> building;
            const refusal problem = building.run(Layout::builder(&memory, values), space, progress);
            return problem.refused() ? problem : pack(building, space, progress);
        } else {
            return pack(source, space, progress);
        }
    }

    /// The most that `store` takes after `source`, which has not run. Packing never makes numbers larger.
    template <job Job>
    static constexpr uint64_t most_bytes(const Job& source) {
        const stored_values shape = source.stored();
        uint64_t bytes = shape.grouped ? shape.count / 8 : uint64_t{shape.count} * sizeof(typename Job::cell);
        if constexpr (Layout::traits.builds) {
            const flat_memory<typename Job::cell> memory;
            bytes = 2 * bytes_for(Layout::builder(&memory, shape));
        }
        return bytes + 32 * Layout::traits.arrays;
    }

    [[nodiscard]] uint64_t bytes() const {
        uint64_t total = 0;
        for (const packed_words& each : arrays) {
            total += each.format.bytes();
        }
        return total;
    }

    template <unsigned... Which>
    [[nodiscard]] uint64_t read(uint64_t offset, numbers<Which...> /*arrays*/) const {
        return Layout::template read<uint64_t>(offset, arrays[Which]...);
    }

private:
    template <job Job>
    refusal pack(const job_run<Job, Space>& source, Space& space, auto& progress) {
        const auto memory = source.memory();
        refusal problem;
        for (unsigned which = 0; which != Layout::traits.arrays && !problem.refused(); ++which) {
            const stored_values where = Layout::array(source.work(), which);
            const cell_format format = cell_format::fitting(where, Layout::traits.whole_bytes);
            job_run<packing<decltype(source.memory())>, Space> words;
            problem = words.run({&memory, where, format}, space, progress);
            arrays[which] = {words.memory().cells, format};
            blocks_[which] = moved(words.block);
        }
        return problem;
    }

    typename Space::block blocks_[Layout::traits.arrays];
};

template <table_rules Rules, table_layout Layout, class Space>
class solved_table : public table_interface<solved_table<Rules, Layout, Space>, typename Rules::value_type>,
                     public members_from<solved_table<Rules, Layout, Space>, Rules> {
    static constexpr bool endless = Layout::traits.endless;

public:
    using layout_type = Layout;

    static result<solved_table> solve(const Rules& rules, uint32_t last, Space space,
                                      progress_callback auto& progress) {
        solved_table made;
        made.rules_ = rules;
        made.last_ = last;
        job_run<decltype(table_solver<endless>(rules, last)), Space> solving;
        refusal problem = solving.run(table_solver<endless>(rules, last), space, progress);
        if (problem.refused()) {
            return problem.cause;
        }
        // Storing can be cancelled too, and the progress stays where solving left it.
        const auto resting = [&, end = solving.work().progress()](uint64_t, uint64_t) {
            return progress(end.done, end.total);
        };
        if constexpr (needs_reading<Rules, endless>) {
            const auto memory = solving.memory();
            job_run<decltype(reading<endless>(rules, last, solving.work(), memory)), Space> values;
            problem = values.run(reading<endless>(rules, last, solving.work(), memory), space, resting);
            problem = problem.refused() ? problem : made.data_.store(values, space, resting);
        } else {
            problem = made.data_.store(solving, space, resting);
        }
        return problem.refused() ? result<solved_table>(problem.cause) : result<solved_table>(moved(made));
    }

    static constexpr uint64_t most_bytes(const Rules& rules, uint32_t last) {
        const auto solver = table_solver<endless>(rules, last);
        if constexpr (needs_reading<Rules, endless>) {
            const flat_memory<typename decltype(solver)::cell> memory;
            const auto values = reading<endless>(rules, last, solver, memory);
            return bytes_for(solver) + bytes_for(values) + decltype(data_)::most_bytes(values);
        } else {
            return bytes_for(solver) + decltype(data_)::most_bytes(solver);
        }
    }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] uint32_t first() const { return rules_.first(); }
    [[nodiscard]] uint64_t last() const { return endless ? UINT64_MAX : last_; }
    [[nodiscard]] uint32_t horizon() const { return last_; }
    [[nodiscard]] uint64_t bytes() const { return data_.bytes(); }
    [[nodiscard]] uint32_t preperiod() const
        requires endless
    {
        return data_.values.preperiod;
    }
    [[nodiscard]] uint32_t period() const
        requires endless
    {
        return data_.values.count - preperiod();
    }

    typename Rules::value_type operator[](integer_argument auto n) const {
        return static_cast<typename Rules::value_type>(
            data_.read(static_cast<uint64_t>(n) - first(), typename counting<Layout::traits.arrays>::type{}));
    }

private:
    Rules rules_{};
    uint32_t last_ = 0;
    solved_data<Layout, Space> data_;
};

template <class Layout, class Rules>
concept layout_for = table_layout<Layout> && table_rules<Rules> && suits_layout<Rules, Layout>();

} // namespace detail

/// Why `solve<Layout>` would refuse these rules or this size, with the numbers.
template <table_layout Layout, detail::table_rules Rules>
constexpr refusal diagnose(const Rules& rules, detail::integer auto last) {
    return detail::validate(rules, last, detail::stage::run_time_table);
}

/// The run-time twin of `table<rules, last, Layout>`: a `lookup_table` that lives in `buffer`, or owns its
/// memory if that is `allocating`.
template <class Layout = packed, class Rules, detail::integer Size, workspace Workspace,
          progress_callback Progress = detail::no_progress>
    requires detail::layout_for<Layout, Rules>
[[nodiscard]] result<detail::solved_table<Rules, Layout, detail::space_of<Workspace>>>
solve(const Rules& rules, Size last, Workspace&& buffer, Progress progress = {}) {
    if (const refusal problem = diagnose<Layout>(rules, last); problem.refused()) {
        return problem.cause;
    }
    return detail::solved_table<Rules, Layout, detail::space_of<Workspace>>::solve(
        rules, static_cast<uint32_t>(last), detail::workspace_from(buffer), progress);
}

/// A buffer that is enough for `solve<Layout>`; 0 if it would refuse.
template <class Layout, class Rules, detail::integer Size>
    requires detail::layout_for<Layout, Rules>
constexpr size_t workspace_bytes(const Rules& rules, Size last) {
    using solved = detail::solved_table<Rules, Layout, detail::buffer_workspace>;
    return diagnose<Layout>(rules, last).refused()
               ? 0
               : detail::buffer_size(solved::most_bytes(rules, static_cast<uint32_t>(last)));
}

template <table_layout Layout = packed, detail::table_rules Rules>
constexpr size_t solve_bytes(const Rules& rules, detail::integer_argument auto last) {
    return workspace_bytes<Layout>(rules, last);
}

FOREGONE_DETAIL_USAGE(solve, "(rules, n, workspace), (search, workspace) or (game, workspace), then perhaps "
                             "progress(done, total); a workspace is a named buffer, a span or allocating")

} // namespace foregone
