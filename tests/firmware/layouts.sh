# The layouts that compress. Each target reads every entry, from C++ and from the exported C, and must agree
# with the host. Each lookup takes no RAM, and at most 1.1 times the code bytes and instructions (AVR: cycles) of
# hand-written C. It prints the table that docs/layouts.md must show.
source tests/firmware/call_counts.bash

sources=tests/firmware/layouts
work=$out/layouts
mkdir -p "$work"

g++ -std=c++20 "${strict[@]}" -Iinclude -Itests "$sources/export.cpp" -o "$work/export"
"$work/export" values >"$out/layout_values.h"
"$work/export" measured >"$out/layouts_measured.h"
"$work/export" read >"$out/layouts_read.h"

gcc -std=c99 "-I$out" -c "$sources/exported.c" -o "$work/exported.o"
compile host "$sources/read_all.cpp" "$work/read_all.o"
link host "$work/read.host" "$work/read_all.o" "$work/exported.o"
expected=$(emulate host "$work/read.host")

# reads_back TARGET OBJECT WHAT
reads_back() {
    (($(ram_bytes "$1" "$2") == 0)) || fail "$3 on $1 takes RAM"
    link "$1" "$work/read.$1" "$work/read_all.o" "$2"
    emulate "$1" "$work/read.$1" | diff - <(echo "$expected") || fail "$3 on $1 disagrees with the host"
}

for target in "${targets[@]}"; do
    compile "$target" "$sources/read_all.cpp" "$work/read_all.o"
    compile "$target" "$sources/library.cpp" "$work/library.$target.o"
    compile "$target" "$sources/exported.c" "$work/exported.o"
    reads_back "$target" "$work/library.$target.o" "C++"
    reads_back "$target" "$work/exported.o" "the exported C"
    if [[ $target == avr ]]; then
        compile gcc/atmega328p "$sources/exported.c" "$work/exported.o"
        reads_back avr "$work/exported.o" "the exported C, built by avr-gcc,"
    fi
    compile "$target" "$sources/by_hand.c" "$work/by_hand.$target.o" -Wno-cast-qual
    echo "layouts on $target (emulated): C++ and exported C agree with the host"
done

# code_bytes TARGET OBJECT SUBJECT: the lookup, and whatever it takes from libgcc. On AVR data is text too.
code_bytes() {
    local data=0
    select_target "$1"
    [[ $1 != avr ]] || compiler=(avr-gcc -mmcu=atmega328p)
    "${compiler[@]}" -nostdlib "-Wl,--gc-sections,-e,$3" "$2" -lgcc -o "$work/alone"
    [[ $1 != avr ]] || data=$(nm -S -t d "$work/alone" | awk '$4 ~ /(_data|5imageE)$/ { total += $2 } END { print total }')
    echo $(($(section_bytes "$1" "$work/alone" '^[.]text') - data))
}

# measure TARGET library|by_hand SUBJECT: prints code bytes, then what count_calls does.
measure() {
    link "$1" "$work/lookup" "$work/$2.$1.o" "$work/driver.o"
    echo "$(code_bytes "$1" "$work/$2.$1.o" "$3")" "$(count_calls "$1" "$work/lookup" "$3")"
}

status=0
problem() {
    echo "FAILED: $*" >&2
    status=1
}

for subject in $(awk '/^#define .*_BYTES / { print substr($2, 1, length($2) - 6) }' "$out/layouts_measured.h"); do
    data=$(awk -v name="${subject}_BYTES" '$2 == name { print $3 + 0 }' "$out/layouts_measured.h")
    last=$(awk -v name="${subject}_LAST" '$2 == name { print $3 + 0 }' "$out/layouts_measured.h")
    value=$(awk -v name="${subject}_get(uint16_t" '$4 == name { print $3 }' "$out/layouts_measured.h")
    row="| ${subject//_/ } | $data |"
    for target in "${targets[@]}"; do
        compile "$target" "$sources/driver.cpp" "$work/driver.o" "-Dlookup=$subject" "-DCOUNT=$((last + 1))U" "-DVALUE=$value"
        read -r bytes count digest longest < <(measure "$target" library "$subject")
        row+=" $bytes / $(((count + calls / 2) / calls))"
        # zero_cost.sh holds packed and pieces.
        if [[ $subject != *_packed && $subject != *_pieces ]]; then
            read -r hand_bytes hand_count hand_digest _ < <(measure "$target" by_hand "$subject")
            [[ $digest == "$hand_digest" ]] || fail "$subject on $target: the two lookups disagree"
            within "$bytes" "$hand_bytes" 0 && within "$count" "$hand_count" 0 ||
                problem "$subject on $target costs more than hand-written C"
            row+=" ($hand_bytes / $(((hand_count + calls / 2) / calls)))"
        fi
        row+=" |"
        if [[ $target == m3 && ($subject == *_curves || $subject == sine_within_2) ]] && ((longest > 100)); then
            problem "$subject takes $longest instructions on the Cortex-M3"
        fi
    done
    echo "$row"
    # The figures belong to Debian 12's compilers.
    if grep -qs '^12' /etc/debian_version && ! grep -qsF "$row" docs/layouts.md; then
        problem "docs/layouts.md does not show that row"
    fi
done
exit "$status"
