# Cross builds outside the checkout: C headers made by the host compiler, and the Arduino library.
source tests/support/packages.sh
source tests/package/c_project.sh
need ninja-build unzip
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake -S . -B "$scratch/library" -DBUILD_TESTING=OFF -DFOREGONE_BUILD_{COMMAND,EXAMPLES}=OFF >/dev/null

# build_c_project NAME OPTION...
build_c_project() {
    local log
    cmake -S "$scratch/project" -B "$scratch/$1" --toolchain "$root/examples/firmware/cortex-m0.cmake" -DOFFSET=7 \
        -DBOARD="$root/$out/board.m0.o;-L$root/$board;-Tcortex_m.ld" "${@:2}" >/dev/null
    log=$(cmake --build "$scratch/$1" 2>&1) || fail "$log"
}

a_c_project_gets_its_headers_from_the_host_compiler() {
    write_c_project "$scratch/project"
    cmake --install "$scratch/library" --prefix "$scratch/prefix" >/dev/null
    build_c_project installed -DCMAKE_PREFIX_PATH="$scratch/prefix" -DEXPECT=1 -DEVERY_KIND=ON
    emulate m0 "$scratch/installed/firmware" || fail "the table, plan or strategy is wrong"

    build_c_project in_tree -G Ninja -DSOURCE="$root" -DEXPECT=3
    emulate m0 "$scratch/in_tree/firmware" && fail "a wrong gain went unnoticed"
    echo '#define GAIN 3' >"$scratch/project/settings/gain.h"
    cmake --build "$scratch/in_tree" >/dev/null
    emulate m0 "$scratch/in_tree/firmware" || fail "the header did not follow the file that its source includes"
    [[ $(cmake --build "$scratch/in_tree") == *"no work to do"* ]] || fail "the header is made again for no reason"
}

# narrow_build COMPILER FLAGS ENTRY [ARGUMENTS]: makes the header of a table of ENTRY, for n from 0 to 99.
narrow_build() {
    mkdir -p "$scratch/narrow"
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(narrow C)' "add_subdirectory($root foregone)" \
        'add_library(fw main.c)' "foregone_add_c_header(fw FROM t.hpp TABLE t ${4-})" >"$scratch/narrow/CMakeLists.txt"
    echo '#include "t.h"' >"$scratch/narrow/main.c"
    printf '%s\n' '#include <foregone/tables.hpp>' \
        "constexpr auto t = foregone::tabulate(foregone::range<0, 99>, [](uint8_t n) { return $3; });" >"$scratch/narrow/t.hpp"
    cmake -S "$scratch/narrow" -B "$scratch/narrow/$1" -DCMAKE_SYSTEM_NAME=Generic "-DCMAKE_C_COMPILER=$1" "-DCMAKE_C_FLAGS=$2" \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY >/dev/null
    cmake --build "$scratch/narrow/$1" >/dev/null
}

# The ARM's own compiler checks its table. avr-gcc has no C++20, so Clang stands in for it.
a_table_that_the_targets_types_change_is_refused() {
    refuses "differ, in the 64 entries from number 64" narrow_build arm-none-eabi-gcc -mthumb 'n * 60000000UL / 1000'
    cmake --build "$scratch/narrow/arm-none-eabi-gcc" &>/dev/null && fail "a refused header served the next build"
    refuses "the host and the target differ" narrow_build avr-gcc -mmcu=atmega2560 'uint32_t(n * 1000U)'
    narrow_build avr-gcc -mmcu=atmega2560 'n * uint32_t{1000}'
    narrow_build avr-gcc -mmcu=atmega2560 'uint32_t(n * 1000U)' HOST_TYPES
}

# A parabola's code is worth its saving on ARM, and not on AVR.
the_layout_is_chosen_for_the_target() {
    narrow_build arm-none-eabi-gcc -mthumb 'uint16_t(uint32_t{n} * n * n / 400)' 'LAYOUT smallest'
    narrow_build avr-gcc -mmcu=atmega2560 'uint16_t(uint32_t{n} * n * n / 400)' 'LAYOUT smallest'
    [[ $(grep -rl --include=t.h parabola "$scratch/narrow") == "$scratch"/narrow/arm-none-eabi-gcc/*/t.h ]] || fail "the chip was not weighed"
}

# Debian has no Arduino core with C++20, so this is the least that can stand for one: the emulated micro:bit, with
# the macros that real cores define.
write_arduino_core() {
    mkdir -p "$1/cores/least"
    printf '%s\n' m0.name=M0 m0.build.core=least m0.build.board=M0 >"$1/boards.txt"
    local gcc="arm-none-eabi-g++ -mcpu=cortex-m0 -mthumb -Os -std=gnu++20 -fno-exceptions -I$root/$board"
    cat >"$1/platform.txt" <<END
name=Least
version=1.0.0
recipe.preproc.macros=$gcc -w -x c++ -E -CC {includes} "{source_file}" -o "{preprocessed_file_path}"
recipe.cpp.o.pattern=$gcc -Wall -Wextra -Werror -c {includes} "{source_file}" -o "{object_file}"
recipe.ar.pattern=arm-none-eabi-ar rcs "{archive_file_path}" "{object_file}"
recipe.c.combine.pattern=$gcc -nostdlib -L$root/$board -Tcortex_m.ld {object_files} $root/$out/board.m0.o "{build.path}/{archive_file}" -lgcc -o "{build.path}/sketch.elf"
END
    cat >"$1/cores/least/Arduino.h" <<'END'
#pragma once
#include "board.hpp"
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define abs(x) ((x) > 0 ? (x) : -(x))
#define round(x) ((long)((x) + 0.5))
#define sq(x) ((x) * (x))
#define bit(b) (1UL << (b))
#define radians(x) ((x) * 0.0174533)
#define degrees(x) ((x) * 57.29578)
#define constrain(x, low, high) min(max(x, low), high)
#define word(...) makeWord(__VA_ARGS__)
#define F(text) (text)
#define PI 3.14159265
#define B0 0
#define B1 1
inline struct Port {
    void begin(long) {}
    void println(int number) { board::print(number), board::put(' '); }
} Serial;
inline void delay(long) {}
void setup();
void loop();
END
    printf '%s\n' '#include "Arduino.h"' 'int main() { setup(); for (int i = 0; i != 5; ++i) loop(); }' >"$1/cores/least/main.cpp"
}

# build_sketch BOARD [OPTION...]
build_sketch() {
    mkdir "$scratch/${1##*:}"
    arduino-builder -quiet -hardware "$scratch/hardware" -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
        -tools /usr/bin -libraries "$scratch/libraries" -fqbn "$1" -build-path "$scratch/${1##*:}" "${@:2}" \
        "$scratch/libraries/foregone/examples/FirstTable/FirstTable.ino"
}

the_arduino_library_builds_its_sketch() {
    cmake --build "$scratch/library" --target foregone_arduino_library >/dev/null
    unzip -q "$scratch/library/foregone-arduino.zip" -d "$scratch/libraries"
    write_arduino_core "$scratch/hardware/test/least"
    build_sketch test:least:m0 >/dev/null
    [[ $(emulate m0 "$scratch/m0/sketch.elf") == "32 77 122 167 212 " ]] || fail "the library's sketch prints wrong values"
    refuses "C++20" build_sketch arduino:avr:uno
}

(($#)) || set -- a_c_project_gets_its_headers_from_the_host_compiler a_table_that_the_targets_types_change_is_refused the_layout_is_chosen_for_the_target \
    the_arduino_library_builds_its_sketch
for test in "$@"; do
    "$test"
    echo "cross builds: ${test//_/ }"
done
