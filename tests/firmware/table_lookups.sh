# Holds lookups over domains to plain C arrays. An unpacked one has the same instructions; a grid's or a
# struct's has at most 1.1 times the code bytes and the instructions (AVR: cycles), or one instruction more.
source tests/firmware/call_counts.bash

lookups=tests/firmware/table_lookups
work=$out/table_lookups
mkdir -p "$work"

# measure TARGET SIDE SUBJECT: prints code bytes, the total count over all calls, and the digest.
measure() {
    link "$1" "$work/$2" "$work/$2.$1.o" "$work/driver.o"
    echo "$(section_bytes "$1" "$work/$2.$1.o" "^[.]text[.]lookup_$3\$")" "$(count_calls "$1" "$work/$2" "lookup_$3" | cut -d' ' -f1,2)"
}

# instructions TARGET SIDE SUBJECT: the lookup's machine code, before the linker fills in the table's address.
instructions() {
    select_target "$1"
    "${tools}objdump" -s -j ".text.lookup_$3" "$work/$2.$1.o" | grep '^ '
}

for target in "${targets[@]}"; do
    compile "$target" "$lookups/by_hand.c" "$work/by_hand.$target.o"
    compile "$target" "$lookups/library.cpp" "$work/library.$target.o" $([[ $target != m? ]] || echo -DWITH_HANA)
    (($(ram_bytes "$target" "$work/library.$target.o") == 0)) || fail "the tables take RAM on $target"
    if nm -C "$work/library.$target.o" | grep -vE '::image$| T lookup_| a | [$.]|__do_(copy_data|clear_bss)'; then
        fail "the lookups on $target need more than their data"
    fi
done

status=0
for subject in unpacked_{integers,signed_range,floats,floats_signed_range} grid signed_grid {plain,hana}_struct_field array_in_struct; do
    row="| ${subject//_/ } |"
    for target in "${targets[@]}"; do
        if [[ $subject == hana* && $target != m? ]]; then
            row+=" |"
            continue
        fi
        compile "$target" "$lookups/driver.cpp" "$work/driver.o" "-DLOOKUP=lookup_$subject" \
            "-DVALUE=$([[ $subject == *floats* ]] && echo float || echo unsigned)"
        read -r hand_bytes hand_count hand_digest < <(measure "$target" by_hand "$subject")
        read -r bytes count digest < <(measure "$target" library "$subject")
        [[ $digest == "$hand_digest" ]] || fail "$subject on $target: the two lookups disagree"
        (($(nm "$work/library" | grep -c 5imageE) == 1)) || fail "$subject on $target links more than one array"
        instruction_bytes=$([[ $target == m0 || $target == avr ]] && echo 2 || echo 4)
        if [[ $subject == unpacked* ]]; then
            ours=$(instructions "$target" library "$subject")
            [[ $ours == "$(instructions "$target" by_hand "$subject")" ]]
        else
            within "$bytes" "$hand_bytes" "$instruction_bytes" && within "$count" "$hand_count" "$calls"
        fi || {
            echo "FAILED: $subject on $target does not match hand-written C" >&2
            status=1
        }
        row+=" $bytes / $(((count + calls / 2) / calls)) ($hand_bytes / $(((hand_count + calls / 2) / calls))) |"
    done
    echo "$row"
done
exit "$status"
