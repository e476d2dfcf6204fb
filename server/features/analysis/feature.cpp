#include "server/features/analysis/feature.hpp"

#include <chrono>
#include <optional>

#include <fmt/core.h>

#include "rules/fen.hpp"
#include "server/features/analysis/documents.hpp"
#include "server/features/analysis/fair_play.hpp"
#include "server/features/analysis/stored_reviews.hpp"
#include "server/runtime/address_list.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using Found = AnalysisFeature::Found;

Asker asker_of(const Caller& caller) {
  return {address_key(caller.address), caller.player ? caller.player->id : ""};
}
std::string owner_of(const Caller& caller) {
  return caller.player ? caller.player->id : address_key(caller.address);
}

Answer<Found> written(Pace pace, const rules::Game& game, const engine::Assessment& found) {
  if (pace != Pace::hint) return Found{true, assessment_document(game, found)};
  if (found.lines.empty()) return not_allowed("hint.none"_key);
  return Found{true, hint_document(game, found)};
}

HttpResponse found_response(Found found) {
  return {.status = found.ready ? 200 : 202, .body = std::move(found.document)};
}

}  // namespace

AnalysisFeature::AnalysisFeature(Api& api, const Settings& settings, Loop& loop, Database& database,
                                 SlowWork& slow_work, LiveGames& games, LinePlayer& lines, Bots& bots)
    : settings_(settings),
      slow_work_(slow_work),
      games_(games),
      lines_(lines),
      assessments_(settings, loop, bots),
      reviews_(api.startup, settings, loop, database, bots),
      search_quotas_{{loop, settings.rate(settings.limits.analyses_a_minute, 1min), "limit.analyses"_key},
                     {loop, settings.rate(settings.limits.analyses_a_minute_per_address, 1min),
                      "limit.analyses_address"_key}},
      review_quotas_{{loop, settings.rate(settings.limits.reviews_an_hour, 1h), "limit.reviews"_key},
                     {loop, settings.rate(settings.limits.reviews_an_hour_per_address, 1h),
                      "limit.reviews_address"_key}} {
  add_routes(api.routes);
}

void AnalysisFeature::add_routes(Router& routes) {
  const auto lines = [](Call& call) { return call.number("lines", 1, 5).value_or(3); };
  const auto wait = [](Call& call) { return call.number("wait", 1, 10); };
  routes.add("GET", "/api/v1/assessment", Access::viewer, [=, this](Call& call) {
    return assess_line(call.caller, call.line(), lines(call)).map(found_response);
  });
  routes.add("GET", "/api/v1/games/{id}/assessment", Access::viewer, [=, this](Call& call) {
    return assess_game(call.caller, call.path("id"), call.request.parameter("ply"), lines(call), wait(call))
        .map(found_response);
  });
  routes.add("GET", "/api/v1/games/{id}/hint", Access::viewer, [=, this](Call& call) {
    return hint(call.caller, call.path("id"), wait(call)).map(found_response);
  });
  routes.add("GET", "/api/v1/games/{id}/review", Access::viewer,
             [this](Call& call) { return review(call.caller, call.path("id"), false).map(json_response); });
  routes.add("POST", "/api/v1/games/{id}/review", Access::viewer,
             [this](Call& call) { return review(call.caller, call.path("id"), true).map(json_response); });
}

std::optional<Refusal> AnalysisFeature::Quotas::spend(const Caller& caller) {
  if (auto refusal = caller.player ? players.spend(caller.player->id) : std::nullopt) return refusal;
  return addresses.spend(address_key(caller.address));
}

Task<const Room*> AnalysisFeature::open_room(Caller caller, std::string game) {
  const LiveGame* live = co_await games_.look_up(game, caller.address);
  co_await refuse_live_game(live->room().record());
  co_return &live->room();
}

Task<Found> AnalysisFeature::hint(Caller caller, std::string game, std::optional<int> wait) {
  const Room* room = co_await open_room(caller, game);
  // After the game's own refusals, which say more.
  if (!caller.player) co_return Refusal{Code::bad_token, "access.token"_key};
  const auto side = room->side_of(caller.player->id);
  if (!side) co_return Refusal{Code::not_a_player, "hint.not_a_player"_key};
  if (room->record().status == db::Status::over) co_return Refusal{Code::game_over, "game.over"_key};
  if (side != room->game().turn()) co_return Refusal{Code::not_your_turn, "game.not_your_turn"_key};
  Question question{owner_of(caller), Pace::hint, room->game(), Question::Assess{1, settings_.hint_nodes}};
  co_return co_await search_game(caller, game, std::move(question), wait);
}

Task<Found> AnalysisFeature::assess_game(Caller caller, std::string game, std::optional<std::string> ply,
                                         int lines, std::optional<int> wait) {
  const Room* room = co_await open_room(caller, game);
  int plies = room->game().ply();
  if (ply) plies = co_await number_between("ply", *ply, 0, plies);
  if (plies > most_ordinary_plies)
    co_return not_allowed("analysis.too_far"_key, {{"limit", most_ordinary_plies}});
  Question question{owner_of(caller), Pace::background, room->game(),
                    Question::Assess{lines, settings_.assessment_nodes}};
  question.game.take_back_to(plies);
  co_return co_await search_game(caller, game, std::move(question), wait);
}

Task<Found> AnalysisFeature::assess_line(Caller caller, Line line, int lines) {
  co_await search_quotas_.spend(caller);
  rules::Game game = co_await lines_.play(caller.address, line, [](rules::Game played) { return played; });
  Question question{owner_of(caller), Pace::background, std::move(game),
                    Question::Assess{lines, settings_.assessment_nodes}};
  co_return co_await search(caller, "", std::move(question), std::nullopt);
}

Task<Found> AnalysisFeature::search_game(const Caller& caller, const std::string& id, Question question,
                                         std::optional<int> wait) {
  const rules::Game& game = question.game;
  const std::string name =
      !wait ? ""
            : fmt::format("{} {} {} {} {} {}", question.owner, id, question.pace == Pace::hint, game.ply(),
                          write_fen(game.variant(), game.position()),
                          get<Question::Assess>(question.about).lines);
  if (auto refusal = assessments_.has(name) ? std::nullopt : search_quotas_.spend(caller))
    return ready<Found>(*refusal);
  return search(caller, name, std::move(question), wait);
}

Task<Found> AnalysisFeature::search(const Caller& caller, std::string name, Question question,
                                    std::optional<int> wait) {
  return Task<Found>{[this, asker = asker_of(caller), name = std::move(name), question = std::move(question),
                      wait](const Then<Found>& then) mutable {
    Assessments::Listener listener{
        .done =
            [then, pace = question.pace](const rules::Game& game, const Answer<engine::Assessment>& found) {
              then(found ? written(pace, game, *found) : found.error());
            },
        .patience = wait ? std::optional{std::chrono::seconds{*wait}} : std::nullopt,
        .waiting = [then](int place) { then(Found{false, waiting_document(place)}); }};
    if (assessments_.has(name)) return assessments_.listen(name, std::move(listener));
    if (auto refusal = refuse_live_position(games_, question.game)) return then(*refusal);
    assessments_.ask(name, asker, std::move(question), std::move(listener));
  }};
}

Task<std::string> AnalysisFeature::review(Caller caller, std::string game, bool start) {
  const Room* room = co_await open_room(caller, game);
  if (room->record().status != db::Status::over) co_return not_allowed("review.not_over"_key);
  const std::string key = review_key(room->record());
  auto found = reviews_.progress_of(key);
  if (!found)
    found = co_await slow_work_.browse(
        caller.address, [&](db::Connection& connection) { return stored_review_document(connection, game); });
  if (!found) found = reviews_.progress_of(key);
  if (found || !start) co_return found.value_or(no_review_document());

  // A request that waits holds no copy of the game, which may be long.
  room = co_await open_room(caller, game);
  const Asker asker = asker_of(caller);
  co_await reviews_.refuse(room->game(), asker);
  co_await review_quotas_.spend(caller);
  // A copy of a live game, imported or resigned, would show the best play after its last move.
  co_await refuse_live_position(games_, room->game());
  co_return co_await reviews_.start(room->record(), room->game(), asker);
}

}  // namespace crownhead::server
