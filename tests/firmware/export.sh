# Exported headers on old compilers, and the Arduino sketch that uses one.

work=$out/export
sketch=examples/firmware/arduino/race_opponent
mkdir -p "$work/arduino"
foregone() { examples/run "$@"; }

tests/firmware/exported_headers "$work"

for language in "-x c -std=c99" "-x c++ -std=c++11"; do
    flags=($language "${strict[@]}" -Os "-I$work" -c tests/firmware/exported.c -o "$work/exported.o")
    for target in host m0 avr; do
        case $target in
        host) gcc "${flags[@]}" ;;
        m0) arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -fno-exceptions "${flags[@]}" ;;
        avr) avr-gcc -mmcu=atmega328p "${flags[@]}" ;;
        esac
        (($(ram_bytes "$target" "$work/exported.o") == 2)) || fail "exported data takes RAM on $target"
        link "$target" "$work/exported" "$work/exported.o"
        emulate "$target" "$work/exported" || fail "exported tables are wrong on $target as ${language##*=}"
    done
    echo "exported headers as ${language##*=}: right on gcc, and emulated on arm-none-eabi-gcc and avr-gcc $(avr-gcc -dumpversion)"
done

read -ra made_by < <(sed -n 's|^/\* Command: \(.*\) \*/$|\1|p' "$sketch/race_wins.h")
"${made_by[@]}" | cmp - "$sketch/race_wins.h" || fail "the sketch's header is not what its command makes"
arduino-builder -quiet -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder -tools /usr/bin \
    -fqbn arduino:avr:uno -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
    -build-path "$PWD/$work/arduino" "$sketch/race_opponent.ino" >/dev/null
# 100 is a loss for the first player.
game=$("$out/avr_runner" "$work/arduino/race_opponent.ino.elf" never <<<"1575175717557157157")
[[ $game == *"I win."* && $game != *"You win."* ]] || fail "the sketch played: $game"
echo "Arduino Uno sketch (emulated): wins its game"
