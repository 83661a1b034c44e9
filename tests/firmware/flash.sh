# On each target, flash_bytes() is within 15% or 16 bytes of the linked size of a table and one lookup, and what
# `smallest` or `within` chooses links no larger than a plain array.
source tests/firmware/call_counts.bash

work=$out/flash
mkdir -p "$work"

is_close 116 100 && is_close 850 1000 && ! is_close 117 100 && ! is_close 849 1000 || fail "is_close is wrong"
for target in "${targets[@]}"; do
    compile "$target" tests/firmware/flash/subjects.cpp "$work/subjects.o"
    declare -A linked=()
    while read -r name estimate; do
        linked[$name]=$(linked_bytes "$target" "$work/subjects.o" "$name")
        is_close "$estimate" "${linked[$name]}" || fail "$name on $target takes ${linked[$name]} bytes, and not about $estimate"
    done < <(nm -S -t d "$work/subjects.o" | awk 'sub(/_estimate$/, "", $4) { print $4, $2 + 0 }')
    ((${#linked[@]} >= 40)) || fail "only ${#linked[@]} tables were weighed on $target"
    for name in "${!linked[@]}"; do
        ((linked[$name] <= linked[${name/#chosen_/plain_}])) || fail "$name on $target is larger than a plain array"
    done
    echo "flash on $target: ${#linked[@]} tables link to about their estimates"
done
