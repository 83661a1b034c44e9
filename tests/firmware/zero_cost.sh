# Holds each lookup to hand-written C for the same layout: at most 1.1 times its code bytes and its
# instructions (AVR: cycles), or one instruction more; no RAM; nothing else in the image. It prints a
# row for each, of which docs/firmware.md must show three.
source tests/firmware/call_counts.bash

lookups=tests/firmware/lookups

# measure TARGET SOURCE SUBJECT: prints code bytes, the total count over all calls, and the digest.
measure() {
    local image=$out/lookup.$1
    compile "$1" "$2" "$image.o" "-DSUBJECT=$3" -Wno-cast-qual
    link "$1" "$image" "$image.o" "$out/driver.$1.o"
    echo "$(section_bytes "$1" "$image.o" '^[.]text')" "$(count_calls "$1" "$image" lookup | cut -d' ' -f1,2)"
}

g++ -std=c++20 -Iinclude "$lookups/export.cpp" -o "$out/export_subjects"
"$out/export_subjects" >"$out/subjects.h"
for target in "${targets[@]}"; do
    compile "$target" "$lookups/driver.cpp" "$out/driver.$target.o"
done

status=0
for subject in one_bit one_bit_from_1 five_bits thirteen_bits sixteen_bits pieces periodic; do
    row="| ${subject//_/ } |"
    for target in "${targets[@]}"; do
        read -r hand_bytes hand_count hand_digest < <(measure "$target" "$lookups/by_hand.c" "$subject")
        read -r bytes count digest < <(measure "$target" "$lookups/library.cpp" "$subject")
        [[ $digest == "$hand_digest" ]] || fail "$subject on $target: the two lookups disagree"
        (($(ram_bytes "$target" "$out/lookup.$target.o") == 0)) || fail "$subject on $target takes RAM"
        if nm -C "$out/lookup.$target" | grep -vE '::image$|long_read' | grep -E 'foregone|alloc|operator new|__cxa|_Unwind|typeinfo'; then
            fail "$subject on $target links more than its data and its reader"
        fi
        instruction_bytes=$([[ $target == m0 || $target == avr ]] && echo 2 || echo 4)
        if ! within "$bytes" "$hand_bytes" "$instruction_bytes" || ! within "$count" "$hand_count" "$calls"; then
            echo "FAILED: $subject on $target costs more than hand-written C" >&2
            status=1
        fi
        row+=" $bytes / $(((count + calls / 2) / calls)) |"
    done
    echo "$row"
    # The figures belong to Debian 12's compilers.
    if [[ $subject =~ ^(one_bit|.*teen_bits)$ ]] && grep -qs '^12' /etc/debian_version && ! grep -qF "$row" docs/firmware.md; then
        echo "FAILED: docs/firmware.md does not show that row" >&2
        status=1
    fi
done
exit "$status"
