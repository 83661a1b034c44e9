// Prints a digest of every function's results as constants. Fails if the results at run time differ.
#include "../digest.hpp"

#include <foregone/math.hpp>

namespace math = foregone::math;

static_assert(math::pow(10, 7) == 1e7 && math::pow(-3, 15) == -14'348'907 &&
              math::sqrt(4095L * 4095) == 4095);
static_assert(math::pow(2, 127) == 0x1p127 && math::pow(2, -149) == 0x1p-149 && math::exp(88.72) > 3e38);
static_assert(math::round(-100'000.5) == -100'001 && math::abs(-32'767) == 32'767);
static_assert(math::round(1'048'575.5) == 1'048'576 && math::log10(1000) == 3 && math::log2(1024) == 10);

constexpr uint32_t with_bits_of(uint32_t digest, auto... results) {
    struct words {
        uint32_t each[sizeof(double) / 4];
    };
    const words all[] = {__builtin_bit_cast(words, results)...};
    for (const words& result : all) {
        for (const uint32_t word : result.each) {
            digest = (digest << 5U) + digest + word;
        }
    }
    return digest;
}

constexpr uint32_t digest_of_results(int count) {
    uint32_t digest = 0;
    for (int n = 1; n <= count; ++n) {
        const double x = static_cast<double>(n) * 0.375;
        digest =
            with_bits_of(digest, math::sin(x * x), math::cos(-x), math::atan(x / 20), math::exp(80 - 2 * x),
                         math::log(x), math::sqrt(n), math::pow(x, 10 - x / 3), math::round(math::abs(9 - x)),
                         math::log2(x), math::log10(x), math::pow(x, n % 31 - 15), math::pi);
        if (n % 8 == 1) {
            digest = with_bits_of(digest, math::tan(x), math::asin(x / 75), math::acos(-x / 75),
                                  math::atan2(x, 30 - x), math::exp2(x), math::sinh(x / 9), math::cosh(x),
                                  math::tanh(x / 20), math::erf(x / 20), math::cbrt(x), math::hypot(x, 9),
                                  math::floor(x), math::ceil(x), math::min(x, 9));
        }
    }
    return digest;
}

int main() {
    constexpr uint32_t constant = digest_of_results(200);
    board::print(constant);
    return constant == digest_of_results(test::hidden_from_optimiser(200)) ? 0 : 1;
}
