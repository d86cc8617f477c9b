# enumbridge_add_library(<target> SPEC <file> [STRICT] [LINK_LIBRARIES <library>...])
#
# Generates the spec's C++ output into the build tree and makes it a target. ENUMBRIDGE_COMMAND
# is the program to run; by default, the one that was installed with this file.

cmake_policy(VERSION 3.16...3.31)

find_program(
  ENUMBRIDGE_COMMAND enumbridge
  HINTS "${CMAKE_CURRENT_LIST_DIR}/../../../../../bin" "${CMAKE_CURRENT_LIST_DIR}/../../../../Scripts"
  NO_CMAKE_FIND_ROOT_PATH
  DOC "The enumbridge command")
if(NOT ENUMBRIDGE_COMMAND)
  set(enumbridge_FOUND FALSE)
  set(enumbridge_NOT_FOUND_MESSAGE "`enumbridge` is not on the PATH; set ENUMBRIDGE_COMMAND")
endif()

# Standard error passes through, so that an editor can follow a spec error's file and line.
function(_enumbridge_generate lines)
  execute_process(
    COMMAND ${ENUMBRIDGE_COMMAND} generate ${ARGN}
    RESULT_VARIABLE status
    OUTPUT_VARIABLE printed
    OUTPUT_STRIP_TRAILING_WHITESPACE
    ENCODING UTF-8)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "`enumbridge generate` failed (${status})")
  endif()
  string(REPLACE "\n" ";" printed "${printed}")
  set(${lines} "${printed}" PARENT_SCOPE)
endfunction()

function(enumbridge_add_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STRICT" "SPEC" "LINK_LIBRARIES")
  if(NOT arg_SPEC OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR
      "usage: enumbridge_add_library(<target> SPEC <file> [STRICT] [LINK_LIBRARIES <library>...])")
  endif()
  get_filename_component(spec "${arg_SPEC}" ABSOLUTE)
  set(out "${CMAKE_CURRENT_BINARY_DIR}/enumbridge/${target}")
  set(arguments "${spec}" --only cpp --out "${out}")
  if(arg_STRICT)
    list(APPEND arguments --strict)
  endif()

  # The spec decides which files exist, and a build step could not add one to the running build.
  # So this runs while configuring, and a change to any input configures again.
  _enumbridge_generate(summary ${arguments})
  _enumbridge_generate(outputs ${arguments} --list)
  _enumbridge_generate(inputs ${arguments} --list-inputs)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${inputs} ${outputs})

  set(sources)
  foreach(file IN LISTS outputs)
    file(RELATIVE_PATH name "${out}/cpp" "${file}")
    if(name MATCHES "\\.(cpp|cc|cxx)$" AND NOT name MATCHES "^tests/")
      list(APPEND sources "${file}")
    endif()
  endforeach()
  if(sources)
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    set(scope PUBLIC)
  else()
    add_library(${target} INTERFACE)
    set(scope INTERFACE)
  endif()

  set(headers "${out}/cpp")
  if(IS_DIRECTORY "${headers}/include")
    string(APPEND headers /include)
  endif()
  target_include_directories(${target} ${scope} "$<BUILD_INTERFACE:${headers}>")
  target_compile_features(${target} ${scope} cxx_std_17)
  target_link_libraries(${target} ${scope} ${arg_LINK_LIBRARIES})
endfunction()
