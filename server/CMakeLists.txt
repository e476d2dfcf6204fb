find_package(nlohmann_json 3.11 REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS url)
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
  analysis/assessments.cpp
  analysis/documents.cpp
  analysis/fair_line.cpp
  analysis/fair_play.cpp
  analysis/reviews.cpp
  analysis/stored_reviews.cpp
  api/account_routes.cpp
  api/analysis_routes.cpp
  api/archive_routes.cpp
  api/game_routes.cpp
  api/handover_routes.cpp
  api/http.cpp
  api/own_games_route.cpp
  api/page.cpp
  api/rating_routes.cpp
  api/routes.cpp
  api/site_routes.cpp
  api/slow_work.cpp
  api/socket_api.cpp
  api/socket_service.cpp
  api/status_routes.cpp
  api/turn_routes.cpp
  api/upload_routes.cpp
  archive/batch.cpp
  archive/guest_game_sweeper.cpp
  archive/import_document.cpp
  archive/import_tally.cpp
  archive/importing.cpp
  archive/pdn_file.cpp
  archive/removal.cpp
  archive/replacing.cpp
  archive/report.cpp
  archive/uploads.cpp
  bots/cpu_player.cpp
  bots/pool.cpp
  bots/question.cpp
  bots/schedule.cpp
  control/admin.cpp
  control/commands.cpp
  control/wire.cpp
  core.cpp
  game/admission.cpp
  game/audience.cpp
  game/ballot.cpp
  game/line.cpp
  game/live_game.cpp
  game/live_games.cpp
  game/long_games.cpp
  game/new_game.cpp
  game/room.cpp
  game/room_clock.cpp
  game/room_messages.cpp
  game/room_offers.cpp
  lobby/challenges.cpp
  lobby/lobby.cpp
  lobby/notices.cpp
  lobby/pairing.cpp
  lobby/seek_book.cpp
  lobby/snapshot.cpp
  players/credentials.cpp
  players/departures.cpp
  players/game_walk.cpp
  players/guest_token.cpp
  players/identities.cpp
  players/password_checker.cpp
  runtime/address_list.cpp
  runtime/exit_deadline.cpp
  runtime/log.cpp
  runtime/metrics.cpp
  runtime/origin.cpp
  runtime/secrets.cpp
  runtime/work_shares.cpp
  runtime/worker.cpp
  setting_names.cpp
  setting_report.cpp
  setting_table.cpp
  settings.cpp)
target_link_libraries(crownhead_server
  PUBLIC crownhead::db crownhead::engine crownhead::protocol Threads::Threads
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::prometheus PkgConfig::sodium spdlog::spdlog tomlplusplus::tomlplusplus)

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
target_link_libraries(crownhead_cluster PUBLIC crownhead::server PRIVATE PkgConfig::nats)

crownhead_library(net
  net/asio_loop.cpp
  net/clock_setter.cpp
  net/control_listener.cpp
  net/forwarding.cpp
  net/http_date.cpp
  net/http_session.cpp
  net/lan_address.cpp
  net/operator_link.cpp
  net/queued_socket.cpp
  net/request_head.cpp
  net/role.cpp
  net/serve.cpp
  net/site.cpp
  net/socket_session.cpp)
target_link_libraries(crownhead_net PUBLIC crownhead::server PRIVATE crownhead::cluster Boost::url)

include(${PROJECT_SOURCE_DIR}/cmake/page.cmake)

add_executable(crownhead
  cli/admin_commands.cpp
  cli/archive_commands.cpp
  cli/config_command.cpp
  cli/data_commands.cpp
  cli/engine_commands.cpp
  cli/installation.cpp
  cli/main.cpp
  cli/match_command.cpp
  cli/rules_commands.cpp
  cli/self_description.cpp
  cli/serve_command.cpp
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
