// A function or a recurrence over a rising range, taken to an end that is known only at run time.
#pragma once

#include <foregone/layout/plain.hpp>
#include <foregone/table/filling.hpp>
#include <foregone/table/lookup_table.hpp>

namespace foregone::detail {

template <auto Low>
struct open_bounds {
    static constexpr auto low = Low;
    static constexpr bool is_endless = false;
    using slot_number = uint32_t;

    decltype(Low) high = Low;
    uint32_t span = 0;
};

template <class Subject>
concept has_rising_range = has_rule<Subject> && !Subject::solved_domain::descends &&
                           integer<decltype(typename Subject::solved_domain{}.index_at(0))>;

/// The indices from `Skipped` after the subject's first up to n, or why it cannot go there.
template <has_rising_range Subject, uint32_t Skipped = 0, class Whole = typename Subject::solved_domain,
          class Index = decltype(Whole{}.index_at(0))>
struct reaching {
    using end = conditional<sizeof(Index) == 4, unqualified<decltype(Whole::low)>, Index>;
    using domain = range_domain<open_bounds<static_cast<end>(Whole{}.index_at(Skipped))>, Index>;
    using rule = decltype(declared<Subject>().rule());
    using before = typename rule::template first_arguments<Whole, typename Subject::value_type>;

    domain indices{};
    refusal problem{};

    constexpr explicit reaching(integer auto n, uint32_t most = most_solved_entries) {
        const auto high = static_cast<Index>(n);
        const uint64_t span = static_cast<uint64_t>(high) - static_cast<uint64_t>(domain::low);
        if (is_less(n, Whole::low)) {
            problem = {error::below_first, saturated(n), saturated(Whole::low)};
        } else if (!fits_in<Index>(n) || span >= most - Skipped) {
            problem = {error::past_limit, saturated(n), most};
        } else if (!parameters<typename rule::function, before, Index>::hold(high)) {
            problem = {error::narrow_parameter, saturated(n)};
        } else {
            indices = {{static_cast<end>(high), static_cast<uint32_t>(span)}};
        }
    }
};

/// The job that works out the subject's values over `indices` at run time.
template <has_rule Subject, class Domain, class Value = typename Subject::value_type>
constexpr auto filling_over(const Subject& subject, const Domain& indices) {
    using cell = conditional<same_as<typename Subject::layout_type, unpacked>, Value, cell_for<Value>>;
    const auto rule = subject.rule().template over<Domain>();
    return filling<Domain, unqualified<decltype(rule)>, Value, cell>(indices, rule);
}

} // namespace foregone::detail
