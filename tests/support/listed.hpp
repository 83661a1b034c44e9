// The first values of a function, to store at run time.
#pragma once

#include <cstdint>
#include <vector>

namespace test {

std::vector<std::int64_t> listed(std::uint32_t count, auto function) {
    std::vector<std::int64_t> values(count);
    for (std::uint32_t n = 0; n != count; ++n) {
        values[n] = function(n);
    }
    return values;
}

} // namespace test
