// One lookup in the curve or map that POINTS lists, or with no POINTS the header alone.
#include <firmware/interpolate/points.hpp>
#include <foregone/tables.hpp>

#ifdef POINTS
using namespace calibrations;

int read(int x, int y) {
    return foregone::interpolate<POINTS>(INPUTS);
}
#endif
