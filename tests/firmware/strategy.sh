# Connect Four 5x4: a host program solves it and exports its strategy, which is played against every line on the
# host, and in the Arduino sketch on the emulated Uno.

work=$out/strategy
sketch=$work/connect_four
mkdir -p "$sketch" "$work/arduino" "$work/spoilt"
cp examples/firmware/arduino/connect_four/connect_four.ino "$sketch"

g++ -std=c++20 -O2 "${strict[@]}" -Iinclude examples/connect_four.cpp -o "$work/host"
"$work/host" export >"$sketch/connect_four.h"

# every_line FOLDER: plays the header that is there.
every_line() {
    g++ -std=c++20 -O1 "${strict[@]}" "-I$1" tests/firmware/strategy/every_line.cpp -o "$work/every_line" || fail "every_line.cpp"
    "$work/every_line"
}
every_line "$sketch" >"$work/games"
sed 's/label \* 2U/label * 3U/' "$sketch/connect_four.h" >"$work/spoilt/connect_four.h"
! every_line "$work/spoilt" &>/dev/null || fail "a spoilt strategy passed"

arduino-builder -quiet -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder -tools /usr/bin \
    -fqbn arduino:avr:uno -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__ \
    -build-path "$PWD/$work/arduino" "$sketch/connect_four.ino" >/dev/null
image=$work/arduino/connect_four.ino.elf
while read -r typed answers ending; do
    game=$("$out/avr_runner" "$image" never <<<"$typed")
    [[ $(sed -n 's/^I play \(.\).*/\1/p' <<<"$game" | tr -d '\n') == "$answers" && $game == *"$ending"* ]] ||
        fail "after $typed the sketch should answer $answers, but played: $game"
done <"$work/games"
echo "Connect Four on the Uno (emulated): answers as on the host; $(size "$image" | awk 'NR == 2 { print $1 + $2 " bytes of flash, " $2 + $3 " of RAM" }')"

for target in "${targets[@]}"; do
    build "$target" tests/firmware/strategy/keys.cpp "$work/keys.$target"
    (($(ram_bytes "$target" "$work/keys.$target.o") == 0)) || fail "tables over keys take RAM on $target"
    emulate "$target" "$work/keys.$target" || fail "tables over keys are wrong on $target"
done
echo "a puzzle, a solution and a strategy over 64-bit keys (emulated): right on ${targets[*]}, in no RAM"
