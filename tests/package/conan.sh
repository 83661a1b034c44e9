# The Conan recipe, in a cache of its own with no remote: a C++ project and a C project each use the package.
source "$root/tests/support/conda.sh"
source "$here/c_project.sh"
(cd "$root" && conda_packages build/conda/conan 'conan>=2')

export CONAN_HOME=$PWD/home
mkdir home
echo '{"remotes": []}' >home/remotes.json
conan() { "$root/build/conda/conan/bin/conan" "$@" >conan.log 2>&1 || fail "$(<conan.log)"; }
conan profile detect
conan create "$root" --no-remote
conan install --requires 'foregone/[>=0.1]' --no-remote -g CMakeToolchain -g CMakeDeps --output-folder generated
with_conan=(--toolchain "$PWD/generated/conan_toolchain.cmake" -DCMAKE_BUILD_TYPE=Release)

cp -r "$here/consumer" .
cmake -S consumer -B cpp "${with_conan[@]}" -DROUTE=found >/dev/null
grep -q "^foregone_DIR:PATH=$CONAN_HOME/" cpp/CMakeCache.txt || fail "the package did not come from Conan"
cmake --build cpp >/dev/null
cpp/core
cpp/with_hana

write_c_project firmware
cmake -S firmware -B c "${with_conan[@]}" -DOFFSET=0 -DEXPECT=1 >/dev/null
cmake --build c >/dev/null
c/firmware
