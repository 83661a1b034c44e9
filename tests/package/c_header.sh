# foregone_add_c_header in a native build: when it makes a header again, and what it refuses.
source "$here/c_project.sh"
write_c_project "a project"

configure() { cmake -S "a project" -B "a build" "$@" >/dev/null; }

# makes_header TIMES: builds and runs the program.
makes_header() {
    local log
    log=$(cmake --build "a build" 2>&1) || fail "$log"
    (($(grep -c "Making squares.h" <<<"$log") == $1)) || fail "line ${BASH_LINENO[0]}: $log"
    "a build/firmware" || fail "line ${BASH_LINENO[0]}: the header is stale or wrong"
}

configure -DCMAKE_PREFIX_PATH="$prefix" -DOFFSET=0 -DEXPECT=1
makes_header 1
makes_header 0
echo '#define GAIN 3' >"a project/settings/gain.h"
configure -DEXPECT=3
makes_header 1
configure -DOFFSET=5
makes_header 1
rm "a project/settings/gain.h"
sed -i 's/#include "gain.h"/#define GAIN 3/' "a project/tables.hpp"
makes_header 1
makes_header 0
sed -i 's/GAIN 3/GAIN 30/' "a project/tables.hpp"
refuses "too much gain" cmake --build "a build"

mkdir misuse
echo '#include <foregone/foregone.hpp>' >misuse/t.hpp
touch misuse/main.c

# misuse MESSAGE CALLS [OPTION...]
misuse() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.21)' 'project(misuse C)' 'find_package(foregone REQUIRED)' \
        'add_executable(fw main.c)' "$2" >misuse/CMakeLists.txt
    refuses "$1" cmake -S misuse -B misuse/build -DCMAKE_PREFIX_PATH="$prefix" "${@:3}"
}
call=foregone_add_c_header
misuse "there is no target 'other'" "$call(other FROM t.hpp TABLE t)"
misuse "it needs FROM" "$call(fw TABLE t)"
misuse "TABLE needs a value" "$call(fw FROM t.hpp TABLE)"
misuse "'u' is not expected" "$call(fw FROM t.hpp TABLE t u)"
misuse "there is no file" "$call(fw FROM missing.hpp TABLE t)"
misuse "'costs<10>' cannot be a name in C" "$call(fw FROM t.hpp TABLE foregone::guess::costs<10>)"
misuse "already has a header t.h" "$call(fw FROM t.hpp TABLE a::t)"$'\n'"$call(fw FROM t.hpp TABLE b::t)"
misuse "set FOREGONE_HOST_CXX" "$call(fw FROM t.hpp TABLE t)" -DFOREGONE_HOST_CXX=false
