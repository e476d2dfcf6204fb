crownhead_tests(storage SOURCES storage_test.cpp LIBRARIES crownhead::db)
crownhead_tests(accounts SOURCES accounts_test.cpp LIBRARIES crownhead::accounts)
crownhead_tests(upkeep SOURCES backup_test.cpp formats_test.cpp guest_games_test.cpp LIBRARIES crownhead::db)
