// Hints, assessments and reviews. docs/http-api.md describes them.
#pragma once

#include <optional>
#include <string>

#include "server/api/api.hpp"
#include "server/features/analysis/assessments.hpp"
#include "server/features/analysis/reviews.hpp"
#include "server/live/live_games.hpp"

namespace crownhead::server {

class AnalysisFeature {
 public:
  /// JSON: what was found, or the search's place in its line.
  struct Found {
    bool ready;
    std::string document;
  };

  AnalysisFeature(Api& api, const Settings& settings, Loop& loop, Database& database, SlowWork& slow_work,
                  LiveGames& games, LinePlayer& lines, Bots& bots);

  // With `wait` seconds, the same request again joins the search that it began, and costs nothing.

  Task<Found> hint(Caller caller, std::string game, std::optional<int> wait);
  /// `ply` is as it was given, since only the game can tell its bounds.
  Task<Found> assess_game(Caller caller, std::string game, std::optional<std::string> ply, int lines,
                          std::optional<int> wait);
  Task<Found> assess_line(Caller caller, Line line, int lines);
  /// The review or its progress, as JSON. With `start`, one is begun if there is none.
  Task<std::string> review(Caller caller, std::string game, bool start);

 private:
  /// A rate for each player, and a more generous one for each address, which may be a whole class.
  struct Quotas {
    std::optional<Refusal> spend(const Caller& caller);

    Quota players;
    Quota addresses;
  };

  void add_routes(Router& routes);
  /// Refuses a game that people are still playing.
  Task<const Room*> open_room(Caller caller, std::string game);
  Task<Found> search_game(const Caller& caller, const std::string& id, Question question,
                          std::optional<int> wait);
  Task<Found> search(const Caller& caller, std::string name, Question question, std::optional<int> wait);

  const Settings& settings_;
  SlowWork& slow_work_;
  LiveGames& games_;
  LinePlayer& lines_;
  Assessments assessments_;
  Reviews reviews_;
  Quotas search_quotas_;
  Quotas review_quotas_;
};

}  // namespace crownhead::server
