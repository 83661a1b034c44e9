# Ways in which table libraries go wrong in firmware: copies, constants in RAM, warnings and board macros.

faults=tests/firmware/faults
work=$out/faults
mkdir -p "$work"

table_symbols() {
    nm "$1" | grep 'flash_cells.*5imageE$' || true
}

least_optimised() {
    [[ $1 == avr ]] && echo -Og || echo -O0
}

a_view_spares_other_files_the_solving() {
    compile "$1" "$faults/view_owner.cpp" "$work/owner.o"
    local no_solving=-fconstexpr-ops-limit=2000
    [[ $1 != avr ]] || no_solving=-fconstexpr-steps=200
    compile "$1" "$faults/view_user.cpp" "$work/user.o" "$no_solving"
    compile "$1" "$faults/reader.cpp" /dev/null "$no_solving" 2>/dev/null && fail "the limit does not stop a solve"
    [[ -z $(table_symbols "$work/user.o") ]]
    link "$1" "$work/view" "$work/owner.o" "$work/user.o"
    emulate "$1" "$work/view"
}

a_table_takes_no_ram() {
    for level in -Os "$(least_optimised "$1")"; do
        compile "$1" "$faults/reader.cpp" "$work/reader.o" "$level"
        (($(ram_bytes "$1" "$work/reader.o") == 0)) || fail "a table takes RAM on $1 at $level"
        nm -C "$work/reader.o" | grep -E 'slice<|solver' && fail "solving leaked into the object on $1 at $level"
    done
    true
}

three_files_share_one_copy_in_flash() {
    local name address flash_end
    for name in first second third; do
        compile "$1" "$faults/reader.cpp" "$work/$name.o" "-DNAME=$name"
    done
    compile "$1" "$faults/three_readers.cpp" "$work/main.o"
    link "$1" "$work/three" "$work"/{main,first,second,third}.o
    emulate "$1" "$work/three"
    (($(table_symbols "$work/three" | wc -l) == 1)) || fail "$1 has more than one copy"
    (($(section_bytes "$1" "$work/three" '^[.]text') < 2 * 1625)) || fail "$1 has room for a second copy"
    read -r address _ < <(table_symbols "$work/three")
    case $1 in avr) flash_end=0x8000 ;; rv32) flash_end=0x80040000 ;; *) flash_end=0x40000 ;; esac
    ((16#$address < flash_end)) || fail "the table is not in flash on $1"
}

stack_use_does_not_depend_on_table_size() {
    local size used=()
    for size in 500 600; do # both have 12-bit cells
        compile "$1" "$faults/reader.cpp" "$work/stack.o" "$(least_optimised "$1")" -fstack-usage "-DSIZE=$size"
        used+=("$(awk -F '\t' '{ total += $2 } END { print total }' "$work/stack.su")")
    done
    ((used[0] == used[1] && used[0] < 500)) || fail "stack use on $1: ${used[*]}"
}

flash_past_64_kb_is_refused() {
    refuses "more bytes than this target can address" compile avr "$faults/too_large.cpp" /dev/null
    refuses "over 64 KB of flash" compile avr "$faults/reader.cpp" /dev/null -mmcu=atmega2560
}

# Every public header that needs no library, and a program that uses them, with board macros defined first.
headers_survive_strict_flags_and_board_macros() {
    local header includes=()
    for header in include/foregone/*.hpp; do
        [[ $header == */hana.hpp || $header == */io.hpp ]] || includes+=(-include "$header")
    done
    for compiler in g++ clang++-14 clang++-19; do
        "$compiler" -std=c++20 -Iinclude "${strict[@]}" -Wold-style-cast -Wcast-align -Wundef -fno-exceptions -fno-rtti \
            -nostdinc++ '-Dmin(a,b)=((a)<(b)?(a):(b))' '-Dmax(a,b)=((a)>(b)?(a):(b))' '-Dabs(a)=(a)' '-Dbit(a)=@' '-Dround(a)=(a)' '-Dword(...)=@' -DB0=0 '-DF(a)=@' \
            "${includes[@]}" -Iexamples/firmware -fsyntax-only examples/firmware/race_opponent.cpp
    done
    compile avr "$faults/reader.cpp" /dev/null -include avr/io.h -include avr/pgmspace.h "${includes[@]}"
}

errors_work_with_exceptions_off() {
    tests/compile_fail/check tests/compile_fail/tables.cpp clang++-14 -fno-exceptions >/dev/null
}

each_dependency_free_header_builds_alone() {
    local header
    for header in $(find include/foregone -name '*.hpp' | grep -vE '/(hana|io)[./]'); do
        compile rv32 "$faults/three_readers.cpp" /dev/null -nostdinc++ -fsyntax-only -include "$header"
    done
}

for test in a_view_spares_other_files_the_solving a_table_takes_no_ram three_files_share_one_copy_in_flash \
    stack_use_does_not_depend_on_table_size; do
    for target in "${targets[@]}"; do
        "$test" "$target"
    done
    echo "fault: ${test//_/ }"
done
for test in flash_past_64_kb_is_refused headers_survive_strict_flags_and_board_macros errors_work_with_exceptions_off \
    each_dependency_free_header_builds_alone; do
    "$test"
    echo "fault: ${test//_/ }"
done
