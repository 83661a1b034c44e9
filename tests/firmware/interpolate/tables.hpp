// A table for each subject.
#pragma once

#include "points.hpp"
#include "subjects.h"

#include <foregone/tables.hpp>

namespace calibrations {

#define DEFINE(name, ...)                                                                                    \
    FOREGONE_DETAIL_FLASH inline constexpr auto name = foregone::interpolate<__VA_ARGS__>;
INTEGER_SUBJECTS(DEFINE, DEFINE)
FLOAT_SUBJECTS(DEFINE, DEFINE)
#undef DEFINE

} // namespace calibrations
