// narrow_accuracy ROUNDS: the worst error of each function of narrow.cpp. Fails if one is more than is
// stated.
#include "unit/math/accuracy.hpp"

#include <cstdio>
#include <cstdlib>

float narrow_sin(float), narrow_cos(float), narrow_atan(float), narrow_exp(float), narrow_log(float);
float narrow_sqrt(float), narrow_pow(float, float);

int main(int count, char** words) {
    const test::functions<float> ours{narrow_sin, narrow_cos,  narrow_atan, narrow_exp,
                                      narrow_log, narrow_sqrt, narrow_pow};
    bool right = true;
    for (const test::accuracy& each : test::measure_accuracy(ours, count > 1 ? std::atoi(words[1]) : 0)) {
        std::printf("%s with a 32-bit double: within %.2f ulp\n", each.name, each.worst);
        right = right && each.worst > 0.49 && each.worst <= each.stated;
    }
    return right ? 0 : 1;
}
