find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
find_package(cereal REQUIRED)
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

# All of the server that does not touch the network.
crownhead_library(server
  features/analysis/assessments.cpp
  features/analysis/documents.cpp
  features/analysis/fair_line.cpp
  features/analysis/fair_play.cpp
  features/analysis/reviews.cpp
  features/analysis/stored_reviews.cpp
  features/accounts/accounts.cpp
  features/analysis/analysis.cpp
  features/archive/search.cpp
  features/play/positions.cpp
  features/accounts/handovers.cpp
  api/http.cpp
  features/archive/exports.cpp
  api/page.cpp
  features/accounts/profiles.cpp
  api/routes.cpp
  features/site/feature.cpp
  runtime/slow_work.cpp
  api/socket_api.cpp
  api/socket_service.cpp
  api/status_routes.cpp
  features/play/turns.cpp
  features/archive/feature.cpp
  features/archive/batch.cpp
  features/archive/guest_game_sweeper.cpp
  features/archive/import_document.cpp
  features/archive/import_tally.cpp
  features/archive/importing.cpp
  app/cli/pdn_file.cpp
  features/archive/removal.cpp
  features/archive/replacing.cpp
  features/archive/report.cpp
  features/archive/uploads.cpp
  features/bots/cpu_player.cpp
  features/bots/pool.cpp
  features/bots/question.cpp
  features/bots/schedule.cpp
  features/accounts/sanctions.cpp
  api/commands.cpp
  net/control_wire.cpp
  app/core.cpp
  live/admission.cpp
  live/audience.cpp
  live/ballot.cpp
  live/line.cpp
  live/live_game.cpp
  live/live_games.cpp
  live/long_games.cpp
  live/new_game.cpp
  live/room.cpp
  live/room_clock.cpp
  live/room_messages.cpp
  live/room_offers.cpp
  features/lobby/challenges.cpp
  features/lobby/lobby.cpp
  features/play/notices.cpp
  features/lobby/pairing.cpp
  features/lobby/seek_book.cpp
  features/lobby/snapshot.cpp
  features/accounts/credentials.cpp
  features/accounts/departures.cpp
  features/accounts/game_walk.cpp
  features/accounts/guest_token.cpp
  features/accounts/identities.cpp
  features/accounts/password_checker.cpp
  runtime/address_list.cpp
  runtime/exit_deadline.cpp
  runtime/log.cpp
  runtime/metrics.cpp
  runtime/origin.cpp
  runtime/secrets.cpp
  runtime/work_shares.cpp
  runtime/worker.cpp
  runtime/setting_names.cpp
  runtime/setting_report.cpp
  runtime/setting_table.cpp
  runtime/settings.cpp)
target_link_libraries(crownhead_server
  PUBLIC crownhead::db crownhead::engine crownhead::protocol Threads::Threads
  PRIVATE Boost::url nlohmann_json::nlohmann_json PkgConfig::prometheus PkgConfig::sodium spdlog::spdlog tomlplusplus::tomlplusplus)

crownhead_library(cluster
  cluster/bot_worker.cpp
  cluster/broadcaster.cpp
  cluster/bus.cpp
  cluster/far_bots.cpp
  cluster/galleries.cpp
  cluster/gateway.cpp
  cluster/hub.cpp
  cluster/link.cpp
  cluster/lobby_notes.cpp
  cluster/nats_options.cpp
  cluster/question_codec.cpp
  cluster/uplink.cpp)
target_link_libraries(crownhead_cluster PUBLIC cereal::cereal crownhead::server PRIVATE PkgConfig::nats)

crownhead_library(net
  net/asio_loop.cpp
  net/clock_setter.cpp
  net/control_listener.cpp
  net/forwarding.cpp
  net/http_date.cpp
  net/http_session.cpp
  net/lan_address.cpp
  app/operator_link.cpp
  net/queued_socket.cpp
  net/request_head.cpp
  app/roles.cpp
  net/serve.cpp
  net/site.cpp
  net/socket_session.cpp)
target_link_libraries(crownhead_net PUBLIC crownhead::server PRIVATE crownhead::cluster Boost::url)

include(${PROJECT_SOURCE_DIR}/cmake/page.cmake)

add_executable(crownhead
  app/cli/admin_commands.cpp
  app/cli/archive_commands.cpp
  app/cli/config_command.cpp
  app/cli/data_commands.cpp
  app/cli/engine_commands.cpp
  app/cli/installation.cpp
  app/cli/main.cpp
  app/cli/match_command.cpp
  app/cli/rules_commands.cpp
  app/cli/self_description.cpp
  app/cli/serve_command.cpp
  ${page_source})
target_link_libraries(crownhead PRIVATE crownhead::net CLI11::CLI11)
# A move costs about a tenth less with jemalloc. The sanitizers bring allocators of their own.
pkg_check_modules(jemalloc IMPORTED_TARGET jemalloc)
if(jemalloc_FOUND AND NOT CROWNHEAD_SANITIZERS)
  target_link_libraries(crownhead PRIVATE -Wl,--push-state,--no-as-needed PkgConfig::jemalloc -Wl,--pop-state)
endif()
# CLI11 is slow to optimise, and reading flags needs no speed. But with no optimising at all, these files
# would give the linker their slow copies of std::string's members, for the whole program to use.
if(NOT CROWNHEAD_QUICK_BUILD)
  target_compile_options(crownhead PRIVATE -O1)
endif()
target_compile_definitions(crownhead PRIVATE CROWNHEAD_VERSION="${PROJECT_VERSION}")
set_target_properties(crownhead PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
