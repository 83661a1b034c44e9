find_path(FOREGONE_CLI11_INCLUDE_DIR CLI/CLI.hpp DOC "The folder that holds CLI/CLI.hpp")
if(NOT FOREGONE_CLI11_INCLUDE_DIR)
  message(FATAL_ERROR "The command needs CLI11 (Debian: libcli11-dev); or set -DFOREGONE_BUILD_COMMAND=OFF")
endif()

find_path(FOREGONE_LIBCSV_INCLUDE_DIR csv.h DOC "The folder that holds libcsv's csv.h")
find_library(FOREGONE_LIBCSV_LIBRARY csv DOC "The libcsv library")
if(NOT FOREGONE_LIBCSV_INCLUDE_DIR OR NOT FOREGONE_LIBCSV_LIBRARY)
  message(FATAL_ERROR "The command needs libcsv (Debian: libcsv-dev); or set -DFOREGONE_BUILD_COMMAND=OFF")
endif()

find_package(ICU COMPONENTS uc i18n)
if(NOT ICU_FOUND)
  message(FATAL_ERROR "The command needs ICU (Debian: libicu-dev); or set -DFOREGONE_BUILD_COMMAND=OFF")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(foregone_command ${sources})
set_target_properties(foregone_command PROPERTIES
  OUTPUT_NAME foregone RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
# The sources of a group use the same templates, so together they compile in half the time.
file(GLOB subcommands *_command.cpp)
file(GLOB readers */*.cpp)
set_source_files_properties(${subcommands} PROPERTIES UNITY_GROUP subcommands)
set_source_files_properties(${readers} PROPERTIES UNITY_GROUP readers)
target_compile_definitions(foregone_command PRIVATE FOREGONE_VERSION="${PROJECT_VERSION}")
target_include_directories(foregone_command SYSTEM PRIVATE ${FOREGONE_CLI11_INCLUDE_DIR} ${FOREGONE_LIBCSV_INCLUDE_DIR})
target_link_libraries(foregone_command PRIVATE foregone::core foregone_strict ${FOREGONE_LIBCSV_LIBRARY} ICU::i18n ICU::uc)

if(FOREGONE_INSTALL)
  install(TARGETS foregone_command)
endif()
