find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# A floor or a feature: a library of the sources in its folder. tests/design holds the includes to this order.
function(server_library name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  crownhead_library(${name} ${sources})
  target_link_libraries(crownhead_${name} ${ARGN})
  set_target_properties(crownhead_${name} PROPERTIES UNITY_BUILD ${CROWNHEAD_UNITY} UNITY_BUILD_BATCH_SIZE 16)
endfunction()

server_library(runtime runtime
  PUBLIC crownhead::db crownhead::protocol fmt::fmt Threads::Threads
  PRIVATE Boost::url crownhead::text nlohmann_json::nlohmann_json PkgConfig::prometheus PkgConfig::sodium spdlog::spdlog tomlplusplus::tomlplusplus)
server_library(live live PUBLIC crownhead::runtime)
server_library(api api PUBLIC crownhead::live)

# Each folder of features/ is one.
add_library(crownhead_features INTERFACE)
file(GLOB features CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/features features/*)
foreach(feature IN LISTS features)
  server_library(${feature} features/${feature}
    PUBLIC crownhead::api crownhead::engine
    PRIVATE crownhead::text nlohmann_json::nlohmann_json PkgConfig::sodium)
endforeach()
target_link_libraries(crownhead_clubs PRIVATE ${CSV_LIBRARY})
# A static library must come before those that it uses. The features' order is not stated, so they are one group.
list(TRANSFORM features PREPEND crownhead_)
list(JOIN features , features)
target_link_libraries(crownhead_features INTERFACE "$<LINK_GROUP:RESCAN,${features}>")

server_library(net net PUBLIC crownhead::api PRIVATE Boost::url)
server_library(cluster cluster PUBLIC cereal::cereal crownhead::api crownhead_features PRIVATE PkgConfig::nats)
server_library(app app PUBLIC crownhead::net crownhead::cluster)

include(${PROJECT_SOURCE_DIR}/cmake/page.cmake)

file(GLOB commands CONFIGURE_DEPENDS app/cli/*.cpp)
add_executable(crownhead ${commands} ${page_source})
set_target_properties(crownhead PROPERTIES UNITY_BUILD ${CROWNHEAD_UNITY} UNITY_BUILD_BATCH_SIZE 16)
target_link_libraries(crownhead PRIVATE crownhead::app CLI11::CLI11)
# A move costs about a tenth less with jemalloc. The sanitizers bring allocators of their own.
pkg_check_modules(jemalloc IMPORTED_TARGET jemalloc)
if(jemalloc_FOUND AND NOT CROWNHEAD_SANITIZERS)
  target_link_libraries(crownhead PRIVATE -Wl,--push-state,--no-as-needed PkgConfig::jemalloc -Wl,--pop-state)
endif()
# CLI11 is slow to optimise, and reading flags needs no speed. But with no optimising at all, these files
# would give the linker their slow copies of std::string's members, for the whole program to use.
if(NOT CROWNHEAD_QUICK_BUILD)
  target_compile_options(crownhead PRIVATE -O1)
endif()
target_compile_definitions(crownhead PRIVATE CROWNHEAD_VERSION="${PROJECT_VERSION}")
set_target_properties(crownhead PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
