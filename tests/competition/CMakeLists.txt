crownhead_tests(competition
  SOURCES arena_test.cpp keizer_test.cpp knockout_test.cpp matching_test.cpp round_robin_test.cpp rounds_test.cpp
          standings_test.cpp swiss_test.cpp teams_test.cpp
  LIBRARIES crownhead::competition nlohmann_json::nlohmann_json)
set_target_properties(competition_tests PROPERTIES UNITY_BUILD ${CROWNHEAD_UNITY} UNITY_BUILD_BATCH_SIZE 16)
