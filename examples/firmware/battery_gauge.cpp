// A battery gauge: a curve gives the charge from the voltage, and a map the minutes left from the load and
// the temperature. Neither divides, uses floats or takes RAM.
// Targets: m0 m3 rv32 avr
#include "board/board.hpp"

#include <foregone/tables.hpp>

namespace fg = foregone;

// Made-up figures for a lithium cell. Put those of your cell's data sheet here.
constexpr int16_t millivolts[] = {3000, 3450, 3680, 3740, 3790, 3870, 4060, 4200};
constexpr uint8_t percent[] = {0, 5, 10, 20, 40, 60, 90, 100};

constexpr uint16_t milliamps[] = {50, 200, 1000};
constexpr int8_t celsius[] = {-20, 0, 25};
constexpr uint16_t minutes[3][3] = {{1700, 2150, 2400}, {380, 520, 590}, {55, 90, 112}};

constexpr auto charge = fg::interpolate<millivolts, percent>;
constexpr auto minutes_when_full = fg::interpolate<milliamps, celsius, minutes>;

// Every result is less than 1 from the lines between the points, and a lower voltage never seems fuller.
static_assert(fg::verified(charge) && fg::verified(minutes_when_full));
static_assert(fg::verified(charge, fg::non_decreasing));

int main() {
    // These stand for sensors. The charger's 4,350 mV is past the curve, and reads as its end.
    const volatile int16_t resting = 3830, charging = 4350, load = 600, outside = 0;

    const uint32_t left = charge(resting);
    const uint32_t full_minutes = minutes_when_full(load, outside);
    board::print(left);
    board::print("% of ");
    board::print(full_minutes);
    board::print(" minutes\n");
    return left == 50 && full_minutes == 305 && charge(charging) == 100 ? 0 : 1;
}
