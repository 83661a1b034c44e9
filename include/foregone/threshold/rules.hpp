// Threshold search: a probe passes at or above a hidden level of 1..n and fails below it; all may fail.
#pragma once

#include <foregone/threshold/solver.hpp>
#include <foregone/threshold/unit_solver.hpp>

namespace foregone {
namespace threshold {

/// Values for `max_fails` and `max_probes`.
struct limits {
    uint32_t fails;
    uint32_t probes;
};

} // namespace threshold

namespace detail {

template <class Pass, class Fail>
struct threshold_search {
    static constexpr bool is_threshold = true;
    static constexpr bool runs_user_code = user_prices<Pass> || user_prices<Fail>;
    static constexpr bool unit_prices = same_as<Pass, unit_price>;

    Pass pass;
    Fail fail;
    int64_t count;
    int64_t fails = INT64_MAX;
    int64_t probes = INT64_MAX;
    bool mirrored = false;

    /// No probe follows this many failures.
    template <integer Limit>
    [[nodiscard]] constexpr threshold_search max_fails(Limit limit) const {
        return {pass, fail, count, shown(limit), probes, mirrored};
    }

    template <integer Limit>
    [[nodiscard]] constexpr threshold_search max_probes(Limit limit) const {
        return {pass, fail, count, fails, shown(limit), mirrored};
    }

    /// A probe passes at or below the hidden level.
    [[nodiscard]] constexpr threshold_search mirror() const {
        return {pass, fail, count, fails, probes, true};
    }

    /// Each is a list with one price for each level, a function of the level, or one price for all.
    template <class OnPass, class OnFail>
    [[nodiscard]] constexpr auto priced(const OnPass& on_pass, const OnFail& on_fail) const {
        return threshold_search<decltype(prices_from(on_pass)), decltype(prices_from(on_fail))>{
            prices_from(on_pass), prices_from(on_fail), count, fails, probes, mirrored};
    }

    /// Limits that allow a plan: `max_fails` as it is, but at least 1, and the fewest probes for that.
    [[nodiscard]] constexpr threshold::limits enough_by_probes() const {
        const uint32_t kept = larger<uint32_t>(fail_limit(), 1);
        const uint32_t least = fewest_probes_for(shape().count, kept);
        return {smaller(kept, least), least};
    }

    /// The other way: `max_probes` as it is, but at least what bisection takes, and the fewest failures.
    [[nodiscard]] constexpr threshold::limits enough_by_fails() const {
        const uint32_t kept =
            larger<uint32_t>(smaller(probe_limit(), shape().count), bit_width(shape().count));
        return {fewest_fails_for(shape().count, kept), kept};
    }

    [[nodiscard]] constexpr uint32_t fail_limit() const { return narrowed(fails); }
    [[nodiscard]] constexpr uint32_t probe_limit() const { return narrowed(probes); }

    static constexpr int64_t largest(stage when) {
        if (when == stage::compiled_table) {
            return unit_prices ? 10'000 : 1'000;
        }
        return unit_prices ? 1'000'000 : 10'000;
    }

    [[nodiscard]] constexpr refusal problem(stage when) const {
        if (count < 1 || count > largest(when)) {
            return {count < 1 ? error::below_first : error::past_limit, count, count < 1 ? 1 : largest(when)};
        }
        if (fails < 0 || probes < 0) {
            return {error::negative_limit, smaller(fails, probes)};
        }
        if (count_problem(pass, count).refused() || count_problem(fail, count).refused()) {
            return count_problem(pass, count).refused() ? count_problem(pass, count)
                                                        : count_problem(fail, count);
        }
        if (reach(fail_limit(), probe_limit(), shape().count + 1) <= shape().count) {
            return {error::no_plan, count};
        }
        if constexpr (unit_prices) {
            return {};
        } else {
            return costs(when).problem(when);
        }
    }

    [[nodiscard]] constexpr search_shape shape() const { return {1, narrowed(count), mirrored}; }

    [[nodiscard]] constexpr try_prices prices(uint32_t level) const {
        const auto on_pass = pass.at(level - 1, level);
        const auto on_fail = fail.at(level - 1, level);
        return mirrored ? try_prices::of(on_fail, on_pass) : try_prices::of(on_pass, on_fail);
    }

    [[nodiscard]] constexpr auto costs([[maybe_unused]] stage when) const {
        if constexpr (unit_prices) {
            return unit_threshold_solver(shape(), fail_limit());
        } else {
            return threshold_solver(shape(), fail_limit(), probe_limit(), when);
        }
    }

private:
    static constexpr uint32_t narrowed(int64_t number) {
        return static_cast<uint32_t>(smaller<int64_t>(larger<int64_t>(number, 0), unlimited));
    }
};

} // namespace detail

namespace threshold {

/// Levels 1..n, where every probe costs 1 unless `priced` says otherwise.
template <detail::integer Count>
constexpr detail::threshold_search<detail::unit_price, detail::unit_price> levels(Count n) {
    return {{}, {}, detail::shown(n)};
}

/// One level for each entry of the list `pass`.
template <class Pass, class Fail>
constexpr detail::search_rules auto priced(const Pass& pass, const Fail& fail) {
    return levels(detail::listed_count(detail::prices_from(pass))).priced(pass, fail);
}

} // namespace threshold
} // namespace foregone
