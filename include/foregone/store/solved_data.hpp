// The values that a job leaves, stored in a layout at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/store/error_survey.hpp>

namespace foregone::detail {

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

template <class Layout>
struct solved_shape {};

template <class Layout>
    requires(Layout::traits.plans)
struct solved_shape<Layout> {
    typename Layout::shape_type value;
};

/// A layout that does not choose is its own one candidate.
template <table_layout Layout, class Space, class = typename candidates_of<Layout>::type>
class solved_data;

template <table_layout Layout, class Space, class... Candidates>
class solved_data<Layout, Space, type_list<Candidates...>> : solved_shape<Candidates>... {
public:
    stored_values values;

    void store(const auto& source, auto& running, const auto&... scale) {
        if constexpr (Layout::traits.tolerance != 0 || Layout::traits.monotonic) {
            store_within({Layout::traits.tolerance, Layout::traits.monotonic}, source, running, scale...);
        } else {
            values = source.work.stored();
            store_smallest<0, Candidates...>({}, source, running, scale...);
        }
    }

    /// Then it reads every value back, to find the worst error.
    void store_within(const layout_goal& goal, const auto& source, auto& running, const auto&... scale) {
        values = source.work.stored();
        if (goal.monotonic) {
            running.run(error_survey(&source.memory, values, goal, as_given{}), scale...);
        }
        store_smallest<0, Candidates...>(goal, source, running, scale...);
        const error_survey survey(&source.memory, values, goal, reading{this}, Layout::traits.read_cost);
        max_error_ = running.run(survey, scale...).work.max_error();
    }

    /// The most that `source`, which has not run, and `store` take.
    template <job Job>
    static constexpr uint64_t most_bytes(const Job& source) {
        return bytes_for(source) + (most_bytes_in<Candidates, typename Job::cell>(source.stored()) + ...);
    }

    /// Calls `use(layout, shape, arrays...)` for the layout that was chosen.
    auto visit(const auto& use) const { return visit_from<0, Candidates...>(use); }

    const char* layout_name() const {
        return visit([](auto layout, const auto&... /*rest*/) { return decltype(layout)::traits.name; });
    }

    uint64_t max_error() const { return max_error_; }

    uint64_t bytes() const {
        return visit([](auto, const auto&, const auto&... each) { return (each.format.bytes() + ...); });
    }

    /// The most cells that one lookup reads.
    unsigned reads() const {
        return visit([&](auto layout, const auto&, const auto&... each) {
            constexpr unsigned after_search = decltype(layout)::traits.reads_after_search;
            const unsigned arrays = ((each.format.width == 0 ? 0U : 1U) + ...);
            return after_search == 0 || arrays == 0 ? arrays
                                                    : bit_width(arrays_[0].size() - 1) + after_search;
        });
    }

    uint64_t read(uint64_t offset) const {
        return visit([&]<class Chosen>(Chosen, const auto& shape, const auto&... each) -> uint64_t {
            if constexpr (Chosen::traits.plans) {
                return Chosen::template read<uint64_t>(offset, shape, each...);
            } else {
                return Chosen::template read<uint64_t>(offset, each...);
            }
        });
    }

private:
    struct reading {
        const solved_data* data;
        uint64_t operator()(uint32_t offset) const { return data->read(offset); }
    };

    /// Packing never makes numbers larger.
    template <class Each, class Cell>
    static constexpr uint64_t most_bytes_in(const stored_values& shape) {
        const flat_memory<Cell> memory;
        uint64_t bytes = shape.grouped ? shape.count / 8 : uint64_t{shape.count} * sizeof(Cell);
        if constexpr (Each::traits.plans) {
            bytes = bytes_for(Each::planner(&memory, shape, {})) + 16 * most_built(shape.count);
        } else if constexpr (Each::traits.builds) {
            bytes = 2 * bytes_for(Each::builder(&memory, shape));
        }
        return bytes + 32 * Each::traits.arrays;
    }

    /// Sizes this candidate and the rest, and builds this one if it is still the smallest.
    template <unsigned Place, class Each, class... Rest>
    void store_smallest(layout_goal goal, const auto& source, auto& running, const auto&... scale) {
        const auto wins = [&]([[maybe_unused]] const auto& first_job) {
            if constexpr (sizeof...(Candidates) > 1) {
                if (running.problem.refused()) {
                    return false;
                }
                const uint64_t bytes = bytes_after<Each>(first_job.work);
                chosen_ = bytes < goal.bytes_to_beat ? Place : chosen_;
                goal.bytes_to_beat = smaller(bytes, goal.bytes_to_beat);
            }
            if constexpr (sizeof...(Rest) != 0) {
                store_smallest<Place + 1, Rest...>(goal, source, running, scale...);
            }
            return chosen_ == Place && !running.problem.refused();
        };
        if constexpr (Each::traits.plans) {
            const error size = values.count > most_planned ? error::past_limit : error::none;
            running.problem = either(running.problem, {size, values.count, most_planned});
            if (const auto plan = running.run(Each::planner(&source.memory, values, goal), scale...);
                wins(plan)) {
                solved_shape<Each>::value = plan.work.shape();
                pack<Each>(running.run(Each::builder(&plan.memory, &plan.work), scale...), running, scale...);
            }
        } else if constexpr (Each::traits.builds) {
            if (const auto built = running.run(Each::builder(&source.memory, values), scale...);
                wins(built)) {
                pack<Each>(built, running, scale...);
            }
        } else if (wins(source)) {
            pack<Each>(source, running, scale...);
        }
    }

    template <class Each>
    void pack(const auto& built, auto& running, const auto&... scale) {
        for (unsigned which = 0; which != Each::traits.arrays; ++which) {
            const stored_values where = Each::array(built.work, which);
            const cell_format format = cell_format::fitting(where, Each::traits.whole_bytes);
            auto words = running.run(packing(&built.memory, where, format), scale...);
            arrays_[which] = {words.memory.cells, format};
            blocks_[which] = moved(words.block);
        }
    }

    template <unsigned Place, class Each, class... Rest>
    auto visit_from(const auto& use) const {
        if constexpr (sizeof...(Rest) != 0) {
            if (chosen_ != Place) {
                return visit_from<Place + 1, Rest...>(use);
            }
        }
        return [&]<unsigned... Which>(numbers<Which...>) {
            return use(Each{}, static_cast<const solved_shape<Each>&>(*this), arrays_[Which]...);
        }(typename counting<Each::traits.arrays>::type{});
    }

    static constexpr unsigned most_arrays = [] {
        unsigned most = 0;
        return ((most = larger(most, Candidates::traits.arrays)), ...);
    }();

    packed_words arrays_[most_arrays];
    typename Space::block blocks_[most_arrays];
    unsigned chosen_ = 0;
    uint64_t max_error_ = 0;
};

} // namespace foregone::detail
