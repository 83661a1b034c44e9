# The ways into a build: CMake's targets, options and presets, pkg-config and the single header.

cat >core.cpp <<'END'
#include <foregone/foregone.hpp>
int main() { return foregone::guess::costs<10>[10] == 16 ? 0 : 1; }
END
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(user CXX)
if(FROM)
  add_subdirectory(${FROM} foregone)
else()
  find_package(foregone REQUIRED)
endif()
add_executable(core core.cpp)
target_link_libraries(core PRIVATE foregone::core)
add_executable(with_hana core.cpp)
target_link_libraries(with_hana PRIVATE foregone::foregone)
END

cmake -S . -B in_tree -DFROM="$root" -DFOREGONE_INSTALL=ON -DCMAKE_INSTALL_PREFIX="$PWD/prefix" >/dev/null
cmake --build in_tree --target core foregone_single_header >/dev/null
in_tree/core
cmake --install in_tree >/dev/null
cmake -S . -B installed -DCMAKE_PREFIX_PATH="$PWD/prefix" >/dev/null
cmake --build installed --target with_hana >/dev/null
installed/with_hana
flags=$(PKG_CONFIG_PATH=$PWD/prefix/share/pkgconfig pkg-config --cflags foregone)
[[ -f $(xargs <<<"${flags#-I}")/foregone/foregone.hpp ]] || fail "pkg-config gives '$flags'"

# An option that the project does not declare has no type in the cache.
cmake -S "$root" -B top -DFOREGONE_BUILD_COMMAND=OFF -DBUILD_TESTING=OFF >/dev/null
for option in BUILD_TESTING FOREGONE_{BUILD_COMMAND,BUILD_EXAMPLES,INSTALL,SANITIZE,WERROR}; do
    grep -q "^$option:BOOL=" top/CMakeCache.txt || fail "there is no option $option"
done
presets=$(cmake -S "$root" --list-presets)
[[ $presets == *'"release"'* && $presets == *'"test"'* ]] || fail "a preset is missing"

cmake -DOUTPUT=foregone.hpp -P "$root/include/single_header.cmake"
cat >single.cpp <<'END'
#include "foregone.hpp"
namespace fg = foregone;
static_assert(fg::guess::costs<10>[10] == 16 && fg::table<fg::heap::octal("0.77"), 11>[11] == 6);
static_assert(fg::plan<fg::threshold::levels(7)>.cost() == 3);
#ifdef FOREGONE_WITH_IO
#include <iostream>
constexpr fg::catalogue tables{fg::named<"costs">(fg::guess::costs<2>)};
int main() { return fg::write_csv(std::cout, tables.get<"costs">(), "cost") == fg::error::none ? 0 : 1; }
#endif
END
"${CXX:-g++}" -std=c++20 -nostdinc++ -fsyntax-only single.cpp
"${CXX:-g++}" -std=c++20 -DFOREGONE_WITH_IO -DFOREGONE_WITH_HANA single.cpp -o single
same "$(./single)" $'n,cost\n1,0\n2,1'
