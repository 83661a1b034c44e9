#include <foregone/hana.hpp>

constexpr foregone::catalogue tables{foregone::named<"costs">(foregone::guess::costs<10>)};

int main() {
    return tables.get<"costs">()[10] == 16 ? 0 : 1;
}
