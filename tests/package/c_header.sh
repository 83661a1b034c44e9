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

# Each macro comes by another route, and most come after the call.
mkdir -p routes/app/more
cat >routes/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(routes C CXX)
find_package(foregone REQUIRED)
add_subdirectory(app)
add_library(settings INTERFACE)
target_compile_options(settings INTERFACE -DLINKED)
target_link_libraries(fw PRIVATE settings)
set(app ${CMAKE_SOURCE_DIR}/app)
target_compile_options(fw PRIVATE -DPEAK=100 "SHELL:-D PARTED" -Wp,-DPASSED_ON $<$<COMPILE_LANGUAGE:C>:-DFOR_C>
  $<$<COMPILE_LANGUAGE:CXX>:-DUNUSED> -UDROPPED -include ${app}/forced.h @${app}/flags -I${app}/more -funsigned-char)
set_target_properties(fw PROPERTIES COMPILE_FLAGS -DPROPERTY COMPILE_DEFINITIONS "DROPPED;PEAK=1")
if(MIXED)
  target_sources(fw PRIVATE other.cpp)
  target_compile_options(fw PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-DPEAK=50> $<$<COMPILE_LANGUAGE:CXX>:-UUNUSED>)
endif()
END
cat >routes/app/CMakeLists.txt <<'END'
add_definitions(-D ADDED -DTEXT="a b")
add_compile_options(-DFOLDER)
add_executable(fw main.c)
foregone_add_c_header(fw FROM ../t.hpp TABLE t)
string(APPEND CMAKE_C_FLAGS " -DLATE")
END
echo '#define FORCED 1' >routes/app/forced.h
echo '#define FOUND 1' >routes/app/more/found.h
echo '-DIN_FILE' >routes/app/flags
touch routes/other.cpp
printf '#include "t.h"\nint main(void) { return t_get(1) != 300; }\n' >routes/app/main.c
cat >routes/t.hpp <<'END'
#include <foregone/tables.hpp>
#include <found.h>
#if defined(UNUSED) || defined(DROPPED)
#error "the target does not get this"
#endif
static_assert(sizeof TEXT == 4);
static_assert(LINKED && PARTED && PASSED_ON && FOR_C && FORCED && IN_FILE && PROPERTY && ADDED && FOLDER && LATE && CACHED && NDEBUG);
constexpr auto t = foregone::tabulate(foregone::range<0, 1>, [](int n) { return n * PEAK + char(200); });
END
cmake -S routes -B routes/build -Werror=dev -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS=-DCACHED -DCMAKE_BUILD_TYPE=Release >/dev/null
log=$(cmake --build routes/build 2>&1) || fail "$log"
routes/build/app/fw || fail "the table lacks the target's PEAK, or its unsigned char"
cmake -S routes -B routes/build -DMIXED=ON >/dev/null
refuses "C_and_CXX_differ_on_PEAK" cmake --build routes/build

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
