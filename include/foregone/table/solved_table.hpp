// A whole table solved at run time, and stored in the same layouts as a static one.
#pragma once

#include <foregone/base/result.hpp>
#include <foregone/layout/packed.hpp>
#include <foregone/store/solved_data.hpp>
#include <foregone/table/lookup_table.hpp>
#include <foregone/table/solvers.hpp>

namespace foregone {
namespace detail {

/// store/solved_native.hpp defines it.
template <class Value, class Space>
struct solved_native;

template <class Layout, class Value, class Space>
using solved_data_for = conditional<Layout::traits.native || record<Value>, solved_native<Value, Space>,
                                    solved_data<Layout, Space>>;

/// What every run-time table says of its `Data`.
template <class Data, class Layout>
class solved_members {
public:
    using layout_type = Layout;

    const Data& stored_data() const { return data_; }
    uint64_t bytes() const { return data_.bytes(); }
    const char* layout_name() const { return data_.layout_name(); }
    uint64_t max_error() const { return data_.max_error(); }

    auto data() const
        requires(Layout::traits.native)
    {
        return data_.address();
    }

protected:
    Data data_;
};

template <table_rules Rules, table_layout Layout, class Space, bool Endless = Layout::traits.endless>
class solved_table : public table_interface<
                         solved_table<Rules, Layout, Space>, typename Rules::value_type,
                         solved_members<solved_data_for<Layout, typename Rules::value_type, Space>, Layout>>,
                     public members_from<solved_table<Rules, Layout, Space>, Rules> {
    using stored = solved_data_for<Layout, typename Rules::value_type, Space>;
    using solved_members<stored, Layout>::data_;

public:
    solved_table() = default;
    solved_table(const Rules& rules, uint32_t last, auto& running) : rules_(rules), last_(last) {
        auto solved = running.run(table_solver<Endless>(rules, last));
        const auto resting = [&](work_done) { return solved.work.progress(); };
        if constexpr (needs_reading<Rules, Layout>) {
            data_.store(running.run(reading<Endless>(rules, last, solved.work, solved.memory), resting),
                        running, resting);
        } else {
            data_.store(solved, running, resting);
        }
    }

    static constexpr uint64_t most_bytes(const Rules& rules, uint32_t last) {
        const auto solver = table_solver<Endless>(rules, last);
        if constexpr (needs_reading<Rules, Layout>) {
            const flat_memory<typename decltype(solver)::cell> memory;
            return bytes_for(solver) + stored::most_bytes(reading<Endless>(rules, last, solver, memory));
        } else {
            return stored::most_bytes(solver);
        }
    }

    const Rules& rules() const { return rules_; }
    uint32_t first() const { return rules_.first(); }
    uint64_t last() const { return Endless ? UINT64_MAX : last_; }
    uint32_t horizon() const { return last_; }
    uint32_t preperiod() const
        requires Endless
    {
        return data_.values.preperiod;
    }
    uint32_t period() const
        requires Endless
    {
        return data_.values.count - preperiod();
    }

    typename Rules::value_type operator[](integer_argument auto n) const {
        return static_cast<typename Rules::value_type>(data_.read(static_cast<uint64_t>(n) - first()));
    }

private:
    Rules rules_{};
    uint32_t last_ = 0;
};

template <class Layout, class Rules>
concept layout_for = table_layout<Layout> && table_rules<Rules> && suits_layout<Rules, Layout>();

} // namespace detail

/// Why `solve<Layout>` would refuse these rules or this size, with the numbers.
template <table_layout Layout, detail::table_rules Rules>
constexpr refusal diagnose(const Rules& rules, detail::integer auto last) {
    return detail::validate(rules, last, detail::stage::run_time_table);
}

/// The run-time twin of `table<rules, last, Layout>`: a `lookup_table` that lives in `buffer`.
template <class Layout = packed, class Rules, detail::integer Size, workspace Workspace>
    requires detail::layout_for<Layout, Rules>
[[nodiscard]] result<detail::solved_table<Rules, Layout, detail::space_of<Workspace>>>
solve(const Rules& rules, Size last, Workspace&& buffer, progress_callback auto... progress) {
    if (const refusal problem = diagnose<Layout>(rules, last); problem.refused()) {
        return problem.cause;
    }
    auto running = detail::driver_for(buffer, progress...);
    return {{rules, static_cast<uint32_t>(last), running}, running.problem.cause};
}

/// A buffer that is enough for `solve<Layout>`; 0 if it would refuse.
template <class Layout, class Rules, detail::integer Size>
    requires detail::layout_for<Layout, Rules>
constexpr size_t workspace_bytes(const Rules& rules, Size last) {
    using solved = detail::solved_table<Rules, Layout, detail::buffer_workspace>;
    const bool refused = diagnose<Layout>(rules, last).refused();
    return refused ? 0 : detail::buffer_size(solved::most_bytes(rules, static_cast<uint32_t>(last)));
}

FOREGONE_DETAIL_USAGE(solve, "(rules, n, workspace), (search, workspace) or (game, workspace), then perhaps "
                             "progress(done, total); a workspace is a named buffer, a span or allocating")

} // namespace foregone
