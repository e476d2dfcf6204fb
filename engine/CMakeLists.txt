find_package(Boost 1.81 CONFIG REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd>=1.4)

# The assembler copies each weights file into the program.
file(GLOB weights_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/weights/*.weights)
foreach(file IN LISTS weights_files)
  cmake_path(GET file STEM id)
  set(first crownhead_${id}_weights)
  string(APPEND blobs
    "asm(R\"(.pushsection .rodata\n${first}: .incbin \"${file}\"\n${first}_end:\n.popsection)\");\n"
    "extern \"C\" const char ${first}[], ${first}_end[];\n")
  string(APPEND cases "  if (id == \"${id}\") return {${first}, ${first}_end};\n")
endforeach()
file(CONFIGURE OUTPUT weights_files.cpp CONTENT [[
#include "engine/eval/weights.hpp"
@blobs@
std::string_view crownhead::engine::built_in_weights_file(std::string_view id) {
@cases@  return {};
}
]] @ONLY)
set(weights_source ${CMAKE_CURRENT_BINARY_DIR}/weights_files.cpp)
set_source_files_properties(${weights_source} PROPERTIES OBJECT_DEPENDS "${weights_files}" COMPILE_OPTIONS -fno-lto)

crownhead_library(engine
  analysis.cpp
  eval/built_in_weights.cpp
  eval/features.cpp
  eval/men.cpp
  eval/weights.cpp
  giveaway.cpp
  levels.cpp
  match/contestant.cpp
  match/dxp_contestant.cpp
  match/hub_contestant.cpp
  match/link.cpp
  match/match.cpp
  match/sprt.cpp
  match/tally.cpp
  player.cpp
  protocols/hub_session.cpp
  protocols/hub_text.cpp
  replace_file.cpp
  search/bench.cpp
  search/search.cpp
  search/table.cpp
  search/tree.cpp
  tables/builder.cpp
  tables/index.cpp
  tables/material.cpp
  tables/prober.cpp
  tables/solver.cpp
  tables/table_file.cpp
  training/fit.cpp
  training/parents.cpp
  training/round_file.cpp
  training/self_play.cpp
  training/trainer.cpp
  ${weights_source})
target_link_libraries(crownhead_engine PUBLIC crownhead::rules Threads::Threads PRIVATE Boost::headers fmt::fmt
                      PkgConfig::ZSTD)
# This spares the program a need for Boost.Filesystem.
set_source_files_properties(match/link.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_PROCESS_USE_STD_FS)
