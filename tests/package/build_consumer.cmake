# Builds and runs consumer/ from nothing, unoptimised, and fails if that looked for anything but the rules.
macro(run)
  execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endmacro()

file(REMOVE_RECURSE ${WORK})
if(WAY STREQUAL find_package)
  run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${WORK}/first --component rules)
  # An installation can be moved.
  file(RENAME ${WORK}/first ${WORK}/prefix)
  set(where -DCMAKE_PREFIX_PATH=${WORK}/prefix)
else()
  set(where -DCHECKOUT=${SOURCE})
endif()
run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/consumer -B ${WORK}/build -G Ninja -DCMAKE_CXX_COMPILER=${COMPILER} ${where})

file(STRINGS ${WORK}/build/CMakeCache.txt sought REGEX "^(NODE|PKG_CONFIG_EXECUTABLE|[A-Za-z0-9_]+_DIR):(FILE)?PATH=")
list(FILTER sought EXCLUDE REGEX "^(crownhead|FETCHCONTENT)_")
if(sought)
  message(FATAL_ERROR "The rules must need nothing but uchardet, fmt and ICU's headers, and this was looked for: ${sought}")
endif()

run(${CMAKE_COMMAND} --build ${WORK}/build --parallel 2)
run(${WORK}/build/consumer OUTPUT_VARIABLE printed)
if(NOT printed STREQUAL "Black has 9 moves.\nThe file has 3 plies.\n")
  message(FATAL_ERROR "It printed: ${printed}")
endif()
