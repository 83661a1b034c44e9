// Domains that have too many inputs to list: they give no slots, so their stores take the indices themselves.
#pragma once

#include <foregone/domain/domain.hpp>

namespace foregone::detail {

template <class... Index>
struct unlisted_domain {
    using indices = type_list<Index...>;
    using index_type = conditional<sizeof...(Index) == 1, uint64_t, coordinates<sizeof...(Index)>>;
    using parts = type_list<>;
    using run_steps = steps<>;
    static constexpr uint32_t cost = 32;
    static constexpr bool clamps = true;
    static constexpr bool is_unlisted = true;

    template <class Asker = void>
    static constexpr auto count() {
        static_assert(never<Asker>,
                      "foregone: a float axis, or a map of over 100,000,000 inputs, has too many "
                      "to visit; tabulate it over the inputs that you need");
        return uint32_t{1};
    }

    static constexpr bool walk(uint64_t /*from*/, auto&& visit) { return count<decltype(visit)>() == 0; }
};

/// The floats from `Bounds::low` to `Bounds::high`. A NaN is below them.
template <class Bounds, floating Real>
struct real_range : Bounds, unlisted_domain<Real> {
    using bounds = Bounds;

    /// A double is compared before it is narrowed. A NaN is told by its bits, as -ffast-math ignores it.
    template <class Given, class Wide = conditional<same_as<Given, double>, double, Real>>
    FOREGONE_DETAIL_INLINE static constexpr error why_missing(Given index) {
        using bits = unsigned_with<8 * sizeof(Wide)>;
        const auto given = static_cast<Wide>(index);
        const bool is_nan =
            FOREGONE_DETAIL_BIT_CAST(bits, given) << 1U > ~bits{0} << (sizeof(Wide) == 4 ? 24U : 53U);
        return is_nan || given < static_cast<Wide>(Bounds::low) ? error::below_first
               : given > static_cast<Wide>(Bounds::high)        ? error::past_last
                                                                : error::none;
    }

    FOREGONE_DETAIL_INLINE static constexpr Real nearest(auto index) {
        const error side = why_missing(index);
        return side == error::none        ? static_cast<Real>(index)
               : side == error::past_last ? Real{Bounds::high}
                                          : Real{Bounds::low};
    }
};

} // namespace foregone::detail
