// Reads every entry of each subject, and prints a digest of each.
#include "subjects.h"

#include <firmware/digest.hpp>

#define DECLARE(name, values, layout, tolerance) extern "C" bool read_##name(unsigned n, int64_t* value);
READ_SUBJECTS(DECLARE)

namespace {

void read_all(const char* name, bool (*read)(unsigned, int64_t*)) {
    int64_t value = 0;
    for (unsigned n = 0; read(n, &value); ++n) {
        test::absorb(static_cast<uint32_t>(value));
        test::absorb(static_cast<uint32_t>(value >> 32U));
    }
    test::report(name);
}

} // namespace

int main() {
#define READ_ALL(name, values, layout, tolerance) read_all(#name, read_##name);
    READ_SUBJECTS(READ_ALL)
    return test::finish(true);
}
