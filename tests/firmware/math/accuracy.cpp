// accuracy ROUNDS: the worst error of each function of built_apart.cpp. Fails if one is more than is stated.
#include "unit/math/accuracy.hpp"

#include <cstdio>
#include <cstdlib>

#ifndef REAL
#define REAL double
#endif

REAL apart_sin(REAL), apart_cos(REAL), apart_atan(REAL), apart_exp(REAL), apart_log(REAL), apart_log2(REAL);
REAL apart_log10(REAL), apart_sqrt(REAL), apart_pow(REAL, REAL), apart_atan2(REAL, REAL),
    apart_hypot(REAL, REAL);
REAL apart_tan(REAL), apart_asin(REAL), apart_acos(REAL), apart_exp2(REAL), apart_sinh(REAL),
    apart_cosh(REAL), apart_tanh(REAL), apart_erf(REAL), apart_cbrt(REAL);

int main(int count, char** words) {
    const test::functions<REAL> ours{apart_sin,  apart_cos,  apart_atan, apart_exp,   apart_log,
                                     apart_sqrt, apart_pow,  apart_log2, apart_log10, apart_tan,
                                     apart_asin, apart_acos, apart_exp2, apart_sinh,  apart_cosh,
                                     apart_tanh, apart_erf,  apart_cbrt, apart_atan2, apart_hypot};
    bool right = test::wrong_whole_powers(ours) == 0;
    std::printf("whole powers %s", right ? "exact" : "WRONG");
    for (const test::accuracy& each : test::measure_accuracy(ours, count > 1 ? std::atoi(words[1]) : 0)) {
        std::printf(", %s %.3f", each.name, each.worst);
        right = right && each.worst > 0.49 && each.worst <= each.stated;
    }
    std::puts(" ulp");
    return right ? 0 : 1;
}
