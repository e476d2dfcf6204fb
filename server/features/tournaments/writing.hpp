// A tournament as the API shows it. Any thread may call these.
#pragma once

#include <optional>
#include <string>

#include "server/api/documents.hpp"
#include "server/features/tournaments/view.hpp"

namespace crownhead::server {

/// What of `tournament_state` is not in the tournament's own row.
struct Headway {
  db::Phase status;
  int rounds;
  int players;
  std::optional<std::int64_t> next_round_at;
};

void write_progress_fields(JsonWriter& out, const db::Tournament& tournament, const Headway& progress);
void write_progress_fields(JsonWriter& out, const View& view);
/// The name, the system and the terms.
void write_heading_fields(JsonWriter& out, const db::Plan& plan);

void write_row(JsonWriter& out, const View& view, const StandingRow& row);
void write_rows(JsonWriter& out, std::string_view name, const View& view,
                const std::vector<StandingRow>& rows, std::size_t offset, std::size_t limit);

void write_board(JsonWriter& out, const db::Plan& plan, const db::Board& board);
/// With only the boards that are `wanted`, and only the marks of `about`, if given.
void write_round(JsonWriter& out, const db::Plan& plan, const db::Round& round,
                 const std::function<bool(const db::Board&)>& wanted = nullptr,
                 std::optional<EntrantId> about = std::nullopt);
std::string board_document(const db::Plan& plan, const db::Board& board);

/// The event of the topic.
std::string tournament_message(const View& view);

}  // namespace crownhead::server
