# A user's project. ROUTE says how it gets foregone, and FROM where.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX)
enable_testing()

if(ROUTE STREQUAL "installed")
  find_package(foregone 0.1 REQUIRED CONFIG PATHS ${FROM} NO_DEFAULT_PATH)
elseif(ROUTE STREQUAL "subdirectory")
  add_subdirectory(${FROM} foregone)
else()
  include(FetchContent)
  FetchContent_Declare(foregone GIT_REPOSITORY ${FROM} GIT_TAG main)
  FetchContent_MakeAvailable(foregone)
endif()

if(TARGET foregone_command OR TARGET test_support OR TARGET example_tour)
  message(FATAL_ERROR "foregone brought its command, tests or examples with it")
endif()

add_executable(core core.cpp)
target_link_libraries(core PRIVATE foregone::core)
add_executable(with_hana with_hana.cpp)
target_link_libraries(with_hana PRIVATE foregone::foregone)
