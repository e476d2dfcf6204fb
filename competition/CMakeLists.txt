# LEMON 1.3.1 calls std::allocator::construct, which C++20 removed, so its one user is compiled as C++17. Only its
# templates are used, and nothing of it is linked.
find_path(LEMON_HEADERS lemon/matching.h REQUIRED)
add_library(crownhead_matching OBJECT matching.cpp)
set_target_properties(crownhead_matching PROPERTIES CXX_STANDARD 17)
target_include_directories(crownhead_matching PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(crownhead_matching SYSTEM PRIVATE ${LEMON_HEADERS})
target_compile_definitions(crownhead_matching PRIVATE LEMON_ONLY_TEMPLATES)

crownhead_library(competition
  arena.cpp board.cpp colours.cpp field.cpp history.cpp keizer.cpp knockout.cpp performance.cpp round_robin.cpp
  rounds.cpp standings.cpp swiss.cpp teams.cpp tie_breaks.cpp validity.cpp
  $<TARGET_OBJECTS:crownhead_matching>)
set_target_properties(crownhead_competition PROPERTIES UNITY_BUILD ${CROWNHEAD_UNITY} UNITY_BUILD_BATCH_SIZE 16)
