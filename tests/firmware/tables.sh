# Tables over domains, recurrences and their exported C, read back on each target.

sources=tests/firmware/tables
caller=tests/firmware/other_targets/call_misreads.c
work=$out/tables
in_flash=('-DPARTS=ranges() + edges() + grids() + keys() + values() + native() + adopted() + recurrence()' -DNO_COPIES)
mkdir -p "$work"

# reads_back TARGET [FLAG...]: builds and runs read_back.cpp. Only ARM has the standard headers that Hana needs.
reads_back() {
    compile "$1" "$sources/read_back.cpp" "$work/image.o" $([[ $1 != m? ]] || echo -DWITH_HANA) "${@:2}"
    compile "$1" "$caller" "$work/caller.o"
    link "$1" "$work/image" "$work/caller.o" "$work/image.o"
    emulate "$1" "$work/image" || fail "$1 misreads with ${*:2}"
}

# fails_when_corrupted TARGET IMAGE SYMBOLS: flips the first bit of each array whose name matches, in turn.
fails_when_corrupted() {
    local section_address section_offset address position byte status arrays=0
    read -r section_address section_offset < <(readelf -SW "$2" | sed -n 's/.*\] \.text *PROGBITS *\([0-9a-f]*\) \([0-9a-f]*\).*/\1 \2/p')
    for address in $(nm "$2" | awk -v names="$3" '$3 ~ names { print $1 }'); do
        position=$((16#$address - 16#$section_address + 16#$section_offset))
        byte=$(od -An -tu1 -j "$position" -N1 "$2")
        cp "$2" "$2.corrupted"
        printf "\\$(printf %o $((byte ^ 1)))" | dd of="$2.corrupted" bs=1 seek="$position" conv=notrunc status=none
        status=0
        emulate "$1" "$2.corrupted" >/dev/null || status=$?
        ((status == 1)) || fail "with the array at $address corrupted, $2 on $1 exited with $status"
        ((++arrays))
    done
    ((arrays >= 20)) || fail "$2 on $1 has only $arrays arrays"
}

# A slice's result is a template parameter object, whose name starts with _ZTA.
holds_no_solving() {
    ! nm "$1" | grep -E '_ZTA|slice|paged_memory|key_sort' || fail "solving leaked into $1"
}

each_target_reads_every_entry() {
    for target in "${targets[@]}"; do
        reads_back "$target"
        holds_no_solving "$work/image.o"
        (($(section_bytes "$target" "$work/image.o" '^[.]data[.]for_dma$') == 40)) || fail "the copy is not in its section"
        (($(ram_bytes "$target" "$work/image.o") == 40 + 240)) || fail "more than the two copies take RAM on $target"
        fails_when_corrupted "$target" "$work/image" '^_ZN8foregone.*fill_task.*5imageE$|^_ZN8foregone6detail8instance.*8elements|[0-9](pasted_[a-z]*|placed)E$'
    done
}

unoptimised_tables_take_no_ram() {
    for target in m0 m3 rv32; do
        reads_back "$target" -O0 "${in_flash[@]}"
        holds_no_solving "$work/image.o"
        (($(ram_bytes "$target" "$work/image.o") == 0)) || fail "tables take RAM on $target at -O0"
    done
    # At -O0 Clang for AVR widens signed numbers to 64 bits wrongly, which `at` needs.
    refuses "compile with -Os" compile avr "$sources/read_back.cpp" /dev/null -O0
    reads_back avr -Og '-DPARTS=ranges() + edges()' -DNO_COPIES
}

exported_c_reads_every_entry() {
    g++ -std=c++20 -Iinclude "$sources/export.cpp" -o "$work/export"
    "$work/export" >"$work/tables_exported.h"
    for target in "${targets[@]}" gcc/atmega328p; do
        compile "$target" "$sources/exported.c" "$work/exported.o" "-I$work" $([[ $target == *a* ]] || echo -DWITH_DOUBLES)
        (($(ram_bytes "$target" "$work/exported.o") <= 8)) || fail "exported data takes RAM on $target"
        link "$target" "$work/exported" "$work/exported.o"
        emulate "$target" "$work/exported" || fail "exported tables are wrong on $target"
    done
    fails_when_corrupted gcc/atmega328p "$work/exported" '^[a-z_0-9]*_data$'
    refuses "holds 64-bit doubles" compile gcc/atmega328p "$sources/exported.c" /dev/null "-I$work" -DWITH_DOUBLES
}

the_microsoft_abi_reads_every_entry() {
    for target in ms-14 ms-19; do
        # The fallback calls memset, which this host has only in its own ABI.
        compile "$target" "$sources/read_back.cpp" "$work/ms.o" "${in_flash[0]} + copies()"
        gcc -no-pie -z noexecstack -DMICROSOFT_ABI "$caller" "$work/ms.o" -o "$work/ms"
        "$work/ms" || fail "$target misreads"
    done
}

the_esp8266_takes_no_ram_unasked() {
    for part in native values; do
        refuses "a C++ table would take RAM" compile esp8266 "$sources/read_back.cpp" /dev/null "-DPARTS=$part()"
    done
    for option in -DFOREGONE_ALLOW_TABLES_IN_RAM -DONLY_ADOPTED; do
        compile esp8266 "$sources/esp8266.cpp" "$work/esp.o" "$option"
        link esp8266 "$work/esp" "$work/esp.o"
        emulate esp8266 "$work/esp" || fail "the ESP8266 misreads with $option"
    done
    (($(ram_bytes esp8266 "$work/esp.o") == 0)) || fail "adopt takes RAM on the ESP8266"
}

mapped_flash_is_read_as_data() {
    for lookup in "-DTABLE=halves -DFIELD=" "-DTABLE=readings -DFIELD=.offset"; do
        compile clang-19/attiny817 "$sources/one_entry.cpp" "$work/mapped.o" -D__AVR_PM_BASE_ADDRESS__=0x8000 $lookup
        (($(section_bytes avr "$work/mapped.o" '^[.]rodata') > 0)) && [[ $(avr-objdump -d "$work/mapped.o") != *lpm* ]] ||
            fail "the ATtiny817 does not read its table as data"
    done
}

(($#)) || set -- each_target_reads_every_entry unoptimised_tables_take_no_ram exported_c_reads_every_entry \
    the_microsoft_abi_reads_every_entry the_esp8266_takes_no_ram_unasked mapped_flash_is_read_as_data
for test in "$@"; do
    "$test"
    echo "tables (emulated or disassembled): ${test//_/ }"
done
