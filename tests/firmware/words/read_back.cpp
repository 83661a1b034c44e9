// Reads every word and text at run time. With EXPORT, it writes them as C instead.
#include "subjects.hpp"

using namespace subjects;

#ifdef EXPORT
#include <foregone/io/write_c.hpp>

#include <iostream>

int main() {
    return fg::write_c(std::cout, numbers, {"numbers"}) != fg::error::none ||
           fg::write_c(std::cout, parities, {"parities"}) != fg::error::none;
}
#else
int main() {
    const volatile int count = 100;
    for (int n = 0; n != count; ++n) {
        listed_word given = listed_word::numbered(n);
        given.letters[0] = static_cast<char>(given.letters[0] + 32);
        const auto size = static_cast<size_t>(2 + n % 4);
        const fg::text in_flash = numbers.key_at(static_cast<uint32_t>(n));
        const uint32_t serial = serials[static_cast<uint32_t>(n)];
        const fg::text name = parities[serial].name;
        char copy[4];
        if (numbers.at(given.letters).value_or(99) != n - 50 ||
            numbers.at(given.letters, size - 1).has_value() || numbers[in_flash] != numbers.begin()[n] ||
            parities.at(serial + 1).has_value() || parities[serial].serial != n * 3 ||
            name.copy_to(copy, sizeof(copy)) != 3 || copy[0] != (n % 2 == 0 ? 'e' : 'o') ||
            (name == copy) != (n % 2 != 0)) {
            return 1;
        }
    }
    return 0;
}
#endif
