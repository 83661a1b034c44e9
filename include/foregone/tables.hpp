// Tables of any function, over any domain, and properties to check them by. It needs no other library.
#pragma once

#include <foregone/base/compiler.hpp>

FOREGONE_DETAIL_BEGIN_HEADERS
#include <foregone/approximate.hpp>
#include <foregone/check/check_now.hpp>
#include <foregone/check/interpolation_proof.hpp>
#include <foregone/check/labels.hpp>
#include <foregone/check/properties.hpp>
#include <foregone/check/words.hpp>
#include <foregone/layouts.hpp>
#include <foregone/math.hpp>
#include <foregone/table/adopt.hpp>
#include <foregone/table/keys.hpp>
#include <foregone/table/points/interpolate.hpp>
#include <foregone/table/tabulate.hpp>
#include <foregone/table/text/dictionary.hpp>
#include <foregone/table/to_array.hpp>
#include <foregone/table/view.hpp>
#include <foregone/table/workspace_bytes.hpp>
FOREGONE_DETAIL_END_HEADERS
