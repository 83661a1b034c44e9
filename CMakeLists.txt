cmake_minimum_required(VERSION 3.21)
project(foregone VERSION 0.1.0 DESCRIPTION "Game tables solved and checked at compile time" LANGUAGES CXX)

include(GNUInstallDirs)

option(FOREGONE_BUILD_COMMAND "Build the foregone command (needs CLI11 and libcsv)" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_BUILD_EXAMPLES "Build the example programs" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_INSTALL "Add install rules" ${PROJECT_IS_TOP_LEVEL})
option(FOREGONE_SANITIZE "Build tests, examples and the command with ASan and UBSan" OFF)
option(FOREGONE_WERROR "Treat warnings in tests, examples and the command as errors" OFF)

add_library(foregone_core INTERFACE)
add_library(foregone::core ALIAS foregone_core)
target_compile_features(foregone_core INTERFACE cxx_std_20)
target_include_directories(foregone_core INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(foregone_core PROPERTIES EXPORT_NAME core)

# The installed package runs the same lines, so it finds Boost on the user's machine.
set(define_hana_target [[
find_path(FOREGONE_HANA_INCLUDE_DIR boost/hana.hpp HINTS ${Boost_INCLUDE_DIR} ${Boost_ROOT} ${BOOST_ROOT}
  PATH_SUFFIXES include DOC "The folder that holds boost/hana.hpp")
if(NOT FOREGONE_HANA_INCLUDE_DIR)
  message(STATUS "foregone: Boost.Hana was not found, so only foregone::core is available")
elseif(NOT TARGET foregone::foregone)
  add_library(foregone::foregone INTERFACE IMPORTED ${foregone_target_scope})
  target_link_libraries(foregone::foregone INTERFACE foregone::core)
  target_include_directories(foregone::foregone SYSTEM INTERFACE "${FOREGONE_HANA_INCLUDE_DIR}")
endif()
]])
set(foregone_target_scope GLOBAL)
cmake_language(EVAL CODE "${define_hana_target}")

file(GLOB_RECURSE headers CONFIGURE_DEPENDS include/foregone/*.hpp)
set(single_header ${PROJECT_BINARY_DIR}/single/foregone.hpp)
add_custom_command(OUTPUT ${single_header} DEPENDS ${headers} include/single_header.cmake
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${single_header} -P ${PROJECT_SOURCE_DIR}/include/single_header.cmake)
add_custom_target(foregone_single_header DEPENDS ${single_header})

# Our own programs only; users' builds get none of these flags.
add_library(foregone_strict INTERFACE)
target_compile_options(foregone_strict INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual
  $<$<BOOL:${FOREGONE_WERROR}>:-Werror>)
if(FOREGONE_SANITIZE)
  target_compile_options(foregone_strict INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all)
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
  file(CONFIGURE OUTPUT foregoneConfig.cmake @ONLY
    CONTENT "include(\"\${CMAKE_CURRENT_LIST_DIR}/foregoneTargets.cmake\")\n@define_hana_target@")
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
  install(FILES ${PROJECT_BINARY_DIR}/foregoneConfig.cmake ${PROJECT_BINARY_DIR}/foregoneConfigVersion.cmake
    DESTINATION ${package_dir})
  install(FILES ${PROJECT_BINARY_DIR}/foregone.pc DESTINATION ${CMAKE_INSTALL_DATADIR}/pkgconfig)
endif()
