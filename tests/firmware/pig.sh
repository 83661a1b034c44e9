# Pig to 100: a host program solves it and exports its player. Every choice is checked on the host, and the Arduino
# sketch plays games on the emulated Uno. Then a game with chance that the cross compiler solves.

work=$out/pig
sketch=$work/pig
mkdir -p "$sketch" "$work/arduino"
cp examples/firmware/arduino/pig/pig.ino "$sketch"

g++ -std=c++20 -O1 "${strict[@]}" -Iinclude examples/pig.cpp -o "$work/host"
"$work/host" export >"$sketch/pig.h"

arduino-builder -quiet -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder -tools /usr/bin \
    -fqbn arduino:avr:uno -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
    -build-path "$PWD/$work/arduino" "$sketch/pig.ino" >/dev/null
image=$work/arduino/pig.ino.elf
printf 'rrrh%.0s' {1..25} | "$out/avr_runner" "$image" never >"$work/games"
grep -q 'I win' "$work/games" || fail "the sketch won no game"

g++ -std=c++20 -O1 "${strict[@]}" -Iinclude -Iexamples -Itests "-I$sketch" tests/firmware/strategy/pig_choices.cpp -o "$work/choices"
grep '^With' "$work/games" | "$work/choices" || fail "the exported player is too large, or does not play perfectly"
! grep '^With' "$work/games" | sed '$s/roll/hold/; t; $s/hold/roll/' | "$work/choices" &>/dev/null || fail "a wrong choice passed"
echo "Pig on the Uno: $(size "$image" | awk 'NR == 2 { print $1 + $2 " bytes of flash, " $2 + $3 " of RAM" }')"

for target in m0 avr; do
    build "$target" tests/firmware/strategy/gambler.cpp "$work/gambler.$target"
    (($(ram_bytes "$target" "$work/gambler.$target.o") == 0)) || fail "a game with chance takes RAM on $target"
    emulate "$target" "$work/gambler.$target" || fail "the gambler is wrong on $target"
done
echo "the gambler's solution and strategy (emulated): right on m0 and avr, in no RAM"
