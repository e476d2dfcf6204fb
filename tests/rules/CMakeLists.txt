crownhead_tests(rules
  SOURCES fixtures_test.cpp plain_generator.cpp properties_test.cpp referee_test.cpp
  LIBRARIES crownhead::rules nlohmann_json::nlohmann_json rapidcheck)

find_package(ICU 70 REQUIRED COMPONENTS uc i18n)
crownhead_tests(wording SOURCES wording_test.cpp LIBRARIES crownhead::rules nlohmann_json::nlohmann_json ICU::i18n ICU::uc)
