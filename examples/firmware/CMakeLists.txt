# A firmware project that uses foregone; see cortex-m0.cmake.
cmake_minimum_required(VERSION 3.21)
project(firmware CXX)

# A cross compiler must not see the host's /usr/include, so show it a folder that holds only Boost.
find_path(HOST_INCLUDE_DIR boost/hana.hpp PATHS /usr/include /usr/local/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(FOREGONE_HANA_INCLUDE_DIR ${PROJECT_BINARY_DIR}/only_boost)
file(MAKE_DIRECTORY ${FOREGONE_HANA_INCLUDE_DIR})
file(CREATE_LINK ${HOST_INCLUDE_DIR}/boost ${FOREGONE_HANA_INCLUDE_DIR}/boost SYMBOLIC)
add_subdirectory(../.. foregone)

add_executable(flash_budget.elf flash_budget.cpp board/semihosting.cpp)
target_link_libraries(flash_budget.elf PRIVATE foregone::foregone)
target_link_options(flash_budget.elf PRIVATE -L${PROJECT_SOURCE_DIR}/board -Tcortex_m.ld)
