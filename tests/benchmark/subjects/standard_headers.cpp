#include <array>
#include <cstdint>
