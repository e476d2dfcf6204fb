// Hints, assessments and reviews. docs/http-api.md describes them.
#include <charconv>

#include "rules/fen.hpp"
#include "server/api/routes.hpp"
#include "server/app/core.hpp"
#include "server/features/analysis/assessments.hpp"
#include "server/features/analysis/documents.hpp"
#include "server/features/analysis/fair_play.hpp"
#include "server/features/analysis/reviews.hpp"
#include "server/features/analysis/stored_reviews.hpp"
#include "server/live/long_games.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/slow_work.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using protocol::Answer;
using protocol::Code;
using protocol::Refusal;

constexpr int usual_lines = 3;
constexpr int most_lines = 5;
constexpr int most_wait_seconds = 10;

/// A request whose token has been checked.
struct Call {
  const HttpRequest& request;
  Respond respond;
  std::optional<db::Player> viewer;

  /// Whom the work is charged to.
  Asker asker() const { return {address_key(request.address), viewer ? viewer->id : ""}; }
  std::string owner() const { return viewer ? viewer->id : address_key(request.address); }
  void refuse(const Refusal& refusal) const { respond(error_response(refusal)); }
};

/// A rate for each player, and a more generous one for each address, which may be a whole class.
struct Quota {
  std::string what;
  std::string period;
  Buckets players;
  Buckets addresses;

  std::optional<Refusal> spend(const Call& call, Millis now) {
    if (call.viewer && !players.take(call.viewer->id, now)) return over_limit(what, players.rate(), period);
    if (!addresses.take(address_key(call.request.address), now))
      return over_limit(what + " from your address", addresses.rate(), period);
    return std::nullopt;
  }
};

Answer<int> number_parameter(const HttpRequest& request, const std::string& name, int least, int most,
                             int usual) {
  const auto text = request.parameter(name);
  if (!text) return usual;
  int number = 0;
  const char* const end = text->data() + text->size();
  const auto read = std::from_chars(text->data(), end, number);
  if (read.ec == std::errc{} && read.ptr == end && number >= least && number <= most) return number;
  return Refusal{Code::bad_request, "\"" + name + "\" must be a whole number from " + std::to_string(least) +
                                        " to " + std::to_string(most) + "."};
}

std::optional<Refusal> refuse_hint(const Room& room, const std::optional<db::Player>& viewer) {
  if (!viewer) return Refusal{Code::bad_token, "This needs your token."};
  const auto side = room.side_of(viewer->id);
  if (!side) return Refusal{Code::not_a_player, "Only the player of a game gets hints in it."};
  if (room.record().status == db::Status::over) return Refusal{Code::game_over, "The game is over."};
  if (side != room.game().turn()) return Refusal{Code::not_your_turn, "It is not your turn."};
  return std::nullopt;
}

class AnalysisApi {
 public:
  explicit AnalysisApi(Core& core) : AnalysisApi(core, core.settings, core.settings.limits) {}

  void hint(const Call& call) {
    with_game(call, [this, call](const Room& room) {
      if (const auto refusal = refuse_hint(room, call.viewer)) return call.refuse(*refusal);
      search_game(
          call, {call.owner(), Pace::hint, room.game(), Question::Assess{1, core_.settings.hint_nodes}},
          [](const rules::Game& game, const engine::Assessment& found) {
            return found.lines.empty()
                       ? error_response({Code::not_allowed, "The engine found no move to suggest here."})
                       : json_response(hint_document(game, found));
          });
    });
  }

  void assess_line(const Call& call) {
    if (!charge(call)) return;
    play_requested_line(core_, call.request, call.respond, [this, call](rules::Game game) {
      return [this, call, game = std::move(game)] {
        auto question = assessment_of(call, game);
        question ? search(call, "", std::move(*question), listener_for(call, write_assessment))
                 : call.refuse(question.error());
      };
    });
  }

  void assess_game(const Call& call) {
    with_game(call, [this, call](const Room& room) {
      const int plies = room.game().ply();
      const auto ply = number_parameter(call.request, "ply", 0, plies, plies);
      if (!ply) return call.refuse(ply.error());
      if (*ply > most_ordinary_plies) {
        return call.refuse({Code::not_allowed, "This is too far into the game to assess: the limit is " +
                                                   std::to_string(most_ordinary_plies) + " plies."});
      }
      rules::Game game = room.game();
      game.take_back_to(*ply);
      auto question = assessment_of(call, std::move(game));
      question ? search_game(call, std::move(*question), write_assessment) : call.refuse(question.error());
    });
  }

  /// A POST starts the review if there is none.
  void review(const Call& call) {
    with_game(call, [this, call](const Room& room) {
      if (room.record().status != db::Status::over)
        return call.refuse({Code::not_allowed, "A game can be reviewed once it is over."});
      const std::string& id = room.record().id;
      const std::string key = review_key(room.record());
      if (const auto progress = reviews_.progress_of(key)) return call.respond(json_response(*progress));
      browse(
          core_, call.request, call.respond,
          [id](db::Connection& connection) { return stored_review_document(connection, id); },
          [this, call, key](const std::optional<std::string>& stored) {
            const auto found = stored ? stored : reviews_.progress_of(key);
            if (found || call.request.method != "POST")
              return call.respond(json_response(found.value_or(no_review_document())));
            // A request that waits holds no copy of the game, which may be long.
            with_game(call, [this, call](const Room& again) { start_review(call, again); });
          });
    });
  }

 private:
  using Write = HttpResponse (*)(const rules::Game&, const engine::Assessment&);

  AnalysisApi(Core& core, const Settings& settings, const Limits& limits)
      : core_(core),
        assessments_(core),
        reviews_(core),
        search_quota_{"hints and assessments", " a minute",
                      Buckets{settings.rate(limits.analyses_a_minute, 1min)},
                      Buckets{settings.rate(limits.analyses_a_minute_per_address, 1min)}},
        review_quota_{"reviews", " an hour", Buckets{settings.rate(limits.reviews_an_hour, 1h)},
                      Buckets{settings.rate(limits.reviews_an_hour_per_address, 1h)}} {}

  /// Gives `then` the game that the path names, unless people are still playing it.
  void with_game(const Call& call, std::function<void(const Room&)> then) {
    with_room(core_, call.request, call.respond, [call, then = std::move(then)](const Room& room) {
      const auto refusal = refuse_live_game(room.record());
      refusal ? call.refuse(*refusal) : then(room);
    });
  }

  Answer<Question> assessment_of(const Call& call, rules::Game game) const {
    const auto lines = number_parameter(call.request, "lines", 1, most_lines, usual_lines);
    if (!lines) return lines.error();
    return Question{call.owner(), Pace::background, std::move(game),
                    Question::Assess{*lines, core_.settings.assessment_nodes}};
  }

  static HttpResponse write_assessment(const rules::Game& game, const engine::Assessment& found) {
    return json_response(assessment_document(game, found));
  }

  static Assessments::Listener listener_for(const Call& call, Write write) {
    return {.done =
                [call, write](const rules::Game& game, const Answer<engine::Assessment>& found) {
                  found ? call.respond(write(game, *found)) : call.refuse(found.error());
                },
            .waiting = [call](int place) { call.respond({.status = 202, .body = waiting_document(place)}); }};
  }

  /// Before any work on a search. If the quota is spent, it refuses the call.
  bool charge(const Call& call) {
    const auto refusal = search_quota_.spend(call, core_.loop.now());
    if (refusal) call.refuse(*refusal);
    return !refusal;
  }

  /// With `wait`, the same request again joins the search that it began, and costs nothing.
  void search_game(const Call& call, Question question, Write write) {
    const auto wait = number_parameter(call.request, "wait", 1, most_wait_seconds, 0);
    if (!wait) return call.refuse(wait.error());
    Assessments::Listener listener = listener_for(call, write);
    std::string name;
    if (*wait > 0) {
      listener.patience = std::chrono::seconds{*wait};
      const rules::Game& game = question.game;
      name = call.owner() + " " + call.request.path + " " + std::to_string(game.ply()) + " " +
             write_fen(game.variant(), game.position()) + " " +
             std::to_string(get<Question::Assess>(question.about).lines);
      if (assessments_.has(name)) return assessments_.listen(name, std::move(listener));
    }
    if (charge(call)) search(call, name, std::move(question), std::move(listener));
  }

  void search(const Call& call, const std::string& name, Question question, Assessments::Listener listener) {
    if (const auto refusal = refuse_live_position(core_.games, question.game)) return call.refuse(*refusal);
    assessments_.ask(name, call.asker(), std::move(question), std::move(listener));
  }

  void start_review(const Call& call, const Room& room) {
    const rules::Game& game = room.game();
    auto refusal = reviews_.refuse(game, call.asker());
    if (!refusal) refusal = review_quota_.spend(call, core_.loop.now());
    // A copy of a live game, imported or resigned, would show the best play after its last move.
    if (!refusal) refusal = refuse_live_position(core_.games, game);
    if (refusal) return call.refuse(*refusal);
    reviews_.start(room.record(), game, call.asker(),
                   [call](const std::string& progress) { call.respond(json_response(progress)); });
  }

  Core& core_;
  Assessments assessments_;
  Reviews reviews_;
  Quota search_quota_;
  Quota review_quota_;
};

}  // namespace

void add_analysis_routes(Router& router, Core& core) {
  const auto to = [&core,
                   api = std::make_shared<AnalysisApi>(core)](void (AnalysisApi::*handle)(const Call&)) {
    return [&core, api, handle](const HttpRequest& request, const Respond& respond) {
      with_viewer(core, request, respond,
                  [&api = *api, handle, &request, respond](const std::optional<db::Player>& viewer) {
                    (api.*handle)({request, respond, viewer});
                  });
    };
  };
  router.add({"GET", "/api/v1/assessment", to(&AnalysisApi::assess_line)});
  router.add({"GET", "/api/v1/games/{}/assessment", to(&AnalysisApi::assess_game)});
  router.add({"GET", "/api/v1/games/{}/hint", to(&AnalysisApi::hint)});
  router.add({"GET", "/api/v1/games/{}/review", to(&AnalysisApi::review)});
  router.add({"POST", "/api/v1/games/{}/review", to(&AnalysisApi::review)});
}

}  // namespace crownhead::server
