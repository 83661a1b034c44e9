# Follows "From a recipe to a chip" in docs/firmware.md: its program, and its commands, which run it in two emulators.

blocks_of() {
    awk -v fence='```'"$1" '/^```/ { inside = $0 == fence; next } inside' "$root/docs/firmware.md"
}

root=$PWD
work=$out/tutorial
mkdir -p "$work"
ln -sfn "$root/include" "$root/examples" -t "$work"
blocks_of cpp >"$work/gauge.cpp"
printed=$(cd "$work" && bash -euo pipefail <(blocks_of sh) 2>&1) || fail "$printed"
wanted=$(grep -oP 'It prints `\K[0-9]+' docs/firmware.md)
(($(grep -cE "(^|m)$wanted[.]*$" <<<"$printed") == 2)) || fail "the manual's program prints: $printed"
echo "tutorial: runs on the Cortex-M0 and the ATmega328P (emulated)"
