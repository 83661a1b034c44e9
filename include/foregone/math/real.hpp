// What a formula's `auto` stands for: a real number that is known to lie in an interval.
#pragma once

#include <foregone/math/ball.hpp>

namespace foregone::math::detail {

/// What happened in one call of a formula.
struct trace {
    uint32_t flips = 0;  ///< bit k turns round the answer to the k-th doubt
    uint32_t doubts = 0; ///< comparisons that the intervals did not settle, and their centres did
    uint32_t path = 0;   ///< a hash of all the answers
    uint32_t work = 0;   ///< in statements

    constexpr bool answer(bool by_centres, bool sure) {
        const bool given =
            sure ? by_centres : by_centres != (doubts++ < 32 && (flips >> (doubts - 1) & 1U) != 0);
        path = 3 * path + (given ? 2U : 1U);
        return given;
    }
};

/// Intervals for the first two derivatives.
struct derivatives {
    ball slope{};
    ball curvature{};
};

struct no_derivatives {};

/// With `Stretch` it stands for a function's values over a stretch of inputs, and has their derivatives.
template <bool Stretch>
struct real : foregone::detail::conditional<Stretch, derivatives, no_derivatives> {
    ball value{};
    trace* log = nullptr;
    bool traced = false; ///< it was worked out from the input, and so has a log
    bool varies = false; ///< over the stretch; otherwise its derivatives are 0

    constexpr real() = default;
    constexpr real(number auto constant) : value(ball_of(constant)) {}
    constexpr explicit real(ball constant) : value(constant) {}

    template <class Number>
        requires(integer<Number> || foregone::detail::floating<Number>)
    constexpr explicit operator Number() const {
        static_assert(foregone::detail::never<Number>,
                      "foregone: a formula's auto is a real number, so it needs no cast; approximate rounds");
        return {};
    }

    /// g(this), which is `image`. `rates()` gives the derivatives of g, for the chain rule.
    constexpr real then(ball image, const auto& rates, uint32_t work = 400) const {
        real result = *this;
        result.value = image;
        if constexpr (Stretch) {
            if (varies) {
                const derivatives g = image.known() ? rates() : derivatives{unknown, unknown};
                result.slope = g.slope * this->slope;
                result.curvature = g.curvature * this->slope * this->slope + g.slope * this->curvature;
            }
        }
        return result.charge(result, work);
    }

    /// A constant that depends on which way the comparisons went.
    constexpr real level(ball height) const { return real(height).charge(*this, 20); }

    /// Whether this is below, at or above `other`, where each of those counts if its argument is true.
    constexpr bool lies(bool below, bool at, bool above, const real& other) const {
        const ball gap = value - other.value;
        const bool by_centres = gap.centre < 0 ? below : gap.centre > 0 ? above : at;
        const bool sure = gap.known() && (gap.radius == 0 || gap.low() > 0 || gap.high() < 0);
        return traced || other.traced ? (traced ? log : other.log)->answer(by_centres, sure) : by_centres;
    }

    friend constexpr real operator+(real a, const real& b) {
        a.value = a.value + b.value;
        if constexpr (Stretch) {
            if (b.varies) {
                a.slope = a.slope + b.slope, a.curvature = a.curvature + b.curvature;
            }
        }
        return a.varies = a.varies || b.varies, a.charge(b, 20);
    }

    friend constexpr real operator-(real a) {
        if constexpr (Stretch) {
            a.slope = -a.slope, a.curvature = -a.curvature;
        }
        return a.value = -a.value, a;
    }

    friend constexpr real operator*(const real& a, const real& b) {
        real result = a.varies ? a : b;
        if constexpr (Stretch) {
            if (a.varies && b.varies) {
                result.slope = a.slope * b.value + a.value * b.slope;
                result.curvature =
                    a.curvature * b.value + a.value * b.curvature + ball{2, 0} * a.slope * b.slope;
            } else if (result.varies) {
                const ball factor = a.varies ? b.value : a.value;
                result.slope = result.slope * factor, result.curvature = result.curvature * factor;
            }
        }
        return result.value = a.value * b.value, result.charge(a.varies ? b : a, 30);
    }

    friend constexpr real operator/(const real& a, const real& b) {
        const ball r = reciprocal(b.value);
        real quotient = a * b.then(r, [&] { return derivatives{-(r * r), ball{2, 0} * r * r * r}; }, 40);
        return quotient.value = a.value / b.value, quotient;
    }

    friend constexpr real operator+(const real& a) { return a; }
    friend constexpr real operator-(const real& a, const real& b) { return a + -b; }
    constexpr real& operator+=(const real& other) { return *this = *this + other; }
    constexpr real& operator-=(const real& other) { return *this = *this - other; }
    constexpr real& operator*=(const real& other) { return *this = *this * other; }
    constexpr real& operator/=(const real& other) { return *this = *this / other; }

    friend constexpr bool operator<(const real& a, const real& b) { return a.lies(true, false, false, b); }
    friend constexpr bool operator<=(const real& a, const real& b) { return a.lies(true, true, false, b); }
    friend constexpr bool operator==(const real& a, const real& b) { return a.lies(false, true, false, b); }
    friend constexpr bool operator>=(const real& a, const real& b) { return a.lies(false, true, true, b); }
    friend constexpr bool operator>(const real& a, const real& b) { return a.lies(false, false, true, b); }

private:
    /// Takes up the log of the other operand, and counts the work in it.
    constexpr const real& charge(const real& other, uint32_t work) {
        if (other.traced) {
            log = other.log, traced = true;
        }
        if (traced) {
            log->work += Stretch ? 4 * work : work;
        }
        return *this;
    }
};

template <class Formula>
concept real_formula = requires(const Formula formula, real<true> x) { real<true>(formula(x)); };

/// The formula for every x in `inputs`. Derivatives are by t, where x moves by `half_width` as t does by 1.
template <bool Stretch>
constexpr real<Stretch> enclose(const auto& formula, ball inputs, trace& log, ball half_width = {}) {
    real<Stretch> x(inputs);
    x.log = &log, x.traced = true;
    if constexpr (Stretch) {
        x.slope = half_width, x.varies = true;
    }
    return real<Stretch>(formula(x));
}

} // namespace foregone::math::detail
