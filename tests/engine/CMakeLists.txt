crownhead_tests(engine
  SOURCES analysis_test.cpp hub_test.cpp match_test.cpp player_test.cpp revisions_test.cpp
          search_test.cpp tables_test.cpp training_test.cpp
  LIBRARIES crownhead::engine)
