# cmake -DOUTPUT=FILE -P single_header.cmake: joins the library into one header. The parts that need the
# standard library or Boost.Hana come last, behind macros, so that by default it needs neither.
cmake_minimum_required(VERSION 3.21)

# Appends a header to `joined`, after the foregone headers that it includes; each appears once.
function(append_header name)
  get_property(seen GLOBAL PROPERTY seen)
  if(name IN_LIST seen)
    return()
  endif()
  set_property(GLOBAL APPEND PROPERTY seen ${name})
  file(READ ${CMAKE_CURRENT_LIST_DIR}/${name} text)
  string(REGEX MATCHALL "\n#include <foregone/[^>]+>" includes "${text}")
  foreach(line IN LISTS includes)
    string(REGEX REPLACE ".*<(.+)>" "\\1" included "${line}")
    append_header(${included})
  endforeach()
  if(name MATCHES "/.*/" OR text MATCHES "\nnamespace ")
    string(REGEX REPLACE "\n(#include <foregone/[^>]+>|#pragma once)" "" text "${text}")
    string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")
    string(APPEND joined "\n${text}")
  endif()
  set(joined "${joined}" PARENT_SCOPE)
endfunction()

set(joined [[
// foregone as one header. Generated; do not edit.
// Define FOREGONE_WITH_IO for the writers, and FOREGONE_WITH_HANA for the parts that use Boost.Hana.
#ifndef FOREGONE_SINGLE_HEADER
#define FOREGONE_SINGLE_HEADER
]])
file(GLOB base RELATIVE ${CMAKE_CURRENT_LIST_DIR} ${CMAKE_CURRENT_LIST_DIR}/foregone/*.hpp)
list(REMOVE_ITEM base foregone/io.hpp foregone/hana.hpp)
foreach(header IN LISTS base)
  append_header(${header})
endforeach()
foreach(part io hana)
  string(TOUPPER ${part} macro)
  string(APPEND joined "\n#ifdef FOREGONE_WITH_${macro}\n")
  append_header(foregone/${part}.hpp)
  string(APPEND joined "\n#endif // FOREGONE_WITH_${macro}\n")
endforeach()
file(WRITE ${OUTPUT} "${joined}\n#endif // FOREGONE_SINGLE_HEADER\n")
