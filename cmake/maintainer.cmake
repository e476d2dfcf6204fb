# Sets `maintainer` to whoever builds the package, as "Name <address>". Like Debian's own tools, it asks the
# environment first, and falls back on the user's account at this machine. `cmake -P` prints it.
function(ask_if_empty variable)
  if("${${variable}}" STREQUAL "")
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_FUNCTION_LIST_DIR}
                    OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    set(${variable} "${text}" PARENT_SCOPE)
  endif()
endfunction()

set(builder_name "$ENV{DEBFULLNAME}")
set(builder_address "$ENV{DEBEMAIL}")
if(builder_address MATCHES "^(.*[^ ]) *<(.+)>$")
  set(builder_address "${CMAKE_MATCH_2}")
  if(builder_name STREQUAL "")
    set(builder_name "${CMAKE_MATCH_1}")
  endif()
endif()
ask_if_empty(builder_name git config user.name)
ask_if_empty(builder_address git config user.email)

ask_if_empty(builder_login id -un)
if(builder_name STREQUAL "")
  set(builder_name "${builder_login}")
endif()
if(builder_address STREQUAL "")
  cmake_host_system_information(RESULT builder_host QUERY HOSTNAME)
  set(builder_address "${builder_login}@${builder_host}")
endif()

set(maintainer "${builder_name} <${builder_address}>")
if(CMAKE_SCRIPT_MODE_FILE)
  message("${maintainer}")
endif()
