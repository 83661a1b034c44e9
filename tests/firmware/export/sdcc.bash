# Sourced by export.sh: SDCC for the STM8 and the 8051, run in ucsim.

# sdcc_runs PORT SOURCE: main must return 0. ucsim prints what follows a 'p' at `port`, and stops at an 's'.
sdcc_runs() {
    local simulator memory port place options=()
    case $1 in
    stm8) simulator=sstm8 memory=rom port=0x57ff ;;
    mcs51) simulator=s51 memory=xram port=0xffff place=__xdata options=(--model-large --stack-auto -lliblonglong) ;;
    esac
    cat >"$work/sdcc_main.c" <<END
#define main checked_main
#include "$2"
#undef main
void main(void) {
    volatile ${place-} char *const port = (volatile ${place-} char *)$port;
    const char verdict = checked_main() == 0 ? 'y' : 'n';
    for (const char *letter = "prpipgphptp=p"; *letter; ++letter) *port = *letter;
    *port = verdict, *port = 's';
}
END
    sdcc "-m$1" --std-c99 "${options[@]}" -I. "-I$work" "$work/sdcc_main.c" -o "$work/sdcc.ihx" >"$work/sdcc.log" 2>&1 ||
        fail "$(<"$work/sdcc.log")"
    [[ $(printf 'run\nquit\n' | timeout 60 "$simulator" -I "if=$memory[$port]" "$work/sdcc.ihx") == *right=y* ]]
}

# Negative values, of 8 bits and of 16, in each layout.
g++ -std=c++20 "${strict[@]}" -Iinclude tests/firmware/export/subjects.cpp -o "$work/subjects"
for scale in 1 1000; do
    for n in {0..39}; do echo $(((n * n / 16 - n * 2 - (n % 8 == 3)) * scale - 3)); done >"$work/values.csv"
    {
        echo "static const int64_t values[] = {$(sed 's/$/LL,/' "$work/values.csv")};"
        for layout in packed pieces curves shared_blocks lines; do
            foregone pack "$work/values.csv" --layout "$layout" --format c --name "$layout"
        done
    } >"$work/negative.$scale.h"
done
"$work/subjects" >"$work/played.h"
foregone guess 100 --format c --name plan >>"$work/played.h"

for each in stm8:1 mcs51:{1,1000}; do
    cp "$work/negative.${each#*:}.h" "$work/negative.h"
    sdcc_runs "${each%:*}" tests/firmware/export/negative.inc || fail "negative values are misread by SDCC: $each"
done
sdcc_runs stm8 tests/firmware/export/played.inc || fail "a plan, strategy or float is misread by SDCC"
echo 'int main(void) { return 1; }' >"$work/failing.inc"
! sdcc_runs stm8 failing.inc || fail "a failure went unnoticed in ucsim"
refuses "64-bit doubles" sdcc -mstm8 -DWITH_DOUBLES -E -x c "$work/played.h" -o "$work/played.i"
echo "exported headers with SDCC (emulated STM8 and 8051): right"
