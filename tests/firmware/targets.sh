# Sourced by the firmware tests: how to compile for, link for and emulate each target.

out=build/firmware
board=examples/firmware/board
targets=(m0 m3 rv32 avr)
strict=(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Werror)

# Sets `compiler` and `tools`, the prefix of the target's binutils.
select_target() {
    case $1 in
    m0 | m3) tools=arm-none-eabi- compiler=(arm-none-eabi-gcc "-mcpu=cortex-$1" -mthumb -isystem "$out/only_boost") ;;
    rv32) tools=riscv64-unknown-elf- compiler=(riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32 -ffreestanding) ;;
    avr) tools=avr- compiler=(clang-19 --target=avr -mmcu=atmega328p -nostdlibinc -isystem /usr/lib/avr/include) ;;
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

# On AVR constants outside program memory are copied to RAM too.
ram_bytes() {
    local sections='s?data|s?bss|init_array|ctors'
    [[ $1 != avr ]] || sections+='|rodata'
    section_bytes "$1" "$2" "^[.]($sections)"
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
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
