# Where Boost comes from, what a cross compiler is shown, and components. These projects are only configured.

mkdir -p user {own,other}/include/boost
touch {own,other}/include/boost/hana.hpp

# configure LINES [OPTION...]: writes foregone::foregone's include folders, one a line, to build/folders.
configure() {
    rm -rf build
    cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(user NONE)
$1
file(GENERATE OUTPUT folders CONTENT "\$<JOIN:\$<TARGET_PROPERTY:foregone::foregone,INTERFACE_INCLUDE_DIRECTORIES>,\n>\n")
END
    cmake --no-warn-unused-cli -S user -B build -Dforegone_DIR="$prefix/share/cmake/foregone" "${@:2}" >/dev/null
}

# boost_target NAME FOLDER
boost_target() {
    echo "add_library(Boost::$1 INTERFACE IMPORTED)"
    echo "target_include_directories(Boost::$1 INTERFACE $2)"
}

sees() { grep -qxF "$1" build/folders || fail "line ${BASH_LINENO[0]}: $1 is not among $(<build/folders)"; }

sees_only_the_libraries() {
    local seen
    seen=$(xargs -n1 ls <build/folders | sort | xargs)
    [[ $seen == "boost foregone" ]] || fail "line ${BASH_LINENO[0]}: a cross compiler sees $seen"
}

find='find_package(foregone REQUIRED)'
configure "$(boost_target headers "$PWD/own/include")"$'\n'"$find" -DBoost_ROOT="$PWD/other"
sees "$PWD/own/include"
configure "$(boost_target headers "$PWD/other/include"; boost_target hana "$PWD/own/include")"$'\n'"$find"
sees "$PWD/own/include"
configure "$find" -DBoost_ROOT="$PWD/own" -DCMAKE_PREFIX_PATH="$PWD/other"
sees "$PWD/own/include"
Boost_ROOT=$PWD/own configure "$find"
sees "$PWD/own/include"
configure "$(boost_target headers "$PWD/other/include")"$'\n'"$find" -DFOREGONE_HANA_INCLUDE_DIR="$PWD/own/include"
sees "$PWD/own/include"

# As when foregone is installed in /usr.
touch "$prefix/include/stdio.h"
cross=(-DCMAKE_SYSTEM_NAME=Generic -DCMAKE_FIND_ROOT_PATH="$PWD/user" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY)
configure "$find"$'\n'"$find" "${cross[@]}"
sees_only_the_libraries
configure "$(boost_target headers /usr/include)"$'\n'"$find" "${cross[@]}"
sees_only_the_libraries
configure "$find" "${cross[@]}" -DBoost_ROOT="$PWD/own"
[[ build/foregone_includes/boost/boost -ef own/include/boost ]] || fail "a cross build ignores Boost_ROOT"
rm "$prefix/include/stdio.h"

configure 'find_package(foregone REQUIRED COMPONENTS core foregone OPTIONAL_COMPONENTS hanna)
if(NOT foregone_core_FOUND OR foregone_hanna_FOUND)
  message(FATAL_ERROR "components are misreported")
endif()'
refuses "There is no component 'hanna'" configure 'find_package(foregone REQUIRED COMPONENTS core hanna)'
refuses "needs Boost.Hana" configure 'find_package(foregone REQUIRED COMPONENTS foregone)' \
    -DCMAKE_IGNORE_PATH="/usr/include;/usr/local/include;/include"
