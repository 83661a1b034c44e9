#include <foregone/foregone.hpp>

extern const foregone::view costs;
constinit const foregone::view costs = foregone::guess::costs<1000>;
