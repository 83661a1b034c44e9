// For each subject, a lookup to measure, or one that reads all 64 bits.
#include "subjects.h"

#include <foregone/tables.hpp>

#include <layout_values.h>

namespace fg = foregone;

template <const auto& Values>
struct value_in {
    constexpr auto operator()(uint32_t n) const { return Values[n]; }
};

template <const auto& Values, class Layout, int64_t Tolerance>
FOREGONE_DETAIL_FLASH inline constexpr auto table =
    fg::tabulate<sizeof(Values) / sizeof(Values[0]) - 1,
                 fg::detail::conditional<Tolerance == 0, Layout, fg::within<Tolerance, Layout>>>(
        value_in<Values>{});

#define LOOKUP(name, values, layout, tolerance)                                                              \
    extern "C" decltype(value_in<values##_values>{}(0)) name(unsigned n) {                                   \
        return table<values##_values, fg::layout, tolerance>[n];                                             \
    }

#define READ(name, values, layout, tolerance)                                                                \
    extern "C" bool read_##name(unsigned n, int64_t* value) {                                                \
        const auto found = table<values##_values, fg::layout, tolerance>.at(n);                              \
        *value = found.value_or(0);                                                                          \
        return found.has_value();                                                                            \
    }

MEASURED_SUBJECTS(LOOKUP)
READ_SUBJECTS(READ)

extern "C" unsigned three_within_2(unsigned n) {
    return unsigned{table<sine_values, fg::smallest, 2>[n]} + table<dimmer_values, fg::smallest, 2>[n / 4] +
           table<volume_values, fg::smallest, 2>[n % 1'024];
}
