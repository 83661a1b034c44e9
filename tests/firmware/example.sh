# Runs each example, or those named, on the targets in its "// Targets:" line.

# The user adds 5 each turn. 30 is a loss for the first player, so the hardest opponent must win.
check_race_opponent() {
    [[ $(emulate "$1" "$2" <<<"9 2 555555555555555") == *"Add 1 5 7? 2"*"I add"*"I win."* ]]
    [[ $(emulate "$1" "$2" <<<"0 555555555555555") == *"*"*"win."* ]]
}

check_command_line() {
    local typed=$'set HALF\r\nGet\nset halfway\nse\nset full on and on and on and on\nget\nhelp\nquit\n' answers
    answers=$(emulate "$1" "$2" <<<"$typed")
    [[ ${answers//$'\r\n'/|} == "ok|128 ok|a level is"*"|no such command"*"too long|128 ok|"*"get shows it|"*"|ok|ok"? ]]
    (($(ram_bytes "$1" "$2.o") == 0))
}

(($#)) || set -- $(basename -s .cpp examples/firmware/*.cpp)
for name in "$@"; do
    source=examples/firmware/$name.cpp
    listed=$(sed -n 's|^// Targets: ||p' "$source")
    [[ -n $listed ]] || fail "$source names no targets"
    for target in $listed; do
        image=$out/$name.$target
        build "$target" "$source" "$image"
        if declare -F "check_$name" >/dev/null; then
            "check_$name" "$target" "$image"
        else
            emulate "$target" "$image"
        fi
        echo "example $name on $target (emulated): passed; $(size "$image" | awk 'NR == 2 { print $1 + $2 " bytes of flash, " $2 + $3 " of RAM" }')"
    done
done

if [[ " $* " == *" flash_budget "* ]]; then
    refusal=$(compile m0 examples/firmware/flash_budget.cpp /dev/null -DFLASH_BUDGET=100 2>&1) && fail "an image over budget compiled"
    [[ $refusal == *"more bytes than the budget"* ]] || fail "$refusal"

    cmake -S examples/firmware -B "$out/m0" --toolchain cortex-m0.cmake >/dev/null
    cmake --build "$out/m0" >/dev/null
    counted=$(emulate m0 "$out/m0/flash_budget.elf")
    linked=0
    for bytes in $(nm -S "$out/m0/flash_budget.elf" | awk '$4 ~ /flash_cells.*5imageE$/ { print $2 }'); do
        linked=$((linked + 16#$bytes))
    done
    [[ $counted == "bytes of tables: $linked" ]] || fail "the catalogue counts '$counted' but the image holds $linked"
    echo "toolchain file: the catalogue's total is the $linked bytes in the image"
fi
