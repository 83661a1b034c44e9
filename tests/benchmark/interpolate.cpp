// What a curve or a map adds to the time of compiling the header. tests/firmware/interpolate.sh measures the
// lookups.
#include "measure.hpp"

int main() {
    for (const char* compiler : benchmark::compilers) {
        const double alone = benchmark::compile(compiler, "interpolate", "-Os").seconds;
        std::printf("%s: the header alone takes %.2f s;", compiler, alone);
        for (const auto& [name, flags] : {std::pair{"11 points", "-DPOINTS=battery_x,battery_y -DINPUTS=x"},
                                          {"64 points", "-DPOINTS=thermistor_x,thermistor_y -DINPUTS=x"},
                                          {"16 by 16", "-DPOINTS=fuel_x,fuel_z,fuel_y -DINPUTS=x,y"}}) {
            const double ours =
                benchmark::compile(compiler, "interpolate", std::string("-Os ") + flags).seconds;
            std::printf(" %s %+.2f s;", name, ours - alone);
        }
        std::printf("\n");
    }
}
