# Defines foregone::foregone, which adds Boost.Hana to foregone::core. The installed package runs this file
# too, so it finds Boost on the user's machine.

# Sets `result` to an include folder that reaches `folder`/`library`. A cross compiler gets a folder that holds
# nothing else, since the rest of one like /usr/include would hide the target's own C library.
function(_foregone_include_folder result folder library)
  if(CMAKE_CROSSCOMPILING)
    set(alone "${CMAKE_CURRENT_BINARY_DIR}/foregone_includes/${library}")
    file(MAKE_DIRECTORY "${alone}")
    file(CREATE_LINK "${folder}/${library}" "${alone}/${library}" SYMBOLIC RESULT link_error)
    if(link_error)
      file(COPY "${folder}/${library}" DESTINATION "${alone}")
    endif()
    set(folder "${alone}")
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# Looks under Boost's usual hints, then on the target system, then on the host: Hana is the same for all.
function(_foregone_find_hana)
  set(search FOREGONE_HANA_INCLUDE_DIR boost/hana.hpp DOC "The folder that holds boost/hana.hpp")
  foreach(root IN ITEMS ${Boost_INCLUDE_DIR} ${Boost_ROOT} ${BOOST_ROOT} $ENV{Boost_ROOT} $ENV{BOOST_ROOT})
    file(GLOB versioned "${root}/include/boost-*")
    find_path(${search} PATHS "${root}/include" "${root}" ${versioned} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  endforeach()
  find_path(${search})
  find_path(${search} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH)
endfunction()

# Arguments go to add_library. Without Hana it defines nothing.
function(_foregone_add_hana_target)
  set(boost "")
  set(folder "${FOREGONE_HANA_INCLUDE_DIR}")
  if(folder)
    # The user's own choice, or the last search's.
  elseif(TARGET Boost::hana) # Boost built from source keeps each library's headers apart.
    set(boost Boost::hana)
  elseif(TARGET Boost::headers)
    get_target_property(folder Boost::headers INTERFACE_INCLUDE_DIRECTORIES)
    list(FILTER folder INCLUDE REGEX "^/usr(/local)?/include/?$")
    if(NOT (CMAKE_CROSSCOMPILING AND folder))
      set(boost Boost::headers)
    endif()
  else()
    _foregone_find_hana()
    set(folder "${FOREGONE_HANA_INCLUDE_DIR}")
  endif()
  if(TARGET foregone::foregone OR NOT (boost OR folder))
    return()
  endif()

  add_library(foregone::foregone INTERFACE IMPORTED ${ARGN})
  target_link_libraries(foregone::foregone INTERFACE foregone::core ${boost})
  if(NOT boost)
    _foregone_include_folder(folder "${folder}" boost)
    target_include_directories(foregone::foregone SYSTEM INTERFACE "${folder}")
  endif()
endfunction()
