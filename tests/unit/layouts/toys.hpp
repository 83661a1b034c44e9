// A layout that the library has never heard of.
#pragma once

#include <foregone/io.hpp>

#include <cstdint>

namespace toy {

using foregone::detail::layout_traits;
using foregone::detail::stored_values;

/// Leaves the last offset of each run of equal values, and from cell `count` on their values.
template <class Source>
struct run_search : foregone::detail::in_one_pass {
    using cell = std::uint64_t;
    static constexpr foregone::detail::job_traits traits{};

    const Source* source;
    stored_values input;
    std::uint32_t next = 0;
    std::uint32_t found = 0;

    [[nodiscard]] constexpr std::uint64_t cells() const { return std::uint64_t{2} * input.count; }
    [[nodiscard]] constexpr bool done() const { return next == input.count; }
    [[nodiscard]] constexpr foregone::detail::work_done progress() const { return {next, input.count}; }

    [[nodiscard]] constexpr stored_values array(unsigned which) const {
        return which == 0 ? stored_values{0, found, input.count - 1}
                          : stored_values{input.count, found, input.highest, input.lowest, input.negative};
    }

    constexpr void advance(auto& memory, std::uint32_t budget) {
        for (std::uint32_t left = budget / 100 + 1; left != 0 && !done(); --left, ++next) {
            if (next + 1 == input.count || input.at(*source, next) != input.at(*source, next + 1)) {
                memory.set(found, next);
                memory.set(input.count + found++, input.at(*source, next));
            }
        }
    }
};

struct runs {
    static constexpr layout_traits traits{.arrays = 2, .read_cost = 2'000};

    template <class Source>
    static constexpr run_search<Source> planner(const Source* memory, const stored_values& values,
                                                const foregone::detail::layout_goal& /*goal*/) {
        return {{}, memory, values};
    }

    template <class Number>
    static constexpr Number read(auto offset, const auto& /*shape*/, const auto& ends, const auto& values) {
        std::uint32_t run = 0;
        while (ends.read(run) < offset) {
            ++run;
        }
        return static_cast<Number>(values.read(run));
    }
};

} // namespace toy

template <>
struct foregone::detail::c_text<toy::runs> {
    static constexpr const char* arrays[] = {"_end", "_value"};
    static constexpr const char* reader = R"(
static inline @type@ @name@_cell(@index@ i) {
    unsigned run = 0;
    while (@name@_end_cell(run) < i) ++run;
    return (@type@)@name@_value_cell(run);
}
)";
};
