// Threshold search: a probe passes at or above a hidden level of 1..n and fails below it; all may fail.
#pragma once

#include <foregone/games/search/weights.hpp>

namespace foregone {
namespace threshold {

/// Values for `max_fails` and `max_probes`.
struct limits {
    uint32_t fails;
    uint32_t probes;
};

} // namespace threshold

namespace detail {

/// How many candidates a search can tell apart: the sum of C(probes, i) for i up to `fails`, or `enough` if
/// that is less. It takes at most log2(enough) turns, as the sum at least doubles with each.
constexpr uint32_t reach(uint32_t fails, uint32_t probes, uint32_t enough) {
    uint64_t sum = 1;
    uint64_t term = 1;
    for (uint32_t i = 0; i < fails && i < probes && sum < enough; ++i) {
        term = term * (probes - i) / (i + 1);
        sum += term;
    }
    return sum < enough ? static_cast<uint32_t>(sum) : enough;
}

constexpr uint32_t fewest_probes_for(uint32_t levels, uint32_t fails) {
    return first_at_least(uint32_t{1}, levels, levels + 1,
                          [&](uint32_t probes) { return reach(fails, probes, levels + 1); });
}

template <class Pass, class Fail, class Weighting = weighting<>>
struct threshold_search {
    static constexpr bool is_threshold = true;
    static constexpr bool runs_user_code =
        user_prices<Pass> || user_prices<Fail> || Weighting::runs_user_code;
    static constexpr bool counts_probes =
        same_as<Pass, unit_price> && !Weighting::is_least_mean; ///< it needs no table

    Pass pass;
    Fail fail;
    int64_t count;
    int64_t fails = INT64_MAX;
    int64_t probes = INT64_MAX;
    bool mirrored = false;
    Weighting weighed{};

    /// No probe follows this many failures.
    [[nodiscard]] constexpr threshold_search max_fails(integer_argument auto limit) const {
        return {pass, fail, count, saturated(limit), probes, mirrored, weighed};
    }

    [[nodiscard]] constexpr threshold_search max_probes(integer_argument auto limit) const {
        return {pass, fail, count, fails, saturated(limit), mirrored, weighed};
    }

    /// A probe passes at or below the hidden level.
    [[nodiscard]] constexpr threshold_search mirror() const {
        return {pass, fail, count, fails, probes, true, weighed};
    }

    /// Each is a list with one price for each level, a function of the level, or one price for all.
    template <class OnPass, class OnFail>
    [[nodiscard]] constexpr auto priced(OnPass&& on_pass, OnFail&& on_fail) const {
        return with_sources(prices_from(static_cast<OnPass&&>(on_pass)),
                            prices_from(static_cast<OnFail&&>(on_fail)));
    }

    template <class OnPass, class OnFail>
    constexpr threshold_search<OnPass, OnFail, Weighting> with_sources(OnPass on_pass, OnFail on_fail) const {
        return {moved(on_pass), moved(on_fail), count, fails, probes, mirrored, weighed};
    }

    /// The plan has the least mean cost, in place of the least worst.
    [[nodiscard]] constexpr auto least_mean() const { return with_weighting(weighed.minimised()); }

    /// How likely each level is, in any of the forms that prices take, and that no level passes.
    template <class Weights, integer_argument None = int>
    [[nodiscard]] constexpr auto weights(Weights&& given, None none = 0) const {
        return with_weighting(Weighting::replaced_by(static_cast<Weights&&>(given), saturated(none)));
    }

    template <class Other>
    constexpr threshold_search<Pass, Fail, Other> with_weighting(Other other) const {
        return {pass, fail, count, fails, probes, mirrored, moved(other)};
    }

    /// Limits that allow a plan: `max_fails` as it is, but at least 1, and the fewest probes for that.
    [[nodiscard]] constexpr threshold::limits enough_by_probes() const {
        const uint32_t kept = larger<uint32_t>(limits().fails, 1);
        const uint32_t least = fewest_probes_for(shape().count, kept);
        return {smaller(kept, least), least};
    }

    /// The other way: `max_probes` as it is, but at least what bisection takes, and the fewest failures.
    [[nodiscard]] constexpr threshold::limits enough_by_fails() const {
        const uint32_t levels = shape().count;
        const uint32_t kept = larger<uint32_t>(smaller(limits().probes, levels), bit_width(levels));
        const auto reach_with = [&](uint32_t allowed) { return reach(allowed, kept, levels + 1); };
        return {first_at_least(uint32_t{1}, levels, levels + 1, reach_with), kept};
    }

    constexpr search_limits limits() const { return {narrowed(fails), narrowed(probes)}; }

    static constexpr int64_t largest(stage when) {
        const bool compiled = when == stage::compiled_table;
        return counts_probes ? (compiled ? 10'000 : 1'000'000) : (compiled ? 1'000 : 10'000);
    }

    constexpr refusal problem(stage when) const {
        if (count < 1 || count > largest(when)) {
            return {count < 1 ? error::below_first : error::past_limit, count, count < 1 ? 1 : largest(when)};
        }
        if (fails < 0 || probes < 0) {
            return {error::negative_limit, smaller(fails, probes)};
        }
        const bool possible = reach(limits().fails, limits().probes, shape().count + 1) > shape().count;
        return either(
            either(source_problem(pass, count, count), source_problem(fail, count, count)),
            either(weighed.problem(count, count), {possible ? error::none : error::no_plan, count}));
    }

    [[nodiscard]] constexpr search_shape shape() const { return {1, narrowed(count), mirrored}; }

    [[nodiscard]] constexpr try_prices prices(uint32_t level) const {
        const auto on_pass = price_at(pass, level - 1, level);
        const auto on_fail = price_at(fail, level - 1, level);
        return mirrored ? prices_of(on_fail, on_pass) : prices_of(on_pass, on_fail);
    }

private:
    static constexpr uint32_t narrowed(int64_t number) {
        return static_cast<uint32_t>(smaller<int64_t>(larger<int64_t>(number, 0), unlimited));
    }
};

} // namespace detail

namespace threshold {

/// Levels 1..n, where every probe costs 1 unless `priced` says otherwise.
template <detail::integer_argument Count>
constexpr detail::threshold_search<detail::unit_price, detail::unit_price> levels(Count n) {
    return {{}, {}, detail::saturated(n)};
}

/// One level for each entry of the list `pass`.
template <class Pass, class Fail>
constexpr detail::priced_search auto priced(Pass&& pass, Fail&& fail) {
    auto source = detail::prices_from(static_cast<Pass&&>(pass));
    const auto search = levels(detail::listed_count(source));
    return search.with_sources(detail::moved(source), detail::prices_from(static_cast<Fail&&>(fail)));
}

} // namespace threshold
} // namespace foregone
