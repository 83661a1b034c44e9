# foregone_add_c_header(<target> FROM <C++ header> TABLE <expression> [NAME <name>] [LAYOUT <layout>] [OPTIONS <flag>...])
# makes <name>.h for the target, by building and running a small program on the host. See docs/builds.md.

# Sets FOREGONE_HOST_CXX, unless the user has, and checks once that its programs run here.
function(_foregone_find_host_compiler)
  set(about "A GCC or Clang with C++20 whose programs run on this machine")
  if(NOT FOREGONE_HOST_CXX AND NOT CMAKE_CROSSCOMPILING AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang"
     AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_ARG1)
    set(FOREGONE_HOST_CXX "${CMAKE_CXX_COMPILER}" CACHE FILEPATH "${about}" FORCE)
  endif()
  find_program(FOREGONE_HOST_CXX NAMES c++ g++ clang++ DOC "${about}" NO_CMAKE_FIND_ROOT_PATH)
  if("${FOREGONE_HOST_CXX}" STREQUAL "${_FOREGONE_CHECKED_HOST_CXX}")
    return()
  endif()

  set(trial "${CMAKE_BINARY_DIR}/CMakeFiles/foregone_host")
  file(WRITE "${trial}.cpp" "#include <concepts>\nint main() { return std::integral<int> ? 0 : 1; }\n")
  execute_process(COMMAND "${FOREGONE_HOST_CXX}" -std=c++20 "${trial}.cpp" -o "${trial}.exe"
    RESULT_VARIABLE failure OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT failure)
    execute_process(COMMAND "${trial}.exe" RESULT_VARIABLE failure OUTPUT_VARIABLE output ERROR_VARIABLE output)
  endif()
  if(failure)
    message(FATAL_ERROR "foregone_add_c_header: set FOREGONE_HOST_CXX to a GCC or Clang with C++20 whose programs "
      "run on this machine. '${FOREGONE_HOST_CXX}' failed (${failure}):\n${output}")
  endif()
  set(_FOREGONE_CHECKED_HOST_CXX "${FOREGONE_HOST_CXX}" CACHE INTERNAL "")
endfunction()

# Appends to the list `flags` each item of a target's property, after `prefix`.
function(_foregone_append_flags prefix target property)
  set(items "$<FILTER:$<TARGET_PROPERTY:${target},${property}>,INCLUDE,.>")
  set(flags ${flags} "$<$<NOT:$<STREQUAL:${items},>>:${prefix}$<JOIN:${items},$<SEMICOLON>${prefix}>>" PARENT_SCOPE)
endfunction()

function(foregone_add_c_header target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FROM;TABLE;NAME;LAYOUT" OPTIONS)
  if(NOT DEFINED arg_NAME)
    string(REGEX REPLACE "^[A-Za-z0-9_:]*::" "" arg_NAME "${arg_TABLE}")
  endif()
  get_filename_component(source "${arg_FROM}" ABSOLUTE)
  get_source_file_property(generated "${source}" GENERATED)
  set(step ${target}-${arg_NAME}-header)

  set(problem "")
  if(NOT TARGET ${target})
    set(problem "there is no target '${target}'")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    set(problem "'${arg_UNPARSED_ARGUMENTS}' is not expected; a call takes one TABLE, in quotes if it has spaces")
  elseif(arg_KEYWORDS_MISSING_VALUES)
    set(problem "${arg_KEYWORDS_MISSING_VALUES} needs a value")
  elseif(NOT DEFINED arg_FROM OR NOT DEFINED arg_TABLE)
    set(problem "it needs FROM <C++ header> and TABLE <expression>")
  elseif(NOT EXISTS "${source}" AND NOT generated)
    set(problem "there is no file '${source}'")
  elseif(NOT arg_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
    set(problem "'${arg_NAME}' cannot be a name in C; give a NAME of letters, digits and underscores")
  elseif(TARGET ${step})
    set(problem "'${target}' already has a header ${arg_NAME}.h; give another NAME")
  endif()
  if(NOT problem STREQUAL "")
    message(FATAL_ERROR "foregone_add_c_header: ${problem}")
  endif()
  _foregone_find_host_compiler()

  set(layout "")
  if(DEFINED arg_LAYOUT)
    set(layout "<foregone::${arg_LAYOUT}>")
  endif()
  get_filename_component(source_name "${source}" NAME)
  set(call "foregone_add_c_header(${target} FROM ${source_name} TABLE ${arg_TABLE})")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/foregone_c_headers/${target}")
  set(writer_source "${folder}/write_${arg_NAME}.cpp")
  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/c_header_writer.cpp.in" "${writer_source}" @ONLY)

  set(flags -std=c++20)
  if(TARGET foregone::foregone)
    _foregone_append_flags(-I foregone::foregone INTERFACE_INCLUDE_DIRECTORIES)
  else()
    _foregone_append_flags(-I foregone::core INTERFACE_INCLUDE_DIRECTORIES)
  endif()
  _foregone_append_flags(-D ${target} COMPILE_DEFINITIONS)
  # The target's folders may hold its own C library, which must not hide the host's from #include <...>.
  _foregone_append_flags(-iquote ${target} INCLUDE_DIRECTORIES)
  _foregone_append_flags(-idirafter ${target} INCLUDE_DIRECTORIES)

  # Definitions, and so tables, may differ between configurations.
  get_property(several_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(several_configurations)
    string(APPEND folder "/$<CONFIG>")
  endif()
  set(writer "${folder}/write_${arg_NAME}.exe")
  set(header "${folder}/${arg_NAME}.h")
  # The Makefile generators add to this list and never drop from it, so a deleted include would rebuild for ever.
  set(earlier_includes "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}.dir/compiler_depend.internal")
  add_custom_command(OUTPUT "${header}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${earlier_includes}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${FOREGONE_HOST_CXX}" ${flags} ${arg_OPTIONS} -MD -MF "${writer}.d" -MQ "${header}" "${writer_source}" -o "${writer}"
    COMMAND "${writer}" "${header}"
    DEPENDS "${source}" "${writer_source}" DEPFILE "${writer}.d" BYPRODUCTS "${writer}"
    COMMENT "Making ${arg_NAME}.h from ${source_name}" COMMAND_EXPAND_LISTS VERBATIM)
  add_custom_target(${step} DEPENDS "${header}")
  add_dependencies(${target} ${step})
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()
