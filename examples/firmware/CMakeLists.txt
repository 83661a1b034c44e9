# A firmware project that uses foregone; see cortex-m0.cmake.
cmake_minimum_required(VERSION 3.21)
project(firmware CXX)

add_subdirectory(../.. foregone)

add_executable(flash_budget.elf flash_budget.cpp board/semihosting.cpp)
target_link_libraries(flash_budget.elf PRIVATE foregone::foregone)
target_link_options(flash_budget.elf PRIVATE -L${PROJECT_SOURCE_DIR}/board -Tcortex_m.ld)
