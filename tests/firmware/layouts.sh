# The layouts that compress. Each target reads every entry, from C++ and from the C that is exported for it, and must
# agree with the host. Each lookup takes no RAM, and at most 1.1 times the flash and instructions (AVR: cycles) of
# hand-written C, with 4 for our call. It prints the table that docs/layouts.md must show.
source tests/firmware/call_counts.bash

sources=tests/firmware/layouts
work=$out/layouts
mkdir -p "$work"

g++ -std=c++20 "${strict[@]}" -Iinclude -Itests "$sources/export.cpp" -o "$work/export"
"$work/export" >"$out/layout_values.h"
compile host "$sources/read_all.cpp" "$work/read_all.host.o"

# reads_back TARGET OBJECT WHAT
reads_back() {
    (($(ram_bytes "$1" "$2") == 0)) || fail "$3 on $1 takes RAM"
    link "$1" "$work/read.$1" "$work/read_all.o" "$2"
    emulate "$1" "$work/read.$1" | diff - <(echo "$expected") || fail "$3 on $1 disagrees with the host"
}

for target in "${targets[@]}"; do
    mkdir -p "$work/$target"
    "$work/export" "$target" >"$work/$target/layout_tables.h"
    gcc -std=c99 "-I$work/$target" -c "$sources/exported.c" -o "$work/exported.o"
    link host "$work/read.host" "$work/read_all.host.o" "$work/exported.o"
    expected=$(emulate host "$work/read.host")

    compile "$target" "$sources/read_all.cpp" "$work/read_all.o"
    compile "$target" "$sources/library.cpp" "$work/library.$target.o"
    compile "$target" "$sources/exported.c" "$work/exported.o" "-I$work/$target"
    reads_back "$target" "$work/library.$target.o" "C++"
    reads_back "$target" "$work/exported.o" "the exported C"
    if [[ $target == avr ]]; then
        compile gcc/atmega328p "$sources/exported.c" "$work/exported.o" "-I$work/$target"
        reads_back avr "$work/exported.o" "the exported C, built by avr-gcc,"
    fi
    echo "layouts on $target (emulated): C++ and exported C agree with the host"
done

# measure TARGET library|by_hand SUBJECT: prints the flash, then what count_calls does.
measure() {
    link "$1" "$work/lookup" "$work/$2.$1.o" "$work/driver.o"
    echo "$(linked_bytes "$1" "$work/$2.$1.o" "$3")" "$(count_calls "$1" "$work/lookup" "$3")"
}

status=0
problem() {
    echo "FAILED: $*" >&2
    status=1
}

# defined TARGET MACRO
defined() {
    awk -v name="$2" '$1 == "#define" && $2 == name { print $3 + 0 }' "$work/$1/layout_tables.h"
}

# The figures belong to Debian 12's compilers.
is_published() {
    echo "$1"
    ! grep -qs '^12' /etc/debian_version || grep -qsF "$1" docs/layouts.md || problem "docs/layouts.md does not show that"
}

for subject in $(nm "$work/library.m0.o" | awk '$2 == "T" && $3 !~ /^(read|three)_/ { print $3 }'); do
    count=$(defined m0 "${subject}_COUNT")
    value=$(awk -v name="${subject}_get(uint16_t" '$4 == name { print $3 }' "$work/m0/layout_tables.h")
    row="| ${subject//_/ } | $((count * ${value//[^0-9]/} / 8)) |"
    for target in "${targets[@]}"; do
        compile "$target" "$sources/driver.cpp" "$work/driver.o" "-Dlookup=$subject" "-DCOUNT=${count}U" "-DVALUE=$value"
        read -r bytes steps digest _ < <(measure "$target" library "$subject")
        row+=" $bytes / $(((steps + calls / 2) / calls)) |"
        one=("-I$work/$target" "-Dlookup=$subject")
        if grep -q " ${subject}_by_hand(" "$sources/by_hand.c"; then
            compile "$target" "$sources/by_hand.c" "$work/by_hand.$target.o" "${one[@]}" "-DREADER=${subject}_by_hand" -Wno-unused-function
            read -r hand_bytes hand_steps hand_digest _ < <(measure "$target" by_hand "$subject")
            [[ $digest == "$hand_digest" ]] || fail "$subject on $target: the two lookups disagree"
            within "$bytes" "$hand_bytes" 0 && within "$steps" $((hand_steps + 4 * calls)) 0 ||
                problem "$subject on $target takes $bytes / $steps, and by hand $hand_bytes / $hand_steps"
        fi
        compile "${target/avr/gcc/atmega328p}" "$sources/exported.c" "$work/exported.o" "${one[@]}" "-DREADER=${subject}_get"
        bytes=$(linked_bytes "$target" "$work/exported.o" "$subject") estimate=$(defined "$target" "${subject}_FLASH")
        ((10 * estimate >= 7 * bytes && 10 * estimate <= 13 * bytes)) || problem "$subject in C on $target takes $bytes, and not about $estimate"
    done
    is_published "$row"
done
is_published "take $(linked_bytes avr "$work/library.avr.o" three_within_2) bytes"
exit "$status"
