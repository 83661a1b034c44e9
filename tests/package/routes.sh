# A C++ project gets foregone by each route, and runs.
cp -r "$here/consumer" .

use() {
    cmake -S consumer -B "$1" -DROUTE="$1" -DFROM="$2" >/dev/null
    cmake --build "$1" -j "$cores" >/dev/null
    "$1/core"
    "$1/with_hana"
}

use installed "$prefix"

g++ -std=c++20 $(PKG_CONFIG_PATH=$prefix/share/pkgconfig pkg-config --cflags foregone) consumer/core.cpp -o by_pkg_config
./by_pkg_config

# A repository of the files as they are now, committed or not.
mkdir source
cp -r "$root"/{CMakeLists.txt,include,examples,tests} source
git -C source init -q -b main
git -C source add .
git -C source -c user.name=test -c user.email=test@example.invalid commit -qm test
use subdirectory "$PWD/source"
use fetched "file://$PWD/source"
