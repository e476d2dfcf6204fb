// What the process counts for Prometheus. Any thread may call these. docs/operating.md lists the series.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "protocol/refusal.hpp"

namespace crownhead::server::metrics {

enum class Level {
  sockets,
  players,
  games,
  long_games,
  bot_queue,
  analyses,
  reviews,
  healthy,
  gateways,
  reports,
  member_rows,
  tournaments,
  tournament_followers
};

/// A level is shown once it has been set, so a process shows only those of its role.
void set(Level level, std::size_t value);

/// A move was told, this long after it arrived.
void count_move(std::chrono::nanoseconds delay);
void count_commit(std::chrono::nanoseconds duration);
void count_refusal(protocol::Code code);
void count_search();
/// A gateway had to ask its core for fresh states.
void count_resync();

/// Everything, in Prometheus's text format.
std::string text();

}  // namespace crownhead::server::metrics
