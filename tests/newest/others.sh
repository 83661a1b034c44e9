# `tests/run newest others`: the compilers that are listed for less than the whole suite.
need g++-11 catch2 clang-19

includes() { printf '#include <%s>\n' include/foregone/*.hpp | sed 's|<include/|<|'; }

gcc=(g++-11 -std=c++20 -Wall -Wextra -Werror -Iinclude -Itests -Iexamples -DFOREGONE_TEST_CATCH_MAJOR=2 -fsyntax-only)
includes | "${gcc[@]}" -x c++ -
printf '%s\n' tests/unit/{tables,recurrences,layouts,own_games}/*.cpp | xargs -P "$cores" -n1 "${gcc[@]}"
echo "== g++ 11: every header compiles, and so do the tests of tables, recurrences, layouts and users' games"

# There is no Microsoft standard library here, and nothing is linked.
mkdir -p build/newest
includes | grep -v '/io.hpp\|/hana.hpp' >build/newest/dependency_free.cpp
for source in build/newest/dependency_free.cpp tests/firmware/{other_targets/shapes,strategy/keys,math/tables}.cpp; do
    clang-19 --driver-mode=cl /std:c++20 /W4 /WX /Iinclude /Itests /Iexamples /Iexamples/firmware /c /Fobuild/newest/cl.obj -- "$source"
done
echo "== clang-cl 19: the headers that need no other library compile, and so do three firmware tests"
