// Fits and proves formulas at run time. They share one type, so that the fitter is compiled once.
#pragma once

#include <foregone/approximate.hpp>

#include <cmath>
#include <functional>
#include <random>
#include <vector>

#define FORMULA(...)                                                                                         \
    test::any_formula {                                                                                      \
        [=](auto x) -> decltype(x) {                                                                         \
            using namespace either_library;                                                                  \
            return __VA_ARGS__;                                                                              \
        }                                                                                                    \
    }

/// Here a formula's unqualified calls find the C library for long double, and fg::math for intervals.
namespace either_library {
using namespace foregone::math;
using std::abs, std::acos, std::asin, std::atan, std::atan2, std::cbrt, std::ceil, std::cos, std::cosh,
    std::erf, std::exp, std::exp2, std::floor, std::hypot, std::log, std::log10, std::log2, std::pow,
    std::round, std::sin, std::sinh, std::sqrt, std::tan, std::tanh;
inline long double min(long double a, long double b) {
    return std::fmin(a, b);
}
inline long double max(long double a, long double b) {
    return std::fmax(a, b);
}
} // namespace either_library

namespace test {

struct any_formula {
    using point = foregone::math::detail::real<false>;
    using stretch = foregone::math::detail::real<true>;

    std::function<point(point)> at_point;
    std::function<stretch(stretch)> over_stretch;
    std::function<long double(long double)> exact;

    template <class Formula>
    any_formula(Formula given) : at_point(given), over_stretch(given), exact(given) {}

    point operator()(const point& x) const { return at_point(x); }
    stretch operator()(const stretch& x) const { return over_stretch(x); }
};

struct fitted {
    using memory = foregone::detail::flat_memory<uint64_t>;
    using shape_type = foregone::detail::polynomial_shape;

    any_formula formula;
    foregone::detail::formula_goal goal;
    std::vector<uint64_t> cells =
        std::vector<uint64_t>(size_t{shape_type::columns} * shape_type::most_segments);
    shape_type shape{};
    foregone::refusal problem{};
    double bound = 0;

    /// As approximate does, it tells the fit where each proof failed.
    fitted(any_formula given, int64_t first, int64_t last, uint64_t tolerance, bool monotonic = false)
        : formula(std::move(given)), goal{first, static_cast<uint32_t>(last - first), tolerance, monotonic} {
        for (foregone::detail::missed_slots missed;;
             missed = missed.with(static_cast<uint32_t>(problem.number - first))) {
            foregone::detail::formula_solver solver(formula, goal, missed);
            run(solver);
            shape = solver.shape();
            if ((problem = solver.problem()).refused()) {
                return;
            }
            const auto found = prove(formula);
            problem = {found.cause, found.index}, bound = found.worst;
            if (found.ok || missed.count == foregone::detail::missed_slots::most) {
                return;
            }
        }
    }

    foregone::detail::formula_report prove(const any_formula& against) {
        const memory all{cells.data()};
        foregone::detail::checker check(
            foregone::detail::formula_proof(against, goal,
                                            foregone::detail::polynomials_in<memory>{shape, &all}),
            false);
        run(check);
        return check.findings();
    }

    /// The worst error at every `step`-th input, or infinity if a value is out of range or out of order.
    long double worst_error(uint64_t step = 1) {
        const memory all{cells.data()};
        const foregone::detail::polynomials_in<memory> data{shape, &all};
        const int64_t way = data.read(goal.span) < data.read(0) ? -1 : 1;
        long double worst = 0;
        int64_t before = data.read(0);
        for (uint64_t slot = 0; slot <= goal.span; slot += step) {
            const int64_t got = data.read(static_cast<uint32_t>(slot));
            const long double off =
                std::fabs(got - formula.exact(goal.first_input + static_cast<int64_t>(slot)));
            const bool is_wrong = std::isnan(off) || got < shape.least || got > shape.most ||
                                  (goal.monotonic && (got - before) * way < 0) ||
                                  ((slot == 0 || slot == goal.span) && off > 0.5001L);
            worst = is_wrong ? HUGE_VALL : std::max(worst, off), before = got;
        }
        return worst;
    }

    uint64_t& cell(unsigned column, uint32_t segment) {
        return cells[column * shape_type::most_segments + segment];
    }

private:
    void run(auto& job) {
        for (memory all{cells.data()}; !job.done();) {
            job.advance(all, 100'000);
        }
    }
};

/// Waves, roots, logarithms, corners and steps of random size and place.
inline fitted random_fit(uint64_t seed, unsigned kind, uint32_t span) {
    std::mt19937_64 engine(seed);
    const auto between = [&](uint32_t low, uint32_t high) {
        return low + static_cast<uint32_t>(engine() % (high - low + 1));
    };
    const int64_t first = engine() % 2 == 0 ? 0 : int64_t{between(0, 200'000)} - 100'000;
    const double height = std::ldexp(between(1000, 2000), static_cast<int>(between(0, 10)) - 3);
    const double lift = (between(0, 2000) / 1000.0 - 1) * height, a = between(100, 900) / 1000.0;
    const uint32_t turns = between(1, 3);
    const double period = span + 1.0;
    const auto t = [=](auto x) { return (x - first) / span; };
    const any_formula formulas[] = {
        FORMULA(height * sin((x - first) * (2 * pi * turns / period))),
        FORMULA(lift + height * cos(9 * a * t(x) + a)),
        FORMULA(lift - height * pow(t(x), 3 * a)),
        FORMULA(height * log(x - first + 1) + lift),
        FORMULA(height * asin(2 * t(x) - 1)),
        FORMULA(lift + height * tanh(20 * (t(x) - a))),
        FORMULA(t(x) < a ? height * t(x) : height * a * exp(a - t(x))),
        FORMULA(height * abs(sin(5 * t(x) + a)) + lift),
    };
    const bool has_order = kind % 8 >= 2 && kind % 8 <= 5;
    return {formulas[kind % 8], first, first + span, 1U << (2 * between(0, 3)),
            has_order && kind / 8 % 2 == 1};
}

} // namespace test
