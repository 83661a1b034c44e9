# Each target reads back every entry and must agree with the host; with one bit of a table flipped it must not.

# Flips a bit in the middle of the largest table.
corrupt() {
    local address size section_address section_offset position byte
    read -r address size _ < <(nm -S --size-sort "$1" | grep 'flash_cells.*5imageE$' | tail -1)
    read -r section_address section_offset < <(readelf -SW "$1" | sed -n 's/.*\] \.text *PROGBITS *\([0-9a-f]*\) \([0-9a-f]*\).*/\1 \2/p')
    position=$((16#$address - 16#$section_address + 16#$section_offset + 16#$size / 2))
    byte=$(od -An -tu1 -j "$position" -N1 "$1")
    printf "\\$(printf %o $((byte ^ 1)))" | dd of="$1" bs=1 seek="$position" conv=notrunc status=none
}

build host tests/firmware/read_back.cpp "$out/read_back.host"
expected=$(emulate host "$out/read_back.host")
for target in "${targets[@]}"; do
    image=$out/read_back.$target
    build "$target" tests/firmware/read_back.cpp "$image" "-DHOST_DIGEST=${expected##* }U"
    emulate "$target" "$image" | diff - <(echo "$expected") || fail "$target disagrees with the host"
    corrupt "$image"
    status=0
    emulate "$target" "$image" >/dev/null || status=$?
    ((status == 1)) || fail "the corrupted $target image exited with $status"
    echo "read back on $target (emulated): agrees with the host, and fails when corrupted"
done
