// What the server owes a tournament by itself, and when. Times are in seconds since 1970.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/features/tournaments/view.hpp"

namespace crownhead::server {

/// When its repeat is to be made: once it has begun, or should have.
std::optional<std::int64_t> repeat_due(const View& view);
/// When the server is to pair the next round, or to start one that is only paired.
std::optional<std::int64_t> round_due(const View& view);
/// The earliest time at which anything is due. It is 0 while an arena runs, as players come and go
/// unrecorded.
std::optional<std::int64_t> next_due(const View& view);

/// Whether a knockout's board is level, and has no game left to play.
bool needs_play_off(const db::Board& board);
/// The boards of a knockout that gain a play-off, or lose one that a correction has made needless.
std::vector<db::Board> play_off_changes(const View& view);

/// Those of a running arena or simul who are to get a board now, from the longest wait down.
std::vector<EntrantId> ready_to_play(const View& view, std::int64_t now,
                                     const std::function<bool(const std::string& account)>& is_at_hand);

}  // namespace crownhead::server
