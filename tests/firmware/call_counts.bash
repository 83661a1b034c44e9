# Sourced by the parts that hold a lookup to hand-written C. Their drivers call it this often.
calls=64

# count_calls TARGET IMAGE FUNCTION: prints the instructions (AVR: cycles) of all the calls, the digest that
# the image printed, and the instructions of the longest call.
count_calls() {
    local report
    if [[ $1 == avr ]]; then
        report=$(emulate avr "$2" "$(address_of "$2" "$3")")
    else
        report=$(emulate "$1" "$2" -singlestep -d exec,nochain -D "$2.trace")
        report+=$'\n'$(awk -v name="$3" '$NF == name { inside = 1 } $NF == "main" && inside { print "count", steps; inside = steps = 0 }
                                         inside { ++steps }' "$2.trace")
    fi
    (($(grep -c '^count' <<<"$report") == calls)) || fail "$3 in $2: the calls were not all counted"
    awk '/^count/ { total += $2; if ($2 > most) most = $2 } /^digest/ { digest = $2 } END { print total, digest, most }' <<<"$report"
}

# within OURS THEIRS ONE_INSTRUCTION
within() {
    ((10 * $1 <= 11 * $2 || $1 <= $2 + $3))
}

# is_close ESTIMATE LINKED: within 15% or 16 bytes.
is_close() {
    local off=$(($1 > $2 ? $1 - $2 : $2 - $1))
    ((off <= 16 || 100 * off <= 15 * $2))
}
