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

/// A packed array at run time.
struct packed_words {
    const uint64_t* words = nullptr;
    cell_format format;

    uint32_t size() const { return format.count; }

    uint64_t read(uint64_t index) const {
        const uint64_t* const at = words + index * format.width / 64;
        const uint64_t shift = index * format.width % 64;
        const uint64_t bits = format.width == 0 ? 0 : at[0] >> shift | at[1] << 1U << (63 - shift);
        return format.bias + (bits & low_bits(format.width));
    }
};

/// The values that a job leaves, stored in a layout at run time.
template <table_layout Layout, class Space>
struct solved_data {
    stored_values values;
    packed_words arrays[Layout::traits.arrays];
    typename Space::block blocks[Layout::traits.arrays];

    void store(const auto& source, auto& running, const auto&... scale) {
        const auto pack = [&](const auto& built) {
            for (unsigned which = 0; which != Layout::traits.arrays; ++which) {
                const stored_values where = Layout::array(built.work, which);
                const cell_format format = cell_format::fitting(where, Layout::traits.whole_bytes);
                auto words = running.run(packing(&built.memory, where, format), scale...);
                arrays[which] = {words.memory.cells, format};
                blocks[which] = moved(words.block);
            }
        };
        values = source.work.stored();
        if constexpr (Layout::traits.builds) {
            pack(running.run(Layout::builder(&source.memory, values), scale...));
        } else {
            pack(source);
        }
    }

    /// The most that `source`, which has not run, and `store` take. Packing never makes numbers larger.
    template <job Job>
    static constexpr uint64_t most_bytes(const Job& source) {
        const stored_values shape = source.stored();
        uint64_t bytes = shape.grouped ? shape.count / 8 : uint64_t{shape.count} * sizeof(typename Job::cell);
        if constexpr (Layout::traits.builds) {
            const flat_memory<typename Job::cell> memory;
            bytes = 2 * bytes_for(Layout::builder(&memory, shape));
        }
        return bytes_for(source) + bytes + 32 * Layout::traits.arrays;
    }
};

template <table_rules Rules, table_layout Layout, class Space, bool Endless = Layout::traits.endless>
class solved_table : public table_interface<solved_table<Rules, Layout, Space>, typename Rules::value_type>,
                     public members_from<solved_table<Rules, Layout, Space>, Rules> {
public:
    using layout_type = Layout;

    solved_table() = default;
    solved_table(const Rules& rules, uint32_t last, auto& running) : rules_(rules), last_(last) {
        const auto solved = running.run(table_solver<Endless>(rules, last));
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
            return bytes_for(solver) +
                   decltype(data_)::most_bytes(reading<Endless>(rules, last, solver, memory));
        } else {
            return decltype(data_)::most_bytes(solver);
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

    uint64_t bytes() const {
        return with_arrays([](const auto&... arrays) { return (arrays.format.bytes() + ...); }, each_array{});
    }

    typename Rules::value_type operator[](integer_argument auto n) const {
        const uint64_t offset = static_cast<uint64_t>(n) - first();
        const auto read = [&](auto&... arrays) { return Layout::template read<uint64_t>(offset, arrays...); };
        return static_cast<typename Rules::value_type>(with_arrays(read, each_array{}));
    }

private:
    using each_array = typename counting<Layout::traits.arrays>::type;

    template <unsigned... Which>
    uint64_t with_arrays(const auto& use, numbers<Which...> /*each*/) const {
        return use(data_.arrays[Which]...);
    }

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

template <table_layout Layout = packed, detail::table_rules Rules>
constexpr size_t solve_bytes(const Rules& rules, detail::integer_argument auto last) {
    return workspace_bytes<Layout>(rules, last);
}

FOREGONE_DETAIL_USAGE(solve, "(rules, n, workspace), (search, workspace) or (game, workspace), then perhaps "
                             "progress(done, total); a workspace is a named buffer, a span or allocating")

} // namespace foregone
