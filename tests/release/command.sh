# The command's flags, keys and statuses. Results may gain keys, and ties may be broken either way.

json '.n == 10 and .cost == 16 and .first_guess == 7 and .proved == true' guess 10
json '.cost == 0 and has("first_guess") and .first_guess == null' guess 1
json 'map([.n, .cost]) == [[1, 0], [2, 1], [3, 2], [4, 4]]' guess 4 --table
json '.n == 3 and .cost == 6 and .first_guess == 6 and .proved' guess --range 5,7
json '.mean_cost == 4 and .bisection_cost == 6 and .bisection_mean_cost == 4' guess --range 5,7
json '.cost == 7 and .first_guess == 3 and .bisection_cost == 9 and .bisection_mean_cost == 4.75' guess 4 --pay-last
json '.cost == 13' guess --range 5,7 --pay-last
json '.cost == 23 and .first_guess == 2 and .first_level == "b" and .mean_cost == 21.5' \
    guess --prices - --pay-last <<<$'level,price\na,1.5\nb,20\nc,3'

json '.n == 7 and .cost == 3 and .first_probe == 4 and .mean_cost == 3' threshold 7 --max-probes 3
json '.bisection_cost == 3 and .bisection_mean_cost == 3 and .bisection_within_limits == true' threshold 7
json '.cost == 14 and .bisection_within_limits == false' threshold 100 --max-fails 2 --mirror
json '.cost == 5 and .first_probe == 5' threshold 5 --max-fails 1
json '.cost == 5 and .first_probe == 1' threshold 5 --max-fails 1 --mirror
json 'map(.cost) == [1, 2, 2, 3]' threshold 4 --table

json '.n == 2 and .outcome == "win" and .move == 1' divisor 2
json '.outcome == "loss" and has("move") and .move == null' divisor 9
json '.outcome == "win" and .move == 9' divisor 9 --any
json '.outcome == "win" and .move == 1' divisor 3 --misere
json '.outcome == "loss"' divisor 4 --budget 1,2
json 'map([.n, .rank, .move, .best_move]) == [[1, 3, null, null], [2, 1, 1, 1], [3, 2, null, 1], [4, 2, null, 2]]' \
    divisor 4 --players 3 --table

json '.n == 10 and .outcome == "loss" and .move == null' race 10 --moves 1,5,7
json '.n == 10 and .outcome == "win" and .move == 2' race 10 --moves 1,2 --total 2 --rule reach
json '.outcome == "win"' race 10 --moves 1,5,7 --rule misere
json 'map(.outcome) == ["loss", "loss", "win", "win", "loss"]' race 4 --moves 2,5 --rule exact --table
json '.outcome == "win" and .move == 1' race 1000000000000000000 --moves 1,2
json '.outcome == "draw"' race 7 --moves 1,2,3 --once

json '.n == 11 and .grundy == 6' heap --octal 0.77 11
json '.grundy == 2' heap --subtract 2,4,7 1000000 --limit 100
json 'map(.grundy) == [0, 1, 2, 3, 1]' heap --octal 0.77 4 --table
json '.preperiod == 71 and .period == 12' heap --octal 0.77 --period
json '.preperiod == 8 and .period == 3' heap --subtract 2,4,7 --period 100

# csv COLUMNS ARGUMENT...: those columns of the command's CSV, found by their headings; rows end in a semicolon.
csv() {
    foregone "${@:2}" --format csv | awk -F, -v wanted="$1" '
        NR == 1 { for (i = 1; i <= NF; ++i) at[$i] = i; count = split(wanted, names); next }
        { for (i = 1; i <= count; ++i) printf "%s%s", (names[i] in at ? $at[names[i]] : "?"), (i < count ? "," : ";") }'
}
same "$(csv n,cost,first_guess,proved guess 3 --table)" '1,0,,true;2,1,1,true;3,2,2,true;'
same "$(csv mean_cost,bisection_cost,bisection_mean_cost guess --range 5,7)" '4,6,4;'
same "$(csv n,cost,first_probe,bisection_within_limits threshold 7)" '7,3,4,true;'
same "$(csv n,outcome,move divisor 2 --table)" '1,loss,;2,win,1;'
same "$(csv n,rank,move,best_move divisor 3 --players 3)" '3,2,,1;'
same "$(csv n,outcome,move race 5 --moves 1,2)" '5,win,2;'
same "$(csv n,grundy heap --octal 0.77 11)" '11,6;'
same "$(csv preperiod,period heap --octal 0.77 --period)" '71,12;'
same "$(csv first_level threshold --prices - <<<$'level,price\n=A1,5')" "'=A1;"

[[ $(foregone guess 1000) == *6*753* && $(foregone guess 1000 --format text) == *6*753* ]] || fail "text lacks the cost"
[[ $(foregone guess 10 --format dot) == *digraph* ]] || fail "no graph of a guess plan"
[[ $(foregone threshold 7 --format dot) == *digraph* ]] || fail "no graph of a threshold plan"

# Each game is played to its end.
foregone guess 2 --play <<<$'h\nc' >played
foregone threshold 1 --play <<<p >>played
foregone divisor 2 --play <<<1 >>played
foregone race 3 --moves 1 --play <<<$'1\n1' >>played
foregone heap --subtract 1 2 --play <<<1 >>played
[[ -s played ]] || fail "--play printed nothing"

same "$(foregone guess 4 --format json --output result.json)" ''
same "$(foregone guess 10 --format json -o result.json)" ''
same "$(jq .cost result.json)" 16
status 2 guess ten --output result.json
same "$(jq .cost result.json)" 16

status 1 guess 10 -o missing/result.json
status 2 guess 0
status 2 guess 10 --range 1,5
status 2 guess 10 --format c --name 'not a name'
status 2 race 10 --moves 0
status 2 race 10 --moves 1 --rule sideways
status 2 heap --octal 0.8 5
status 3 divisor 18000000000000000000 --table
status 3 threshold 100 --max-fails 2 --max-probes 7
status 3 heap --octal 0.77 --period 50

ended=0
foregone guess 10 >/dev/full 2>full.err || ended=$?
same $ended 1

# Interrupted once it has begun a game. A shell starts a background job with that signal ignored.
mkfifo moves questions
env --default-signal=INT "$FOREGONE_COMMAND" race 9 --moves 1 --play <moves >questions 2>interrupted.err &
exec 3>moves 4<questions
read -r -n 1 -u 4
sleep 0.2
kill -INT $!
ended=0
wait $! || ended=$?
same $ended 130
