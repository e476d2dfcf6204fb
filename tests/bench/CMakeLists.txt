find_package(benchmark REQUIRED)

add_custom_target(benchmarks)

# A benchmark program `NAME_bench`. `./run bench` runs them; the tests never do.
function(crownhead_benchmark name)
  add_executable(${name}_bench ${name}_bench.cpp)
  add_dependencies(benchmarks ${name}_bench)
  target_link_libraries(${name}_bench PRIVATE ${ARGN} benchmark::benchmark)
  target_compile_definitions(${name}_bench PRIVATE CROWNHEAD_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
endfunction()

if(NOT CROWNHEAD_SANITIZERS)
  crownhead_benchmark(perft crownhead::rules nlohmann_json::nlohmann_json)
  crownhead_benchmark(endings crownhead::engine)
  crownhead_benchmark(archive crownhead::db)
  crownhead_benchmark(pairing crownhead::competition)
  crownhead_benchmark(pdn crownhead::rules)
  add_dependencies(pdn_bench crownhead)
  target_compile_definitions(pdn_bench PRIVATE CROWNHEAD_BIN="$<TARGET_FILE:crownhead>")
endif()
