# The library where flash or the ABI is unusual: it reads rightly, or our sentence is the only error.

others=tests/firmware/other_targets
reader=tests/firmware/faults/reader.cpp
work=$out/other_targets
mkdir -p "$work"

# refuses_alone MESSAGE TARGET SOURCE [FLAG...]
refuses_alone() {
    local output
    output=$(compile "$2" "$3" /dev/null "${@:4}" 2>&1) && fail "$3 compiled for $2"
    [[ $(grep -c 'error: ' <<<"$output") == 1 && $(grep 'error: ' <<<"$output") == *"foregone: "*"$1"* ]] || fail "$output"
}

# misreads TARGET [FLAG...]: runs shapes.cpp, and prints its count of wrong tables.
misreads() {
    compile "$1" "$others/shapes.cpp" "$work/shapes.o" "${@:2}" &&
        compile "$1" "$others/call_misreads.c" "$work/main.o" &&
        link "$1" "$work/shapes" "$work/main.o" "$work/shapes.o" || return
    emulate "$1" "$work/shapes" >&2 && echo 0 || echo $?
}

the_microsoft_abi_reads_every_shape() {
    for target in ms-14 ms-19; do
        compile "$target" "$others/shapes.cpp" "$work/ms.o"
        gcc -no-pie -z noexecstack -DMICROSOFT_ABI "$others/call_misreads.c" "$work/ms.o" -o "$work/ms"
        "$work/ms" || fail "$? tables are misread by $target"
    done
}

a_padded_image_is_refused() {
    refuses_alone "pads a table's bytes" host "$reader" -DSIZE=2000 -Dpacked=unused
}

an_array_is_adopted_wherever_it_lies() {
    for place in -DIN_FLASH='[[gnu::section(".progmem.data")]]' -DIN_FLASH=; do
        [[ $(misreads avr "$place") == 0 ]] || fail "the ATmega328P misreads with $place"
        (($(ram_bytes avr "$work/shapes.o") == 0)) || fail "adopt takes RAM with $place"
    done
    refuses_alone "make it constexpr to adopt it" avr "$others/one_bit.cpp" -DADOPTED='extern const'
}

avrs_that_pointers_cannot_cover_are_refused() {
    for target in clang-{14,19}/atmega2560 clang-14/atmega103; do
        refuses_alone "over 64 KB of flash" "$target" "$reader" -DSIZE=20
    done
    refuses_alone "cannot put tables in this AVR's flash" clang-14/attiny10 "$reader" -DSIZE=20
}

a_small_xmega_reads_program_memory() {
    compile clang-19/atxmega32a4 "$reader" "$work/xmega.o" -DSIZE=20
    (($(ram_bytes avr "$work/xmega.o") == 0)) && [[ $(avr-objdump -d "$work/xmega.o") == *$'\t'lpm* ]] ||
        fail "the atxmega32a4 does not read program memory"
}

mapped_flash_is_read_as_data() {
    compile clang-19/attiny10 "$others/one_bit.cpp" "$work/tiny.o"
    reads_mapped_flash attiny10 "$work/tiny.o" 0x4000
    compile clang-19/attiny10 "$others/one_bit.cpp" "$work/tiny.o" -DADOPTED='[[gnu::section(".progmem.data")]] constexpr'
    (($(section_bytes avr "$work/tiny.o" '^[.]progmem') == 0)) || fail "adopt reads program memory at its unmapped address"

    # Debian's avr-gcc has no C++20. It chooses the branch, and Clang compiles that branch under GCC's macro.
    local preprocess=(-x c++ -E -Iinclude '-D__has_cpp_attribute(name)=0' -U__cplusplus -D__cplusplus=202002L -w
        include/foregone/base/flash.hpp -o /dev/null)
    avr-gcc -mmcu=attiny817 "${preprocess[@]}"
    avr-gcc -mmcu=atmega328p -D__AVR_RODATA_IN_RAM__=0 "${preprocess[@]}"
    refuses "cannot put tables in this AVR's flash" avr-gcc -mmcu=atmega328p "${preprocess[@]}"
    compile clang-19/attiny817 "$others/one_bit.cpp" "$work/mapped.o" -D__AVR_PM_BASE_ADDRESS__=0x8000
    reads_mapped_flash attiny817 "$work/mapped.o" 0x8000
}

the_esp8266_takes_no_ram_unasked() {
    for level in -Os -O0; do
        refuses_alone "a C++ table would take RAM" esp8266 "$others/shapes.cpp" "$level"
    done
    [[ $(misreads esp8266 -DFOREGONE_ALLOW_TABLES_IN_RAM) == 0 ]] || fail "the ESP8266 misreads tables in RAM"
    [[ $(misreads esp8266 -DONLY_ADOPTED -DIN_FLASH=) == 0 ]] || fail "the ESP8266 misreads adopted RAM"
    [[ $(misreads esp8266 -DONLY_ADOPTED -DIN_FLASH='[[gnu::section(".irom.text")]]') == 0 ]] || fail "the ESP8266 misreads adopted flash"
    reads_only_words "$work/shapes.o"
}

(($#)) || set -- the_microsoft_abi_reads_every_shape a_padded_image_is_refused an_array_is_adopted_wherever_it_lies \
    avrs_that_pointers_cannot_cover_are_refused a_small_xmega_reads_program_memory mapped_flash_is_read_as_data \
    the_esp8266_takes_no_ram_unasked
for test in "$@"; do
    "$test"
    echo "other targets: ${test//_/ }"
done
