# fg::approximate. Values from C++ and from exported C are held against the formulas, and lookups against their budgets.
# It prints the rows that docs/formulas.md must show. The argument `others` adds libm and plain tables.
source tests/firmware/call_counts.bash

sources=tests/firmware/approximate
work=$out/approximate
mkdir -p "$work"

# are_near LINES: standard input has that many, each within its subject's error of the formula.
are_near() {
    awk -v wanted="$1" '
        function inside(first, last) { return $2 < first ? first : $2 > last ? last : $2 }
        function near(value, allowed) { good += $3 - value <= allowed && value - $3 <= allowed }
        BEGIN { turn = 8 * atan2(1, 1); a = 3.9083e-3 }
        $1 == "sine16" { near(32767 * sin(turn * inside(0, 65535) / 65536), 1) }
        $1 == "sine32" { near(32767 * sin(turn * inside(0, 2^32 - 1) / 2^32), 1) }
        $1 == "altitude" { near(4433000 * (1 - (inside(30000, 110000) / 101325) ^ 0.190295), 5) }
        $1 == "pt100" { near(1000 * (a - sqrt(a * a - 2.31e-6 * (inside(2^22, 16377000) / 2^22 - 1))) / 1.155e-6, 2) }
        $1 == "root" { near(20 * sqrt(inside(-100, 3000) + 100) - 500, 2) }
        $1 == "cosine" { near(127.5 + 127 * cos(turn * (inside(-1, 1022) + 1) / 1024), 1) }
        $1 == "huge" { near(7e9 + (inside(-50000, 50001) - 0.5) ^ 3 / 20000, 50) }
        $1 == "coarse" { near(2e6 * sin(inside(-9, 9000) / 1500), 3000) }
        END { exit good != wanted || NR != wanted }'
}
echo "sine16 16384 32765" | are_near 1 && fail "a wrong value was accepted"

# values TARGET OBJECT [FLAG]
values() {
    (($(ram_bytes "$1" "$2") == 0)) || fail "$2 takes RAM"
    compile "$1" "$sources/read_all.cpp" "$work/read_all.o" "${@:3}"
    link "$1" "$work/read_all" "$work/read_all.o" "$2"
    emulate "$1" "$work/read_all"
}

g++ -std=c++20 "${strict[@]}" -Iinclude "$sources/export.cpp" -o "$work/export"
"$work/export" >"$work/exported.h"
echo '#include "exported.h"' >"$work/exported.c"
for target in m0 avr; do
    compile "$target" "$sources/library.cpp" "$work/library.$target.o"
done
values m0 "$work/library.m0.o" >"$work/values"
are_near $((8 * 306)) <"$work/values" || fail "a value is wrong on the Cortex-M0"
values avr "$work/library.avr.o" -DSUBJECTS=AVR_SUBJECTS | are_near $((4 * 306)) || fail "a value is wrong on AVR"
for target in m0 avr gcc/atmega328p; do
    compile "$target" "$work/exported.c" "$work/exported.o"
    values "${target/gcc*/avr}" "$work/exported.o" | cmp - "$work/values" || fail "the exported C differs on $target"
done
echo "approximate (emulated): C++ on the Cortex-M0 and AVR, and exported C, are within their errors"

# cost TARGET OBJECT SUBJECT [LIBRARY...]: prints flash bytes, with what it takes from libraries, and mean time.
cost() {
    local type first last
    read -r type first last < <(grep -oP "X\\($3, \\K[^)]*" "$sources/subjects.h" | tr -d ,)
    compile "$1" "$sources/driver.cpp" "$work/driver.o" "-Dlookup=$3" "-DINPUT=$type" "-DFIRST=${first}UL" "-DLAST=${last}UL"
    link "$1" "$work/lookup" "$2" "$work/driver.o" "${@:4}"
    [[ $1 != avr ]] || compiler=(avr-gcc -mmcu=atmega328p)
    "${compiler[@]}" -nostdlib "-Wl,--gc-sections,-e,$3" "$2" "${@:4}" -lgcc -o "$work/alone"
    echo "$(section_bytes "$1" "$work/alone" '^[.](text|rodata|data)')" \
        "$(count_calls "$1" "$work/lookup" "$3" | awk -v calls="$calls" '{ print int($1 / calls + 0.5) }')"
}

while read -r target subject most_bytes most_time <&3; do
    read -r bytes time < <(cost "$target" "$work/library.$target.o" "$subject")
    row="| \`$subject\` | ${target/m0/Cortex-M0} | $bytes / $time |"
    row=${row/avr/ATmega328P}
    echo -n "$row"
    ((bytes <= most_bytes && time <= most_time)) || fail "$subject is over its budget on $target"
    # The figures belong to Debian 12's compilers.
    ! grep -qs '^12' /etc/debian_version || grep -qsF "$row" docs/formulas.md || fail "docs/formulas.md lacks that row"
    for flag in $([[ ${1-} == others && $target == m0 ]] && echo -ULINES -DLINES); do
        compile m0 "$sources/others.c" "$work/others.o" "$flag" -w
        echo -n " $(cost m0 "$work/others.o" "$subject" -lm -lc | sed 's| | / |') |"
    done
    echo
done 3<<'END'
m0 sine16 200 45
m0 sine32 450 45
m0 altitude 250 45
m0 pt100 560 45
avr sine16 600 258
avr sine32 700 258
END

# What AVR's double cannot prove is refused, and the way out that the message names works. The host's table is
# still held against the target's formula.
altitude() {
    printf '%s\n' '#include <foregone/tables.hpp>' "constexpr auto t = foregone::approximate<5>(foregone::range<30000, 110000>," \
        "[](auto x) { return $1 * (1 - foregone::math::pow(x / 101325.0, 0.190295)); });" >"$work/t.hpp"
}
altitude 4433000
refuses foregone_add_c_header compile avr "$work/t.hpp" /dev/null -fsyntax-only
echo '#include "t.h"' >"$work/main.c"
printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(narrow C)' "add_subdirectory($PWD foregone)" \
    'add_library(fw main.c)' 'foregone_add_c_header(fw FROM t.hpp TABLE t)' >"$work/CMakeLists.txt"
rm -rf "$work/build"
cmake -S "$work" -B "$work/build" -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_C_COMPILER=avr-gcc -DCMAKE_C_FLAGS=-mmcu=atmega328p \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY >/dev/null
log=$(cmake --build "$work/build" 2>&1) || fail "$log"
altitude '4433U * 1000U'
digests=$(find "$PWD/$work/build" -name '*.digests')
refuses "the host and the target differ" compile avr "${digests%.exe.digests}.cpp" /dev/null -fsyntax-only -w -Wfatal-errors \
    "-DFOREGONE_HOST_DIGESTS=\"$digests\""
echo "approximate: AVR refuses what it cannot prove, and foregone_add_c_header makes it"
