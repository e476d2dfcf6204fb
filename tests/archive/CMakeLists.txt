crownhead_tests(archive SOURCES archive_test.cpp period_test.cpp LIBRARIES crownhead::db)
