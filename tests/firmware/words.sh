# Words and text stay in flash on each target, in C++ and as exported C.

source=tests/firmware/words/read_back.cpp
work=$out/words
mkdir -p "$work"

for target in "${targets[@]}"; do
    build "$target" "$source" "$work/image"
    (($(ram_bytes "$target" "$work/image.o") == 0)) || fail "words take RAM on $target"
    emulate "$target" "$work/image" || fail "$target misreads words"
    # The lists are not in the image, and nor is a second copy of any text.
    select_target "$target"
    "${tools}objcopy" -O binary "$work/image" "$work/image.bin"
    (($(grep -aoE 'even|odd|Ba.{0,4}Ca' "$work/image.bin" | wc -l) == 2)) || fail "text is stored twice on $target"
done

g++ -std=c++20 -Iinclude -DEXPORT "$source" -o "$work/export"
"$work/export" >"$work/words.h"
cat >"$work/exported.c" <<'END'
#include "words.h"

int main(void) {
    const volatile int count = 100;
    for (int n = 0; n != count; ++n) {
        char word[5], copy[5];
        const size_t size = (size_t)(2 + n % 4);
        const uint32_t serial = (uint32_t)n * 40000003UL;
        int8_t number;
        parities_0_text name;
        word[0] = (char)('a' + n % 26), word[1] = (char)('A' + n / 26), word[2] = '\xE4', word[3] = 'X', word[4] = 'y';
        if (numbers_at(word, size - 1, &number) || !numbers_at(word, size, &number) || number != n - 50) return 1;
        if (parities_0_at(serial + 1, &name) || !parities_0_at(serial, &name)) return 2;
        if (parities_0_copy(name, copy, sizeof copy) != (n % 2 ? 3U : 4U) || copy[1] != (n % 2 ? 'd' : 'v')) return 3;
    }
    return 0;
}
END
for target in "${targets[@]}" gcc/atmega328p gcc/atmega2560; do
    build "$target" "$work/exported.c" "$work/exported"
    (($(ram_bytes "$target" "$work/exported.o") == 0)) || fail "exported words take RAM on $target"
    emulate "$target" "$work/exported" || fail "exported words are wrong on $target: check $?"
done
echo "words: right on each target, in C++ and C, with no RAM (emulated)"
