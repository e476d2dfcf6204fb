find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

crownhead_tests(faults
  SOURCES analysis_test.cpp
          faulty_disk.cpp ledger.cpp made_up_date.cpp organiser.cpp origins_test.cpp outage_test.cpp power_loss_test.cpp
          queues_test.cpp simulation.cpp simulation_test.cpp stepped_loop.cpp stepped_server.cpp
  LIBRARIES crownhead::app nlohmann_json::nlohmann_json PkgConfig::sodium SQLite::SQLite3)
