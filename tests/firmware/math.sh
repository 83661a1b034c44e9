# fg::math on each target, and what AVR's 32-bit double does to it. An argument sets the rounds of samples.

sources=tests/firmware/math
work=$out/math
mkdir -p "$work"
narrow=(-Xclang -mdouble=32)

# on_host SOURCE COMPILER [FLAG...]
on_host() {
    "${@:2}" -std=c++20 "${strict[@]}" -Iinclude -Iexamples/firmware "$1" "$out/board.host.o" -o "$work/host" &&
        "$work/host"
}

wide_digest=$(on_host "$sources/same_bits.cpp" g++)
narrow_digest=$(on_host "$sources/same_bits.cpp" clang++-19 "${narrow[@]}")
[[ $wide_digest != "$narrow_digest" ]] || fail "the digest does not show the width of double"
for host_compiler in clang++-14 clang++-19; do
    digest=$(on_host "$sources/same_bits.cpp" "$host_compiler")
    [[ $digest == "$wide_digest" ]] || fail "$host_compiler and g++ give different bits"
done
[[ $(on_host "$sources/same_bits.cpp" g++ -fsingle-precision-constant -frounding-math -ffinite-math-only) == "$wide_digest" ]] ||
    fail "floating-point flags change the bits"
for target in "${targets[@]}"; do
    wanted=$wide_digest
    [[ $target != avr ]] || wanted=$narrow_digest
    for level in -Os $([[ $target == avr ]] && echo -Og || echo -O0); do
        build "$target" "$sources/same_bits.cpp" "$work/same_bits" "$level"
        digest=$(emulate "$target" "$work/same_bits") || fail "run time and constants differ on $target at $level"
        [[ $digest == "$wanted" ]] || fail "$target and the host give different bits at $level"
    done
    echo "math on $target (emulated): constants and run time have the bits of a host with the same double"
done

# accuracy REAL COMPILER FLAG...: with -mdouble=32 the host stands in for AVR, over far more arguments.
rounds=${1:-30000}
accuracy() {
    "${@:2}" -std=c++20 "${strict[@]}" "-DREAL=$1" -Iinclude -c "$sources/built_apart.cpp" -o "$work/apart.o"
    g++ "$work/accuracy.$1.o" "$work/apart.o" -o "$work/accuracy"
    echo -n "${*:2}: "
    "$work/accuracy" "$rounds" || fail "an error is larger than docs/formulas.md states"
}
for real in float double; do
    g++ -std=c++20 "${strict[@]}" "-DREAL=$real" -Itests -c "$sources/accuracy.cpp" -o "$work/accuracy.$real.o"
done
accuracy float clang++-19 -O1 "${narrow[@]}"
accuracy double clang++-19 -O2 -ffast-math
accuracy double g++ -Ofast -fsingle-precision-constant

for misuse in 'sin(6401):sin_needs_an_angle' 'exp(88.73):exp_overflows' 'pow(2, 128):pow_overflows' \
    'abs(-32767 - 1):abs_of_the_least' 'round(1221665363.0):round_needs_under' 'round(-1048576):round_needs_under' \
    'ceil(1048576):floor_and_ceil_need_under'; do
    echo "constexpr auto misuse = foregone::math::${misuse%:*};" >"$work/misuse.cpp"
    errors=$(compile avr "$work/misuse.cpp" /dev/null -include foregone/math.hpp 2>&1) && fail "AVR accepts ${misuse%:*}"
    [[ $errors == *"foregone_math_${misuse#*:}"* ]] || fail "$errors"
done

# Volatile, so that these are calls at run time.
abs_status() {
    echo "int main() { volatile int8_t n = $1; return foregone::math::abs(n); }" >"$work/abs.cpp"
    (ulimit -c 0 && on_host "$work/abs.cpp" g++ -include foregone/math.hpp; echo $?) 2>/dev/null || true
}
(($(abs_status -127) == 127 && $(abs_status -128) > 128)) || fail "abs does not trap on just the least integer"

for target in host avr; do
    build "$target" "$sources/tables.cpp" "$work/tables"
    emulate "$target" "$work/tables" >"$work/tables.$target"
done
rows=$(paste "$work"/tables.{host,avr} | awk '
    !entries[$1]++ { names[++count] = $1 }
    { gap = $2 > $4 ? $2 - $4 : $4 - $2; differing[$1] += gap != 0; if (gap > largest[$1]) largest[$1] = gap }
    END {
        for (i = 1; i <= count; ++i) {
            split(name = names[i], part, "/")
            printf "| %s | %d | %d | %d | %d |\n", part[1], part[2], entries[name], differing[name], largest[name]
        }
    }')
printf 'AVR (emulated) against the host: table, bits, entries, how many differ, by at most\n%s\n' "$rows"
diff <(echo "$rows") <(grep -E '^\| (sine|gamma) \|' docs/formulas.md) || fail "docs/formulas.md has other figures"
