find_package(Catch2 CONFIG)
if(NOT Catch2_FOUND)
  message(FATAL_ERROR "The tests need Catch2 v2 or v3 (Debian: catch2); or set -DBUILD_TESTING=OFF")
endif()
message(STATUS "foregone: testing with Catch2 ${Catch2_VERSION}")

add_library(test_support STATIC support/process.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(test_support PUBLIC foregone::foregone foregone_strict)
target_compile_definitions(test_support PUBLIC FOREGONE_TEST_CATCH_MAJOR=${Catch2_VERSION_MAJOR}
  FOREGONE_TEST_BINARY_DIR="${PROJECT_BINARY_DIR}" FOREGONE_TEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(test_support PRIVATE support/catch.hpp <algorithm> <array> <filesystem> <fstream> <functional>
  <map> <numeric> <random> <ranges> <set> <span> <sstream> <vector>)
if(Catch2_VERSION_MAJOR EQUAL 2)
  # Catch2's own code is built without our warnings and sanitizers, which would triple its build time.
  file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
  add_library(catch_main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
  target_compile_features(catch_main PUBLIC cxx_std_20)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
  target_link_libraries(test_support PUBLIC catch_main)
else()
  target_link_libraries(test_support PUBLIC Catch2::Catch2WithMain)
endif()

# One program for each folder of unit/. Those named command* run the foregone command.
file(GLOB areas CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/unit unit/*)
foreach(area IN LISTS areas)
  if(area MATCHES "^command" AND NOT FOREGONE_BUILD_COMMAND)
    continue()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS unit/${area}/*.cpp)
  add_executable(test_${area} ${sources})
  target_link_libraries(test_${area} PRIVATE test_support)
  target_precompile_headers(test_${area} REUSE_FROM test_support)
  if(area MATCHES "^command")
    add_dependencies(test_${area} foregone_command)
  endif()
  add_test(NAME unit.${area} COMMAND test_${area} --warn NoAssertions)
endforeach()

# Its tests give buffers of every alignment.
set_target_properties(test_core PROPERTIES FOREGONE_CHECKS_ALIGNMENT ON)

# For `tests/run slow`: only the files that have such tests.
if(FOREGONE_TEST_SLOW)
  file(GLOB sources CONFIGURE_DEPENDS unit/*/*.cpp)
  add_executable(test_slow)
  target_link_libraries(test_slow PRIVATE test_support)
  target_compile_definitions(test_slow PRIVATE FOREGONE_TEST_ONLY_SLOW)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} slow_tests REGEX "\\.slow")
    if(slow_tests)
      target_sources(test_slow PRIVATE ${source})
    endif()
    if(slow_tests AND source MATCHES "unit/command")
      add_dependencies(test_slow foregone_command)
    endif()
  endforeach()
endif()

if(FOREGONE_BUILD_EXAMPLES)
  file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*.cpp)
  foreach(source IN LISTS examples)
    get_filename_component(name ${source} NAME_WE)
    add_test(NAME example.${name} COMMAND example_${name})
  endforeach()
  set_tests_properties(example.range_table PROPERTIES PASS_REGULAR_EXPRESSION
    " 1   0   1   2   4\n +2   \\.   0   2   3\n +3   \\.   \\.   0   3\n +4   \\.   \\.   \\.   0\n")
endif()

file(GLOB misuses CONFIGURE_DEPENDS compile_fail/*.cpp)
foreach(source IN LISTS misuses)
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME compile_fail.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile_fail/check
    ${source} ${CMAKE_CXX_COMPILER} -idirafter ${FOREGONE_HANA_INCLUDE_DIR})
endforeach()

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_test(NAME compile_fail.costly_functions COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile_fail/check
    ${CMAKE_CURRENT_SOURCE_DIR}/limits/work/costly_functions.cpp ${CMAKE_CXX_COMPILER}
    -DFOREGONE_TEST_QUICK -fconstexpr-ops-limit=1048576)
endif()

add_test(NAME compile_fail.old_standards COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compile_fail/old_standards
  ${CMAKE_CXX_COMPILER} -idirafter ${FOREGONE_HANA_INCLUDE_DIR})

add_test(NAME source.layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/source/layers)
add_test(NAME source.public_names COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/source/public_names)
add_test(NAME source.doc_links COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/source/doc_links)
add_test(NAME source.doc_blocks COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/source/doc_blocks
  ${CMAKE_CXX_COMPILER} -idirafter ${FOREGONE_HANA_INCLUDE_DIR})

# It does not link foregone::core, so the separate headers are out of its reach.
add_executable(single_header source/single_header.cpp)
add_dependencies(single_header foregone_single_header)
target_compile_features(single_header PRIVATE cxx_std_20)
target_compile_definitions(single_header PRIVATE FOREGONE_WITH_IO FOREGONE_WITH_HANA)
target_include_directories(single_header PRIVATE ${PROJECT_BINARY_DIR}/single)
target_include_directories(single_header SYSTEM PRIVATE ${FOREGONE_HANA_INCLUDE_DIR})
target_link_libraries(single_header PRIVATE foregone_strict)
add_test(NAME source.single_header COMMAND single_header)
add_test(NAME source.single_header_alone COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -nostdinc++ -fsyntax-only -x c++ ${single_header})

file(READ ${PROJECT_SOURCE_DIR}/library.json manifest)
string(JSON manifest_version GET "${manifest}" version)
if(NOT manifest_version STREQUAL PROJECT_VERSION)
  message(FATAL_ERROR "library.json has version ${manifest_version}, and the project ${PROJECT_VERSION}")
endif()
