# The guess fallback on the emulated ATmega328P: the host's answers, and at n = 1,000,000 under 4 million cycles,
# under 256 bytes of stack and no other RAM. The time includes the search that shows the cost least.

source=tests/firmware/guess_cost.cpp
image=$out/guess_cost.avr

compile avr "$source" "$image.alone.o" -DFOREGONE_TEST_WITHOUT_MAIN
(($(ram_bytes avr "$image.alone.o") == 0)) || fail "the guess fallback takes RAM"

build host "$source" "$out/guess_cost.host"
build avr "$source" "$image"
emulate avr "$image" "$(address_of "$image" cost_of)" >"$image.report" || fail "guess::search goes wrong on AVR"
# The runner's counts may fall inside a line of the program's own.
mapfile -t cycles < <(grep -o 'count [0-9]*' "$image.report" | cut -d' ' -f2)
mapfile -t lines < <(sed -z 's/count [0-9]*\n//g' "$image.report")
diff <(printf '%s\n' "${lines[@]}" | cut -d' ' -f1,2) <(emulate host "$out/guess_cost.host" | cut -d' ' -f1,2) ||
    fail "the guess fallback on AVR disagrees with the host"

held=0
for i in "${!lines[@]}"; do
    read -r n cost stack <<<"${lines[i]}"
    echo "guess fallback on avr (emulated): n = $n gives $cost in ${cycles[i]} cycles and $stack bytes of stack"
    if ((n == 1000000)); then
        ((cost == 15787026 && cycles[i] < 4000000 && stack > 0 && stack < 256)) || fail "that is over its bounds"
        held=1
    fi
done
((held)) || fail "n = 1,000,000 was not measured"
echo "its code and table take $(section_bytes avr "$image.alone.o" '^[.](text|progmem)') bytes of flash"
