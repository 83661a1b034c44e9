#pragma once

// clang-format off
#define FOREGONE_DETAIL_GAME_ERRORS(X)
// clang-format on
