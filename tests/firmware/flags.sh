# What board packages put in front of the library: compiler flags, and the macros of Arduino.h.

work=$out/flags
mkdir -p "$work"

flags_that_change_types_or_arithmetic_change_no_table() {
    local flags=(-std=c++20 "${strict[@]}" -Iinclude -O3 -ffast-math -fshort-enums -funsigned-char -fpack-struct=1)
    g++ "${flags[@]}" -fsingle-precision-constant tests/firmware/flags/tables.cpp -o "$work/tables"
    "$work/tables" || fail "a table is wrong under those flags"
    clang++-19 "${flags[@]}" tests/firmware/flags/tables.cpp -o "$work/tables"
    "$work/tables" || fail "a table is wrong under those flags"
}

fast_math_hides_no_bad_argument() {
    CASES='exp_just|pow_just|log_inf|sqrt_nan' tests/compile_fail/check tests/compile_fail/math.cpp g++ -ffast-math >/dev/null
    for entry in '1.0F / float(n)' 'pair{n, 0.0 / n}'; do
        echo "struct pair { int n; double x; };
            constexpr auto t = foregone::tabulate(foregone::range<0, 9>, [](int n) { return $entry; });
            auto read(int n) { return t[n]; }" >"$work/pole.cpp"
        refuses "not a constant expression at this index" compile m0 "$work/pole.cpp" /dev/null -ffast-math -include foregone/tables.hpp
    done
}

flags_that_cannot_work_are_named() {
    refuses -fpack-struct compile m0 tests/firmware/faults/reader.cpp /dev/null -fpack-struct -w
    [[ $(compile m0 tests/firmware/flags/tables.cpp /dev/null -fpack-struct 2>&1) != *slices* ]] || fail "false errors follow"
    refuses -mint8 avr-gcc -mint8 -x c++ -E -w -U__cplusplus -D__cplusplus=202002L include/foregone/base/compiler.hpp -o /dev/null
}

# With the Uno's own Arduino.h. The cookbook says to leave each main and <cmath> out of firmware, and to
# export the formulas from the altitude on.
the_cookbook_compiles_after_arduino_h() {
    local core=/usr/share/arduino/hardware/arduino/avr
    {
        echo '#include <Arduino.h>'
        sed '/^## Altitude/,/^## A battery/d' docs/cookbook.md | sed -n '/^```cpp/,/^```$/p' | sed '/^```/d; /<cmath>/d; /^int main(/,/^}/d'
        cat <<'END'
using foregone::detail::same_as;
static_assert(fg::math::round(2.5) == 3 && same_as<decltype(fg::math::round(2.5)), double>);
static_assert(fg::math::min(-1, 2U) == -1 && fg::math::max(1, 2.5) == 2.5 && min(3U, 2) == 2 && max(1, 2L) == 2);
static_assert(round(-2.5) == -3 && same_as<decltype(round(2.5)), long> && same_as<decltype((round)(2.5)), double>);
static_assert(abs(-2.5F) == 2.5F && abs(-70000L) == 70000L && same_as<decltype(abs(int8_t{})), int>);
using namespace fg::math;
static_assert(same_as<decltype(round(2.5)), long> && same_as<decltype(abs(1.0F)), float>);
END
    } >"$work/cookbook.cpp"
    select_target avr
    "${compiler[@]}" -std=c++20 -Os -Wall -Werror -DF_CPU=16000000L -DDECIMAL_DIG=__DECIMAL_DIG__ -Iinclude \
        -isystem "$core/cores/arduino" -isystem "$core/variants/standard" -fsyntax-only "$work/cookbook.cpp"
}

for test in flags_that_change_types_or_arithmetic_change_no_table fast_math_hides_no_bad_argument \
    flags_that_cannot_work_are_named the_cookbook_compiles_after_arduino_h; do
    "$test"
    echo "flags: ${test//_/ }"
done
