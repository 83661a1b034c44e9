#include <foregone/foregone.hpp>

int main() {
    return foregone::with_fallback(foregone::guess::costs<10>, foregone::allocating)(100).value() == 400 ? 0
                                                                                                         : 1;
}
