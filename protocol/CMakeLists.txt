find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

set(catalogue_file ${PROJECT_SOURCE_DIR}/locales/en/refusals.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalogue_file})
file(READ ${catalogue_file} catalogue)
file(CONFIGURE OUTPUT catalogue.cpp @ONLY CONTENT
  "namespace crownhead::protocol { extern const char* const refusal_catalogue = R\"json(@catalogue@)json\"; }\n")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
crownhead_library(protocol ${sources} ${CMAKE_CURRENT_BINARY_DIR}/catalogue.cpp)
target_link_libraries(crownhead_protocol PUBLIC crownhead::rules PRIVATE crownhead::text fmt::fmt nlohmann_json::nlohmann_json)
