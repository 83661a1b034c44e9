# Exported headers on old compilers and on each kind of flash, and the Arduino sketch that uses one.

work=$out/export
sketch=examples/firmware/arduino/race_opponent
mkdir -p "$work"
foregone() { examples/run "$@"; }

# build_sketch BOARD SKETCH: with the core's own flags, which have -flto.
build_sketch() {
    mkdir -p "$work/${1%%:*}"
    arduino-builder -quiet -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder -tools /usr/bin \
        -fqbn "arduino:avr:$1" -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
        -build-path "$PWD/$work/${1%%:*}" "$2" >/dev/null
}

tests/firmware/exported_headers "$work"

for language in "-x c -std=c99" "-x c++ -std=c++11"; do
    flags=($language "${strict[@]}" -Os "-I$work" -c tests/firmware/exported.c -o "$work/exported.o")
    for target in host m0 avr; do
        case $target in
        host) gcc "${flags[@]}" ;;
        m0) arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -fno-exceptions "${flags[@]}" ;;
        avr) avr-gcc -mmcu=atmega328p "${flags[@]}" ;;
        esac
        (($(ram_bytes "$target" "$work/exported.o") == 2)) || fail "exported data takes RAM on $target"
        link "$target" "$work/exported" "$work/exported.o"
        emulate "$target" "$work/exported" || fail "exported tables are wrong on $target as ${language##*=}"
    done
    echo "exported headers as ${language##*=}: right on gcc, and emulated on arm-none-eabi-gcc and avr-gcc $(avr-gcc -dumpversion)"
done

others=tests/firmware/other_targets
gcc "-I$work" "$others/large.c" -o "$work/large"
expected=("-I$work" "-DHOST_DIGEST=$("$work/large")")

# Where int has 16 bits, a reader counts past 65,535 and its arrays do not.
awk 'BEGIN { for (n = 0; n < 70000; ++n) print int(n / 4096) }' >"$work/long.csv"
{
    foregone guess 100000 --format c --name plan
    for layout in curves shared_blocks lines; do
        foregone pack "$work/long.csv" --layout "$layout" --format c --name "$layout"
    done
} >"$work/long.h"
for target in gcc/atmega328p avr; do
    compile "$target" "$others/large.c" /dev/null "${expected[@]}" -include "$work/long.h" -fsyntax-only
done
refuses -mint8 avr-gcc -mmcu=atmega328p -mint8 -E "$work/long.h" -o /dev/null

# Other program memory comes first, so that every table lies past 64 KB and one lies across 128 KB.
printf '.section .progmem.data, "a"\n.skip 66000\n' | avr-gcc -mmcu=atmega2560 -x assembler -c - -o "$work/filler.o"
for target in {gcc,clang-14,clang-19}/atmega2560; do
    for source in "$others/large.c" tests/firmware/exported.c; do
        for options in "-Os -std=c99" "-O0 -std=c99" "-O2 -x c++ -std=c++11"; do
            select_target "$target"
            "${compiler[@]}" "${strict[@]}" $options "${expected[@]}" -c "$source" -o "$work/far.o"
            link "$target" "$work/far" "$work/filler.o" "$work/far.o"
            emulate "$target" "$work/far" || fail "$source is wrong on $target with $options"
        done
    done
done
echo "exported headers past 64 KB on the ATmega2560 (emulated): right with avr-gcc, Clang 14 and Clang 19"

compile avr tests/firmware/exported.c "$work/near.o" "-I$work"
link avr "$work/near" "$work/near.o"
emulate avr "$work/near" || fail "exported tables are wrong on the ATmega328P with Clang 19"
for target in {gcc,clang-19}/atxmega32a4; do
    compile "$target" tests/firmware/exported.c "$work/near.o" "-I$work"
    [[ $(avr-objdump -d "$work/near.o") == *$'\t'lpm* ]] || fail "$target does not read program memory"
done

foregone race 100 --moves 1,5,7 --format c --name t -o "$work/t.h"
printf '#include "t.h"\nuint8_t read(uint16_t n) { return t_get(n); }\n' >"$work/mapped.c"
for target in {gcc,clang-19}/{attiny10:0x4000,attiny817:0x8000}; do
    chip=${target#*/}
    compile "${target%:*}" "$work/mapped.c" "$work/mapped.o"
    reads_mapped_flash "${chip%:*}" "$work/mapped.o" "${chip#*:}"
done
# As avr-gcc 14 defines it for the AVR DA family, which may have over 64 KB.
compile gcc/atmega2560 "$work/mapped.c" "$work/mapped.o" -D__AVR_RODATA_IN_RAM__=0 -include avr/io.h
[[ $(avr-objdump -dh "$work/mapped.o") != *lpm* && $(section_bytes avr "$work/mapped.o" '^[.]rodata') == 13 ]] ||
    fail "data is not plain const where __AVR_RODATA_IN_RAM__ is 0"
echo "exported headers on the ATtiny10 and ATtiny817 (disassembled): read mapped flash"

for source in tests/firmware/exported.c "$others/large.c"; do
    compile esp8266 "$source" "$work/esp.o" "${expected[@]}"
    link esp8266 "$work/esp" "$work/esp.o"
    emulate esp8266 "$work/esp" || fail "$source is wrong on the ESP8266"
done
reads_only_words "$work/esp.o"
echo "exported headers on the ESP8266's core (emulated): right, from flash, in whole words"

read -ra made_by < <(sed -n 's|^/\* Command: \(.*\) \*/$|\1|p' "$sketch/race_wins.h")
"${made_by[@]}" | cmp - "$sketch/race_wins.h" || fail "the sketch's header is not what its command makes"
build_sketch uno "$sketch/race_opponent.ino"
# 100 is a loss for the first player.
game=$("$out/avr_runner" "$work/uno/race_opponent.ino.elf" never <<<"1575175717557157157")
[[ $game == *"I win."* && $game != *"You win."* ]] || fail "the sketch played: $game"
echo "Arduino Uno sketch (emulated): wins its game"

mkdir -p "$work/crowded"
cp "$work/large.h" "$work/crowded"
{ echo "#define HOST_DIGEST $("$work/large")"; cat "$others/large.c"; } >"$work/crowded/reads.h"
cat >"$work/crowded/crowded.ino" <<'END'
#define main large_main
#include "reads.h"
#undef main
volatile uint8_t led = 13;
void setup() {
    Serial.begin(115200);
    Serial.print(F("port "));
    Serial.print(digitalPinToPort(led));
    Serial.print(pgm_read_byte(PSTR("0123456789abcd") + led) == 'd' && large_main() == 0 ? " right" : " wrong");
    Serial.flush();
    exit(0);
}
void loop() {}
END
build_sketch mega:cpu=atmega2560 "$work/crowded/crowded.ino"
said=$(AVR_CHIP=atmega2560 "$out/avr_runner" "$work/mega/crowded.ino.elf" "$(address_of "$work/mega/crowded.ino.elf" exit)")
[[ $said == "port 2 right" ]] || fail "the Mega's sketch said: $said"
[[ $(nm "$work/mega/crowded.ino.elf") != *wide_levels* ]] || fail "a plan's levels take room that pointers reach"
echo "Arduino Mega sketch (emulated): 90 KB of tables leave the core's PROGMEM in reach"

source tests/firmware/export/sdcc.bash
