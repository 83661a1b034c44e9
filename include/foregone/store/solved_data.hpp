// The values that a job leaves, stored in a layout at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/layout/plain.hpp>
#include <foregone/store/error_survey.hpp>
#include <foregone/store/packing.hpp>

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
struct solved_shape {
    shape_for<Layout> value;
};

template <>
struct solved_shape<packed> {};

template <table_layout Layout, class Space, class = typename choice_of<Layout>::candidates>
class solved_data;

template <table_layout Layout, class Space, class... Candidates>
class solved_data<Layout, Space, type_list<Candidates...>> : solved_shape<Candidates>... {
public:
    stored_values values;
    exact_ends ends;
    uint64_t max_error = 0;

    void store(const auto& source, auto& running, const auto&... scale) {
        if constexpr (constexpr layout_goal goal = choice_of<Layout>::goal;
                      goal.tolerance != 0 || goal.monotonic) {
            store_within(goal, source, running, scale...);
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
        // An exact layout gets no help, so that the survey would see its fault.
        if (goal.tolerance != 0 && !running.problem.refused()) {
            ends = exact_ends::of(source.memory, values, reading{this});
        }
        max_error =
            running.run(error_survey(&source.memory, values, goal, reading{this}), scale...).work.max_error();
    }

    /// Calls `use(layout, shape, arrays...)` for the layout that was chosen.
    auto visit(const auto& use) const { return visit_from<0, Candidates...>(use); }

    const char* layout_name() const {
        return visit([](auto layout, const auto&... /*rest*/) { return decltype(layout)::traits.name; });
    }

    uint64_t bytes() const {
        return visit([](auto, const auto&, const auto&... each) { return (each.format.bytes() + ...); });
    }

    /// The most cells that one lookup reads, by trying each.
    unsigned reads() const {
        unsigned most = 0;
        for (uint32_t offset = 0; offset != values.count; ++offset) {
            unsigned made = 0;
            visit([&](auto layout, const auto& shape, const auto&... each) {
                return read_in(layout, offset, shape, counted_words{each, &made}...);
            });
            most = larger(most, made);
        }
        return most;
    }

    uint64_t read(uint64_t offset) const {
        if constexpr ((!same_as<Candidates, packed> || ...)) {
            if (offset == 0 ? ends.mends_first : ends.mends_last && offset == values.count - 1) {
                return offset == 0 ? ends.first : ends.last;
            }
        }
        return visit([&](auto layout, const auto&... rest) { return read_in(layout, offset, rest...); });
    }

private:
    struct reading {
        const solved_data* data;
        uint64_t operator()(uint32_t offset) const { return data->read(offset); }
    };

    struct counted_words : packed_words {
        unsigned* made;
        uint64_t read(uint64_t index) const {
            return *made += format.width == 0 ? 0 : 1, packed_words::read(index);
        }
    };

    template <class Each>
    static uint64_t read_in(Each /*layout*/, uint64_t offset, [[maybe_unused]] const auto& shape,
                            const auto&... cells) {
        if constexpr (same_as<Each, packed>) {
            return (cells.read(offset), ...);
        } else {
            return Each::template read<uint64_t>(offset, shape, cells...);
        }
    }

    /// Sizes this candidate and the rest, and builds this one if it is still the smallest.
    template <unsigned Place, class Each, class... Rest>
    void store_smallest(layout_goal goal, const auto& source, auto& running, const auto&... scale) {
        const auto wins = [&](uint64_t bytes) {
            chosen_ = bytes < goal.bytes_to_beat ? Place : chosen_;
            goal.bytes_to_beat = smaller(bytes, goal.bytes_to_beat);
            if constexpr (sizeof...(Rest) != 0) {
                store_smallest<Place + 1, Rest...>(goal, source, running, scale...);
            }
            return chosen_ == Place && !running.problem.refused();
        };
        const auto pack = [&](const auto& memory, unsigned which, const stored_values& where) {
            const cell_format format = cell_format::fitting(where);
            auto words = running.run(packing(&memory, where, format), scale...);
            arrays_[which] = {words.memory.cells, format};
            blocks_[which] = moved(words.block);
        };
        const auto pack_all = [&](const auto& built) {
            for (unsigned which = 0; which != Each::traits.arrays; ++which) {
                pack(built.memory, which, built.work.array(which));
            }
        };
        if constexpr (same_as<Each, packed>) {
            if (wins(bytes_of(values))) {
                pack(source.memory, 0, values);
            }
        } else if (const auto plan = running.run(Each::planner(&source.memory, values, goal), scale...);
                   !running.problem.refused() && wins(planned_bytes<Each>(plan.work))) {
            solved_shape<Each>::value = plan.work.shape();
            if constexpr (same_as<shape_for<Each>, in_one_pass>) {
                pack_all(plan);
            } else {
                pack_all(running.run(plan.work.builder(&plan.memory), scale...));
            }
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
};

} // namespace foregone::detail
