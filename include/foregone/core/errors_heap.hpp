#pragma once

// clang-format off
#define FOREGONE_DETAIL_HEAP_ERRORS(X)
// clang-format on
