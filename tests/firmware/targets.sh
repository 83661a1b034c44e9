# Sourced by the firmware tests: how to compile for, link for and emulate each target.

out=build/firmware
board=examples/firmware/board
targets=(m0 m3 rv32 avr)
strict=(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Werror)

# Sets `compiler` and `tools`, the prefix of the target's binutils. COMPILER/CHIP is any AVR.
select_target() {
    case $1 in
    m0 | m3) tools=arm-none-eabi- compiler=(arm-none-eabi-gcc "-mcpu=cortex-$1" -mthumb -isystem "$out/only_boost") ;;
    rv32) tools=riscv64-unknown-elf- compiler=(riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 -ffreestanding) ;;
    avr) select_target clang-19/atmega328p ;;
    clang-*/*) tools=avr- compiler=("${1%/*}" --target=avr "-mmcu=${1#*/}" -nostdlibinc -isystem /usr/lib/avr/include) ;;
    gcc/*) tools=avr- compiler=(avr-gcc "-mmcu=${1#*/}") ;;
    esp8266) tools=xtensa-lx106-elf- compiler=(xtensa-lx106-elf-gcc -ffreestanding) ;;
    ms-*) tools= compiler=("clang-${1#ms-}" --target=x86_64-pc-windows-msvc-elf -ffreestanding) ;;
    host) tools= compiler=(g++) ;;
    esac
}

# compile TARGET SOURCE OBJECT [FLAG...]
compile() {
    local language=(-std=c++20 -fno-exceptions -fno-rtti -fno-threadsafe-statics)
    [[ $2 != *.c ]] || language=(-std=c99)
    select_target "$1"
    "${compiler[@]}" "${language[@]}" "${strict[@]}" -Os -ffunction-sections -fdata-sections \
        -Iinclude -Iexamples -Iexamples/firmware -Itests "-I$out" -c "$2" -o "$3" "${@:4}"
}

# link TARGET IMAGE OBJECT... With no C or C++ library, a stray call to the heap or to throw cannot link.
link() {
    local objects=("${@:3}" "$out/board.$1.o" -Wl,--gc-sections -o "$2")
    select_target "$1"
    case $1 in
    m0 | m3) "${compiler[@]}" -nostdlib "-L$board" -Tcortex_m.ld "${objects[@]}" -lgcc ;;
    rv32) "${compiler[@]}" -nostdlib "-L$board" -Trv32.ld "${objects[@]}" -lgcc ;;
    avr) avr-gcc -mmcu=atmega328p "${objects[@]}" ;;
    */*) avr-gcc "-mmcu=${1#*/}" "${@:3}" -o "$2" ;;
    esp8266) "${compiler[@]}" -Os -nostdlib -Wl,--section-start=.reset=0x50000000,-Ttext=0x50000100,--no-warn-rwx-segments \
        tests/firmware/other_targets/lx106{.S,_rom.c} "${@:3}" -lgcc -o "$2" ;;
    host) g++ "${objects[@]}" ;;
    esac
}

# build TARGET SOURCE IMAGE [FLAG...]
build() {
    compile "$1" "$2" "$3.o" "${@:4}" && link "$1" "$3" "$3.o"
}

address_of() {
    nm "$1" | awk -v name="$2" '$3 == name { print $1 }'
}

# emulate TARGET IMAGE [ARGUMENT...]: the console is on standard input and output, and the status is main's.
emulate() {
    local machine
    case $1 in
    m0) machine=(qemu-system-arm -M microbit) ;;
    m3) machine=(qemu-system-arm -M mps2-an385) ;;
    rv32) machine=(qemu-system-riscv32 -M virt -bios none) ;;
    esp8266) machine=(qemu-system-xtensa -M sim -cpu lx106) ;;
    */*) AVR_CHIP=${1#*/} emulate avr "${@:2}" && return || return ;;
    avr) "$out/avr_runner" "$2" "$(address_of "$2" exit)" "${@:3}" && return || return ;;
    host) "$2" && return || return ;;
    esac
    timeout 120 "${machine[@]}" -display none -monitor none -serial none -nic none \
        -semihosting-config enable=on,target=native -kernel "$2" "${@:3}" 2>&1 | sed '/nic lan9118.0 has no peer/d'
}

# section_bytes TARGET OBJECT PATTERN: the total size of the sections whose names match.
section_bytes() {
    size -A "$2" | awk -v names="$3" '$1 ~ names { total += $2 } END { print total + 0 }'
}

# linked_bytes TARGET OBJECT FUNCTION: the flash of that function alone, with its data and what it takes from libgcc.
linked_bytes() {
    select_target "$1"
    [[ $1 != avr ]] || compiler=(avr-gcc -mmcu=atmega328p)
    "${compiler[@]}" -nostdlib "-Wl,--gc-sections,-e,$3,--defsym=__do_copy_data=0,--defsym=__do_clear_bss=0" "$2" \
        $([[ $1 != *a* ]] || echo -lm) -lgcc -o "$2.alone"
    section_bytes "$1" "$2.alone" '^[.](text|s?rodata)'
}

# On AVR and the ESP8266 constants outside program memory are copied to RAM too.
ram_bytes() {
    local sections='s?data|s?bss|init_array|ctors'
    [[ $1 != avr && $1 != */atmega* && $1 != esp8266 ]] || sections+='|rodata'
    section_bytes "$1" "$2" "^[.]($sections)"
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refuses MESSAGE COMMAND...
refuses() {
    local output
    output=$("${@:2}" 2>&1) && fail "this compiled: ${*:2}"
    [[ $(grep -m1 'error' <<<"$output") == *"$1"* ]] || fail "$output"
}

# reads_mapped_flash CHIP OBJECT BASE: the object's `read` adds its index to the address that its table has in
# data space, where flash starts at BASE, and loads from there. No emulator here has these chips.
reads_mapped_flash() {
    local address code
    avr-gcc "-mmcu=$1" -nostdlib -Wl,--gc-sections,-e,read,--defsym=__do_copy_data=0,--defsym=__do_clear_bss=0 "$2" -lgcc -o "$2.elf"
    address=$((16#$(nm "$2.elf" | awk '/(5imageE| t_data)$/ { print $1 }')))
    ((address >= $3 && address < $3 + 1024)) || fail "the table is not in mapped flash on $1"
    code=$(avr-objdump -d "$2.elf" | tr '\n\t' '  ')
    grep -qiE "$(printf 'subi r.., 0x%02x[^:]*:[^:]*sbci r.., 0x%02x' $((-address & 255)) $((-address >> 8 & 255)))" <<<"$code" &&
        [[ $code == *" ld "* && $code != *lpm* ]] || fail "the lookup on $1 does not read the table's address"
}

# reads_only_words OBJECT: all data is in the ESP8266's flash, and no load is narrower than a word.
reads_only_words() {
    (($(section_bytes esp8266 "$1" '^[.]rodata') == 0)) || fail "$1 has constants in RAM"
    if xtensa-lx106-elf-objdump -d "$1" | grep -E 'l(8|16)[us]i'; then
        fail "$1 has a narrow load"
    fi
}

prepare() {
    mkdir -p "$out/only_boost"
    ln -sfn /usr/include/boost "$out/only_boost/boost"
    g++ -std=c++20 -O2 "${strict[@]}" tests/firmware/avr_runner.cpp -lsimavr -o "$out/avr_runner"
    compile host "$board/host.cpp" "$out/board.host.o"
    compile avr "$board/avr.cpp" "$out/board.avr.o"
    for target in m0 m3 rv32; do
        compile "$target" "$board/semihosting.cpp" "$out/board.$target.o"
    done
}
