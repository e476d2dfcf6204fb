crownhead_tests(room SOURCES room_test.cpp LIBRARIES crownhead::live)
crownhead_tests(api SOURCES router_test.cpp task_test.cpp LIBRARIES crownhead::api)
crownhead_tests(server SOURCES running_time_test.cpp schedule_test.cpp settings_test.cpp sharing_test.cpp site_test.cpp socket_test.cpp tournament_input_test.cpp LIBRARIES crownhead::app crownhead::text)
