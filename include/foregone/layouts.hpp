// The layouts that compress a table. It needs no other library.
#pragma once

#include <foregone/layout/packed.hpp>
#include <foregone/layout/pieces.hpp>
