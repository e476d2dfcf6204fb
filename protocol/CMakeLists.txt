find_package(nlohmann_json 3.11 REQUIRED)

crownhead_library(protocol events.cpp fields.cpp json_writer.cpp plain_move.cpp refusal.cpp requests.cpp)
target_link_libraries(crownhead_protocol PUBLIC crownhead::rules PRIVATE crownhead::text nlohmann_json::nlohmann_json)
