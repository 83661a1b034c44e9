// The values that a job leaves, stored in a layout at run time.
#pragma once

#include <foregone/engine/run_time.hpp>
#include <foregone/layout/contest.hpp>
#include <foregone/layout/structure.hpp>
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
        const uint64_t sign = format.has_sign ? uint64_t{1} << (format.width - 1) : 0;
        return format.bias + ((bits & low_bits(format.width)) ^ sign) - sign;
    }
};

template <class Layout>
struct solved_shape {
    shape_for<Layout> value;
};

template <plain_layout Layout>
struct solved_shape<Layout> {};

template <table_layout Layout, class Space, class = typename choice_of<Layout>::candidates>
class solved_data;

template <table_layout Layout, class Space, class... Candidates>
class solved_data<Layout, Space, type_list<Candidates...>> : solved_shape<Candidates>... {
public:
    stored_values values;
    stored_values inner_values; ///< once they are arranged
    arrangement order;
    exact_ends ends;
    uint64_t max_error = 0;

    /// With `Surveys` it then reads every value back, as a goal with an error or an order needs.
    template <bool Surveys = choice_of<Layout>::goal.tolerance != 0 || choice_of<Layout>::goal.monotonic>
    void store(const stored_values& given, const auto& memory, const layout_goal& goal, auto& running,
               const auto&... scale) {
        values = inner_values = given;
        order = arrangement::none(given.count);
        if constexpr (sizeof...(Candidates) == 1) {
            lay_out<Surveys>(memory, goal, running, scale...);
        } else {
            // With one kind of memory and of driver, a program compiles each candidate once.
            const auto copy = running.run(arranging(&memory, values, order), scale...);
            const auto report = [&](work_done so_far) { return running.goes_on(so_far, scale...); };
            driver<Space, any_progress> inner{running.space, any_progress::to(report), running.problem};
            values.offset = 0, values.grouped = false;
            lay_out<Surveys>(copy.memory, goal, inner);
            running.space = inner.space, running.problem = inner.problem;
        }
    }

    /// Calls `use(layout, shape, arrays...)` for the layout that was chosen.
    auto visit(const auto& use) const { return visit_from<0, Candidates...>(use); }

    const char* layout_name() const {
        return visit([](auto layout, const auto&... /*rest*/) { return decltype(layout)::traits.name; });
    }

    uint64_t bytes() const {
        return visit([](auto, const auto&, const auto&... each) { return (each.format.bytes() + ...); });
    }

    void weigh(flash_tally& flash) const {
        order.weigh(flash, value_bits(values)), ends.weigh(flash);
        visit([&]<class Each>(Each, [[maybe_unused]] const auto& shape, const auto&... each) {
            (each.format.weigh(flash, !plain_layout<Each>), ...);
            if constexpr (!plain_layout<Each>) {
                weigh_reader<Each>(flash, shape.value, value_bits(inner_values));
            }
        });
    }

    /// The most cells that one lookup reads, by trying each.
    unsigned reads() const {
        unsigned most = 0;
        for (uint32_t offset = 0; offset != inner_values.count; ++offset) {
            unsigned made = 0;
            visit([&](auto layout, const auto& shape, const auto&... each) {
                return read_in(layout, offset, shape, counted_words{each, &made}...);
            });
            most = larger(most, made);
        }
        return most;
    }

    uint64_t read(uint64_t offset) const {
        const auto stored = [&](uint64_t place) {
            return visit([&](auto layout, const auto&... rest) { return read_in(layout, place, rest...); });
        };
        if constexpr ((!plain_layout<Candidates> || ...)) {
            if (offset == 0 ? ends.mends_first : ends.mends_last && offset == values.count - 1) {
                return offset == 0 ? ends.first : ends.last;
            }
        }
        if constexpr (choice_of<Layout>::arranges) {
            if (!order.changes_nothing()) {
                return read_arranged<uint64_t>(order_in{order}, stored, static_cast<uint32_t>(offset));
            }
        }
        return stored(offset);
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
        if constexpr (plain_layout<Each>) {
            return (cells.read(offset), ...);
        } else {
            return Each::template read<uint64_t>(offset, shape, cells...);
        }
    }

    template <bool Surveys>
    void lay_out(const auto& memory, const layout_goal& goal, auto& running, const auto&... scale) {
        if constexpr (Surveys) {
            if (goal.monotonic) {
                running.run(error_survey(&memory, values, goal, as_given{}), scale...);
            }
        }
        if constexpr (sizeof...(Candidates) == 1) {
            build<Candidates...>(memory, goal, running, scale...);
        } else if (!running.problem.refused()) {
            choose(memory, goal, running);
        }
        if constexpr (Surveys) {
            // An exact layout gets no help, so that the survey would see its fault.
            if (goal.tolerance != 0 && !running.problem.refused()) {
                ends = exact_ends::of(memory, values, reading{this});
            }
            max_error =
                running.run(error_survey(&memory, values, goal, reading{this}), scale...).work.max_error();
        }
    }

    using any_driver = driver<Space, any_progress>;

    /// Sizes each candidate in each order, then plans the best again and builds it. A copy of a driver gives
    /// its memory back.
    void choose(const flat_memory<uint64_t>& memory, const layout_goal& goal, any_driver& running) {
        using choice = choice_of<Layout>;
        const auto search = running.run(structure_search(&memory, values, goal, choice::arranges)).work;
        contest held = contest::among<choice>(values, goal.target);
        layout_goal winning = goal;
        for (unsigned which = 0; which != most_arrangements; ++which) {
            if (const arrangement tried = search.found(which); held.should_try(tried, search.found(0))) {
                any_driver scratch = running;
                const auto copy = scratch.run(arranging(&memory, values, tried));
                unsigned place = 0;
                const auto enter = [&]<class Each>(Each /*layout*/) {
                    const layout_goal asked = held.goal_under(tried, goal);
                    const flash_tally flash = flash_in<Each>(copy.memory, copy.work.stored(), asked,
                                                             held.flash_for(tried, goal.target), scratch);
                    const contest now =
                        held.with(flash, same_as<Each, unpacked> && tried.changes_nothing(), goal);
                    if (now.best != held.best) {
                        held = now, order = tried, winning = asked, chosen_ = place;
                    }
                    ++place;
                };
                ((scratch.problem.refused() ? void() : enter(Candidates{})), ...);
                running.problem = scratch.problem;
            }
        }
        const auto copy = running.run(arranging(&memory, values, order));
        inner_values = copy.work.stored();
        unsigned place = 0;
        ((place++ == chosen_ && !running.problem.refused() ? build<Candidates>(copy.memory, winning, running)
                                                           : void()),
         ...);
    }

    template <class Each>
    static flash_tally flash_in([[maybe_unused]] const flat_memory<uint64_t>& memory,
                                const stored_values& given, [[maybe_unused]] const layout_goal& goal,
                                flash_tally flash, [[maybe_unused]] any_driver& running) {
        if constexpr (plain_layout<Each>) {
            return contest::flash_as<Each>(given, flash);
        } else {
            if (!contest::rules_out<Each>(&memory, given, goal)) {
                any_driver scratch = running;
                const auto plan = scratch.run(Each::planner(&memory, given, goal));
                if (!(running.problem = scratch.problem).refused()) {
                    return weigh_plan<Each>(flash, plan.work, value_bits(given)), flash;
                }
            }
            return {.data = INT64_MAX};
        }
    }

    template <class Each>
    void build(const auto& memory, [[maybe_unused]] const layout_goal& goal, auto& running,
               const auto&... scale) {
        const auto pack = [&](const auto& cells, unsigned which, const stored_values& where) {
            const cell_format format = cell_format::fitting(where);
            auto words = running.run(packing(&cells, where, format), scale...);
            arrays_[which] = {words.memory.cells, format};
            blocks_[which] = moved(words.block);
        };
        [[maybe_unused]] const auto pack_all = [&](const auto& built) {
            for (unsigned which = 0; which != Each::traits.arrays; ++which) {
                pack(built.memory, which, built.work.array(which));
            }
        };
        if constexpr (plain_layout<Each>) {
            pack(memory, 0, same_as<Each, packed> ? inner_values : as_plain_array(inner_values));
        } else if (const auto plan = running.run(Each::planner(&memory, inner_values, goal), scale...);
                   !running.problem.refused()) {
            solved_shape<Each>::value = plan.work.shape();
            if constexpr (plans_in_one_pass<Each>) {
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
