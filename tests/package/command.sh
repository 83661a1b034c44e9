# examples/run, and the installed command.

[[ $("$root/examples/run" guess 10 --format csv) == *10,16,7* ]] || fail "examples/run does not pass its arguments on"
[[ $("$root/examples/run") == *"100 C is 212 F"*"Cost: 400"* ]] || fail "examples/run does not give the tour first"

cmake --install "$root/build/release" --prefix "$PWD" >/dev/null
[[ $(bin/foregone divisor 2 --format csv) == *2,win,1 ]] || fail "the installed command is wrong"
