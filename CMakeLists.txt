cmake_minimum_required(VERSION 3.21)
project(foregone VERSION 0.1.0 DESCRIPTION "Tables computed and checked at compile time" LANGUAGES NONE)

option(FOREGONE_BUILD_COMMAND "Build the foregone command (needs CLI11, libcsv and ICU)" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_BUILD_EXAMPLES "Build the example programs" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_SANITIZE "Build tests, examples and the command with ASan and UBSan" OFF)
option(FOREGONE_WERROR "Treat warnings in tests, examples and the command as errors" OFF)

# A C project that only makes headers may have no C++ compiler for its target.
if(PROJECT_IS_TOP_LEVEL OR FOREGONE_BUILD_COMMAND OR FOREGONE_BUILD_EXAMPLES OR NOT CMAKE_C_COMPILER_LOADED)
  enable_language(CXX)
endif()
include(GNUInstallDirs)

add_library(foregone_core INTERFACE)
add_library(foregone::core ALIAS foregone_core)
target_compile_features(foregone_core INTERFACE cxx_std_20)
target_include_directories(foregone_core INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(foregone_core PROPERTIES EXPORT_NAME core)

include(include/cmake/c_header.cmake)
include(include/cmake/hana_target.cmake)
_foregone_add_hana_target(GLOBAL)
if(NOT TARGET foregone::foregone)
  message(STATUS "foregone: Boost.Hana was not found, so only foregone::core is available")
endif()

file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/foregone/*.hpp)
set(single_header ${PROJECT_BINARY_DIR}/single/foregone.hpp)
add_custom_command(OUTPUT ${single_header} DEPENDS ${headers} include/single_header.cmake
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${single_header} -P ${PROJECT_SOURCE_DIR}/include/single_header.cmake)
add_custom_target(foregone_single_header DEPENDS ${single_header})
add_custom_target(foregone_arduino_library
  COMMAND ${CMAKE_COMMAND} -DHEADER=${single_header} -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${PROJECT_BINARY_DIR}/foregone-arduino.zip -P ${PROJECT_SOURCE_DIR}/include/cmake/arduino_library.cmake
  BYPRODUCTS foregone-arduino.zip VERBATIM)
add_dependencies(foregone_arduino_library foregone_single_header)

# Our own programs only; users' builds get none of these flags.
add_library(foregone_strict INTERFACE)
target_compile_options(foregone_strict INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
  $<$<BOOL:${FOREGONE_WERROR}>:-Werror>
  # Without this, GCC at -O0 writes every slice of a file's own tables and games into its object.
  $<$<CXX_COMPILER_ID:GNU>:-ftoplevel-reorder>)
if(FOREGONE_SANITIZE)
  # UBSan's checks of each pointer would double the build's time, and ASan sees most of what they do.
  target_compile_options(foregone_strict INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-sanitize=null,vptr,pointer-overflow
    $<$<NOT:$<BOOL:$<TARGET_PROPERTY:FOREGONE_CHECKS_ALIGNMENT>>>:-fno-sanitize=alignment>
    $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
  target_link_options(foregone_strict INTERFACE -fsanitize=address,undefined)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_EXTENSIONS OFF)
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  option(BUILD_TESTING "Build the tests (needs Catch2)" ON)
endif()

if(NOT TARGET foregone::foregone AND (FOREGONE_BUILD_EXAMPLES OR (PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)))
  message(FATAL_ERROR "The tests and examples need Boost.Hana (Debian: libboost-dev)")
endif()
if(FOREGONE_BUILD_COMMAND)
  add_subdirectory(examples/cli)
endif()
if(FOREGONE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

if(FOREGONE_INSTALL)
  include(CMakePackageConfigHelpers)
  set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/foregone)
  write_basic_package_version_file(foregoneConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  file(CONFIGURE OUTPUT foregone.pc @ONLY CONTENT [[
includedir=${pcfiledir}/@include_from_pkgconfig@

Name: foregone
Description: @PROJECT_DESCRIPTION@ (C++20)
Version: @PROJECT_VERSION@
Cflags: -I${includedir}
]])
  install(DIRECTORY include/foregone TYPE INCLUDE)
  install(TARGETS foregone_core EXPORT foregoneTargets)
  install(EXPORT foregoneTargets NAMESPACE foregone:: DESTINATION ${package_dir})
  install(DIRECTORY include/cmake/ DESTINATION ${package_dir} PATTERN arduino_library.cmake EXCLUDE)
  install(FILES ${PROJECT_BINARY_DIR}/foregoneConfigVersion.cmake DESTINATION ${package_dir})
  install(FILES ${PROJECT_BINARY_DIR}/foregone.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
endif()
