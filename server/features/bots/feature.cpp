#include "server/features/bots/feature.hpp"

#include <functional>
#include <memory>
#include <optional>

#include "engine/search/search.hpp"
#include "rules/notation.hpp"
#include "server/runtime/secrets.hpp"

namespace crownhead::server {
namespace {

/// From this level on, a move can take a good part of a second.
constexpr int first_slow_level = 9;

std::unique_ptr<Bots::Ticket> ask_cpu(Bots& bots, const Room& room, db::Instant now,
                                      std::function<void(const protocol::Action&)> answer) {
  using protocol::Offer;
  const db::GameRecord& record = room.record();
  const rules::Side side = room.cpu_side().value();

  engine::Task task{record.level, random_below(UINT32_MAX), std::nullopt};
  if (const auto left = room.time_left(now))
    task.clock = {(*left)[side], record.clock->increment(side, record.ply / 2 + 1)};
  Question question{record.seats[other(side)]->player.id,
                    record.level < first_slow_level ? Pace::quick : Pace::slow, room.game(),
                    Question::Move{task}};
  if (room.offer(protocol::OfferKind::draw)) question.about = Question::Draw{side};
  if (holds_alternative<Question::Draw>(question.about) || engine::is_forced(room.game()))
    question.pace = Pace::quick;

  return bots.ask(std::move(question), [answer = std::move(answer), variant = record.variant,
                                        ply = room.game().ply()](const Finding& found) {
    if (const bool* accepts = get_if<bool>(&found)) {
      answer(Offer{protocol::OfferKind::draw, *accepts ? Offer::Action::accept : Offer::Action::decline});
    } else {
      answer(protocol::Play{ply, spell(variant, get<rules::Path>(found))});
    }
  });
}

}  // namespace

BotsFeature::BotsFeature(LiveGames& games, Bots& bots) {
  games.seat_cpu(std::bind_front(ask_cpu, std::ref(bots)));
}

}  // namespace crownhead::server
