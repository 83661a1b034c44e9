// Prints the two-dimensional table of the cubic method for n = 4: the cost of each range low..high.
#include <foregone/reference.hpp>

#include <cstdio>

namespace fg = foregone;

constexpr int n = 4;
static_assert(fg::reference::cost_between<n>(1, n).value() == fg::guess::costs<n>[n]);

int main() {
    std::printf("low\\high");
    for (int high = 1; high <= n; ++high) {
        std::printf("%4d", high);
    }
    for (int low = 1; low <= n; ++low) {
        std::printf("\n%8d", low);
        for (int high = 1; high <= n; ++high) {
            const fg::result<uint32_t> cost = fg::reference::cost_between<n>(low, high);
            cost.has_value() ? std::printf("%4u", cost.value()) : std::printf("%4s", ".");
        }
    }
    std::printf("\n");
}
