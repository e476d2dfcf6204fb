crownhead_tests(pdn
  SOURCES corpus_test.cpp dialects_test.cpp encodings_test.cpp game_tree_test.cpp reader_test.cpp
          variant_guess_test.cpp writer_test.cpp
  LIBRARIES crownhead::rules nlohmann_json::nlohmann_json)
