# Follows docs/tutorial.md: its program, its commands, and the image in the emulator.

blocks_of() {
    awk -v fence='```'"$1" '/^```/ { inside = $0 == fence; next } inside' "$root/docs/tutorial.md"
}

root=$PWD
work=$out/tutorial
mkdir -p "$work"
ln -sfn "$root/include" "$root/examples" -t "$work"
blocks_of cpp >"$work/queen.cpp"
printed=$(cd "$work" && blocks_of sh | bash -euo pipefail)
grep -qF "It prints \`${printed% }\`" docs/tutorial.md || fail "the tutorial's program prints '$printed'"
[[ $(emulate avr "$work/queen.elf") == "$printed" ]] || fail "the tutorial's image disagrees with the host"
echo "tutorial: runs on the host, and on the ATmega328P (emulated)"
