crownhead_tests(room SOURCES room_test.cpp LIBRARIES crownhead::server)
crownhead_tests(server SOURCES running_time_test.cpp schedule_test.cpp settings_test.cpp sharing_test.cpp site_test.cpp socket_test.cpp LIBRARIES crownhead::net)
