# A thermistor's table, saved from a spreadsheet, goes through `foregone pack` to a header that is read on two chips.

work=$out/pack
sheet=tests/data/thermistor.csv
mkdir -p "$work"
examples/run pack "$sheet" --column resistance --first -40 --within 0.05 --name ohms -o "$work/ohms.h"
# The expected values do not pass through the command's reader.
awk -F, 'NR > 6 { printf "%.0fL,\n", $2 * 1000 }' "$sheet" >"$work/sheet.inc"
cat >"$work/pack.c" <<'END'
#include "ohms.h"

static const int32_t sheet[] = {
#include "sheet.inc"
};

static volatile int16_t coldest = -40;

static int32_t at(int32_t degrees) {
    return (int32_t)ohms_clamped(degrees);
}

int main(void) {
    int32_t worst = 0;
    for (int16_t i = 0; i != 166; ++i) {
        const int32_t error = at(coldest + i) - sheet[i];
        worst = error > worst ? error : -error > worst ? -error : worst;
    }
    if (ohms_COUNT != 166 || ohms_SCALE != 1000 || worst != ohms_MAX_ERROR || worst == 0 || worst > 50) {
        return 1;
    }
    if (at(coldest) != 235831L || at(coldest + 165) != 580) {
        return 2;
    }
    /* 65,536 past an index is that index again in 16 bits. */
    const int cold = at(coldest - 1) == 235831L && at(coldest - 65535L) == 235831L;
    const int hot =
        at(coldest + 166) == 580 && at(coldest + 65536L) == 580 && ohms_clamped((uint8_t)coldest) == 580;
    return cold && hot ? 0 : 3;
}
END

for target in m0 gcc/atmega328p; do
    compile "$target" "$work/pack.c" "$work/pack.o"
    link "${target/gcc*/avr}" "$work/pack" "$work/pack.o"
    emulate "$target" "$work/pack" || fail "the packed thermistor is wrong on $target: check $?"
done
echo "pack: a thermistor's ends, errors and clamped reads are right on the Cortex-M0 and ATmega328P (emulated)"
