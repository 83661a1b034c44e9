// Links with three copies of reader.cpp.
#include <stdint.h>

extern "C" uint32_t first(uint32_t n);
extern "C" uint32_t second(uint32_t n);
extern "C" uint32_t third(uint32_t n);

int main() {
    return first(10) == 16 && second(100) == 400 && third(1000) == 6753 ? 0 : 1;
}
