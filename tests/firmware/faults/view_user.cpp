#include <foregone/foregone.hpp>

extern const foregone::view costs;

int main() {
    return costs[1000] == 6753 && !costs.at(1001).has_value() ? 0 : 1;
}
