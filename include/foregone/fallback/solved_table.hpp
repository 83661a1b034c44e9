// A whole table solved at run time. It reads the solver's own memory, so it is not packed.
#pragma once

#include <foregone/fallback/run.hpp>
#include <foregone/layout/table.hpp>

namespace foregone {
namespace detail {

template <class Layout, game_rules Rules>
constexpr auto table_job(const Rules& rules, uint32_t last) {
    if constexpr (same_as<Layout, periodic>) {
        return root_of(rules).period_solver(last);
    } else {
        return rules.solver(last);
    }
}

/// Another column of a solved table, which must outlive it.
template <class Solved, class Reader>
class solved_column : public table_interface<solved_column<Solved, Reader>, typename Reader::value_type> {
public:
    explicit solved_column(const Solved& solved) : solved_(&solved) {}

    [[nodiscard]] uint32_t first() const { return solved_->first(); }
    [[nodiscard]] uint64_t last() const { return solved_->last(); }
    [[nodiscard]] uint64_t horizon() const { return last_listed(*solved_); }
    [[nodiscard]] uint64_t bytes() const { return 0; }

    template <integer Index>
    typename Reader::value_type operator[](Index n) const {
        const auto memory = solved_->memory();
        return Reader::read(
            solved_->rules(),
            solution_ref<typename Solved::job_type, decltype(memory)>{solved_->work(), memory},
            static_cast<uint64_t>(n));
    }

private:
    const Solved* solved_;
};

template <game_rules Rules, job Job, class Space>
class solved_table : public table_interface<solved_table<Rules, Job, Space>, typename Rules::value_type>,
                     public move_interface<solved_table<Rules, Job, Space>, Rules> {
    static constexpr bool endless = requires(const Job work) { work.period(); };

public:
    using job_type = Job;

    /// Solves with `start`, which covers first()..last.
    template <class Progress>
    static result<solved_table> make(const Rules& rules, uint32_t last, const Job& start, const Space& space,
                                     Progress& progress) {
        solved_table made;
        made.rules_ = rules;
        made.last_ = last;
        if (const refusal problem = made.solving_.run(start, space, progress); problem.refused()) {
            return problem.cause;
        }
        return made;
    }

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] uint32_t first() const { return rules_.first(); }
    [[nodiscard]] uint64_t last() const { return endless ? UINT64_MAX : last_; }
    [[nodiscard]] uint32_t horizon() const { return last_; }
    [[nodiscard]] uint64_t bytes() const { return bytes_for(work()); }
    [[nodiscard]] const Job& work() const { return solving_.work(); }
    [[nodiscard]] const flat_memory<typename Job::cell>& memory() const { return solving_.memory(); }

    template <integer Index>
    typename Rules::value_type operator[](Index n) const {
        return value_of(rules_, work(), memory(), static_cast<uint64_t>(n));
    }

    [[nodiscard]] uint32_t preperiod() const
        requires endless
    {
        return period_of(rules_, work().period()).preperiod;
    }

    [[nodiscard]] uint32_t period() const
        requires endless
    {
        return work().period().length;
    }

private:
    Rules rules_{};
    uint32_t last_ = 0;
    job_run<Job, Space> solving_;
};

template <class Layout, game_rules Rules, class Workspace>
using solved = solved_table<Rules, decltype(table_job<Layout>(Rules{}, 0)), space_of<Workspace>>;

} // namespace detail

/// The run-time twin of `table<rules, last, Layout>`: a `lookup_table` that lives in `buffer`, or owns its
/// memory if that is `allocating`. With `periodic` it proves a period within `last` and answers every n.
template <table_layout Layout = packed, detail::game_rules Rules, detail::integer Size, workspace Workspace,
          progress_callback Progress = detail::no_progress>
[[nodiscard]] result<detail::solved<Layout, Rules, Workspace>>
solve(const Rules& rules, Size last, Workspace&& buffer, Progress progress = {}) {
    if (const detail::refusal problem = detail::validate(rules, last, detail::stage::run_time_table);
        problem.refused()) {
        return problem.cause;
    }
    const auto size = static_cast<uint32_t>(last);
    return detail::solved<Layout, Rules, Workspace>::make(rules, size, detail::table_job<Layout>(rules, size),
                                                          detail::workspace_from(buffer), progress);
}

/// The buffer that `solve` needs; 0 if it would refuse, and SIZE_MAX if this target cannot address enough.
template <table_layout Layout = packed, detail::game_rules Rules, detail::integer Size>
constexpr size_t solve_bytes(const Rules& rules, Size last) {
    if (detail::validate(rules, last, detail::stage::run_time_table).refused()) {
        return 0;
    }
    return detail::buffer_size_for(detail::table_job<Layout>(rules, static_cast<uint32_t>(last)));
}

} // namespace foregone
