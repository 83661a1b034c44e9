#pragma once

// clang-format off
#define FOREGONE_DETAIL_SEARCH_ERRORS(X)
// clang-format on
