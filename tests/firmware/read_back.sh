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

for name in read_back read_back_families; do
    build host "tests/firmware/$name.cpp" "$out/$name.host"
    expected=$(emulate host "$out/$name.host")
    for target in "${targets[@]}"; do
        image=$out/$name.$target
        build "$target" "tests/firmware/$name.cpp" "$image" "-DHOST_DIGEST=${expected##* }U"
        emulate "$target" "$image" | diff - <(echo "$expected") || fail "$name on $target disagrees with the host"
        corrupt "$image"
        status=0
        emulate "$target" "$image" >/dev/null || status=$?
        ((status == 1)) || fail "the corrupted $target image of $name exited with $status"
        echo "$name on $target (emulated): agrees with the host, and fails when corrupted"
    done
done

# A program holds only the columns of a solution that it reads, and neither they nor a plan take RAM.
for target in "${targets[@]}"; do
    for columns in 1 2 3; do
        compile "$target" tests/firmware/columns.cpp "$out/columns.o" "-DCOLUMNS=$columns"
        arrays=$(nm "$out/columns.o" | grep -c 'flash_cells.*game_arrays.*5imageE$')
        ((arrays == columns)) || fail "$columns columns of a solution make $arrays arrays on $target"
        (($(ram_bytes "$target" "$out/columns.o") == 0)) || fail "a solution or a plan takes RAM on $target"
    done
done
echo "solutions store only the columns that are read, in no RAM"
