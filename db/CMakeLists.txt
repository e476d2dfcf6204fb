find_package(SQLite3 3.37 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# The schema's steps are built into the program, in the order of their numbers.
file(GLOB step_files CONFIGURE_DEPENDS migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${step_files})
set(steps "")
set(number 0)
foreach(file IN LISTS step_files)
  math(EXPR number "${number} + 1")
  if(NOT file MATCHES "/0*${number}_[a-z_]+\\.sql$")
    message(FATAL_ERROR "${file} is step ${number}, so its name must begin with that number.")
  endif()
  file(READ ${file} sql)
  string(APPEND steps "R\"sql(${sql})sql\",\n")
endforeach()
configure_file(migrations/steps.cpp.in steps.cpp @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/steps.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
crownhead_library(db ${CMAKE_CURRENT_BINARY_DIR}/steps.cpp ${sources})
target_link_libraries(crownhead_db
  PUBLIC crownhead::competition crownhead::rules crownhead::text
  PRIVATE fmt::fmt PkgConfig::sodium SQLite::SQLite3 Threads::Threads)
