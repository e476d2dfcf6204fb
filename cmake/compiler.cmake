set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Designated initializers leave fields to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees overlaps in std::string's operator+, and unset values in std::optional, that are not there.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # In a batch of files, it takes each coroutine that holds a lambda for a type that a header shares.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(CROWNHEAD_WERROR)
  add_compile_options(-Werror)
endif()

if(CROWNHEAD_SANITIZERS)
  add_compile_options(-fsanitize=${CROWNHEAD_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CROWNHEAD_SANITIZERS MATCHES "thread")
    # It does not follow Asio's fences, which can only make it report too much.
    add_compile_options(-Wno-tsan)
  endif()
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${CROWNHEAD_SANITIZERS})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CROWNHEAD_SANITIZERS MATCHES "address")
    # The tests start these programs thousands of times, and this leaves the loader far less to do.
    add_link_options(-no-pie -static-libasan -static-libubsan)
  endif()
endif()

if(CROWNHEAD_QUICK_BUILD)
  include(CheckLinkerFlag)
  check_linker_flag(CXX -fuse-ld=mold CROWNHEAD_HAS_MOLD)
  if(CROWNHEAD_HAS_MOLD)
    add_link_options(-fuse-ld=mold)
  endif()
endif()

# A static library `crownhead::NAME` whose headers are included by their path from the project's root.
function(crownhead_library name)
  add_library(crownhead_${name} STATIC ${ARGN})
  add_library(crownhead::${name} ALIAS crownhead_${name})
  target_include_directories(crownhead_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_features(crownhead_${name} PUBLIC cxx_std_20)
endfunction()
