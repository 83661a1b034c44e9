# Curves and maps. On each target, C++ and the exported C are compared with exact fractions, agree with the host
# and take no RAM. It prints the table that docs/calibrations.md must show, beside hand-written C.
source tests/firmware/call_counts.bash

sources=tests/firmware/interpolate
work=$out/interpolate
mkdir -p "$work"

g++ -std=c++20 "${strict[@]}" -Iinclude "$sources/export.cpp" -o "$work/export"
"$work/export" >"$out/interpolated.h"

# reads_right TARGET OBJECT WHAT
reads_right() {
    (($(ram_bytes "$1" "$2") == 0)) || fail "$3 on $1 takes RAM"
    link "$1" "$work/check.$1" "$work/check.o" "$2"
    emulate "$1" "$work/check.$1" >"$work/digests" || fail "$3 on $1 is 1 or more from an exact fraction"
    [[ ${expected:=$(<"$work/digests")} == "$(<"$work/digests")" ]] || fail "$3 on $1 disagrees with the host"
}

for target in host "${targets[@]}"; do
    compile "$target" "$sources/check.cpp" "$work/check.o"
    compile "$target" "$sources/library.cpp" "$work/library.$target.o"
    reads_right "$target" "$work/library.$target.o" "C++"
    [[ $target != host ]] || continue
    for builder in "$target" $([[ $target != avr ]] || echo gcc/atmega328p); do
        compile "$builder" "$sources/exported.c" "$work/exported.o"
        reads_right "$target" "$work/exported.o" "the exported C, built for $builder,"
    done
    echo "interpolate on $target (emulated): C++ and exported C agree with exact fractions and the host"
done

# measure TARGET library|by_hand SUBJECT: prints its flash, with what it takes from libgcc, and its mean time.
measure() {
    local bytes count
    bytes=$(linked_bytes "$1" "$work/$2.$1.o" "$3")
    [[ $2 != library ]] || ! nm --defined-only "$work/$2.$1.o.alone" | grep -E ' __.*(div|[sd]f)' >&2 || fail "$3 on $1 divides, or uses floats"
    link "$1" "$work/lookup" "$work/$2.$1.o" "$work/driver.$1.o"
    read -r count _ < <(count_calls "$1" "$work/lookup" "$3")
    echo "$bytes" $(((count + calls / 2) / calls))
}

for target in m0 avr; do
    compile "$target" "$sources/by_hand.c" "$work/by_hand.$target.o"
    compile "$target" "$sources/driver.cpp" "$work/driver.$target.o"
done

status=0
for subject in battery thermistor fuel; do
    row="| $subject |"
    # The most that ours may take of hand-written C's flash and time, in hundredths.
    for limits in "m0 85 90" "avr 110 60"; do
        read -r target most_flash most_time <<<"$limits"
        read -r bytes time < <(measure "$target" library "$subject")
        read -r hand_bytes hand_time < <(measure "$target" by_hand "$subject")
        row+=" $bytes / $time | $hand_bytes / $hand_time |"
        if ((100 * bytes > most_flash * hand_bytes || 100 * time > most_time * hand_time)); then
            echo "FAILED: $subject on $target costs too much beside hand-written C" >&2
            status=1
        fi
    done
    echo "$row"
    # The figures belong to Debian 12's compilers.
    if grep -qs '^12' /etc/debian_version && ! grep -qsF "$row" docs/calibrations.md; then
        echo "FAILED: docs/calibrations.md does not show that row" >&2
        status=1
    fi
done
exit "$status"
