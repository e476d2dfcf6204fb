// Rooms, driven with made-up time.
#include "server/live/room.hpp"

#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "rules/fen.hpp"
#include "server/live/ballot.hpp"
#include "server/live/new_game.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using db::Status;
using rules::Reason;
using rules::Result;
using testing::ElementsAre;
using Kind = Event::Kind;
using Opponent = Create::Opponent;

const Actor white{{"w", "alice", db::PlayerKind::account}};
const Actor black{{"b", "bob", db::PlayerKind::account}};
const Actor guest{{"g", "Guest"}};

Offer offer(OfferKind kind) { return {kind, Offer::Action::offer}; }
Offer accept(OfferKind kind) { return {kind, Offer::Action::accept}; }

Terms clock_of(Millis initial, Millis increment = 0s) {
  return {.clock = rules::TimeControl{
              {rules::Allowance{initial, increment}, rules::Allowance{initial, increment}}}};
}

Room created(Create request) {
  request.color = Side::white;
  return Room::open(*requested_game(request, white.player, {}), {}, 0s);
}

Room started(Create request = {}) {
  Room room = created(std::move(request));
  room.apply(black, Join{}, 0s);
  return room;
}

Effects move(Room& room, const std::string& text, Instant at = 0s, Millis lag = 0s) {
  const db::Player& mover = room.record().seats[room.game().turn()]->player;
  return room.apply({mover, lag}, Play{room.game().ply(), text}, at);
}

void play(Room& room, const std::string& moves) {
  std::istringstream list{moves};
  for (std::string text; list >> text;) ASSERT_FALSE(move(room, text).refusal) << text;
}

/// The code with which an action is refused, having checked that it changed nothing.
std::optional<Code> refusal(Room& room, const Actor& actor, const Action& action,
                            std::optional<std::int64_t> seen = {}) {
  const db::GameRecord before = room.record();
  const Effects effects = room.apply(actor, action, 0s, seen);
  EXPECT_TRUE(effects.events.empty());
  EXPECT_TRUE(room.record() == before);
  return effects.refusal ? std::optional{effects.refusal->code} : std::nullopt;
}

std::vector<Kind> kinds(const Effects& effects) {
  std::vector<Kind> found;
  found.reserve(effects.events.size());
  for (const Event& event : effects.events) found.push_back(event.kind);
  return found;
}

rules::Outcome outcome(const Room& room) {
  return {room.record().result.value(), room.record().reason.value()};
}

TEST(Room, StartsWhenTheSecondSeatIsTakenAndHasNoThird) {
  Room room = created({});
  EXPECT_EQ(refusal(room, white, Play{0, "32-28"}), Code::not_allowed);
  EXPECT_EQ(refusal(room, white, Join{}), std::nullopt);
  EXPECT_THAT(kinds(room.apply(black, Join{}, 0s)), ElementsAre(Kind::state));
  EXPECT_EQ(room.record().status, Status::playing);
  EXPECT_EQ(refusal(room, guest, Join{}), Code::game_full);
}

TEST(Room, ASeatMayNeedTheInviteOrAnAccount) {
  Room room = created({.terms = {.rated = true}, .invite_only = true});
  EXPECT_EQ(refusal(room, black, Join{}), Code::not_allowed);
  EXPECT_EQ(refusal(room, black, Join{"wrong"}), Code::not_allowed);
  EXPECT_EQ(refusal(room, guest, Join{room.record().invite}), Code::not_allowed);
  EXPECT_FALSE(room.apply(black, Join{room.record().invite}, 0s).refusal);
}

TEST(Room, RefusesMovesFromTheWrongPersonOrAtTheWrongTime) {
  Room room = started();
  EXPECT_EQ(refusal(room, guest, Play{0, "32-28"}), Code::not_a_player);
  EXPECT_EQ(refusal(room, black, Play{0, "19-23"}), Code::not_your_turn);
  EXPECT_EQ(refusal(room, white, Play{1, "32-28"}), Code::stale_ply);
  EXPECT_EQ(refusal(room, white, Play{0, "32-23"}), Code::illegal_move);
  for (const Action& action : std::vector<Action>{Resign{}, Abort{}, Claim{}, offer(OfferKind::draw)}) {
    EXPECT_EQ(refusal(room, guest, action), Code::not_a_player);
  }
}

TEST(Room, APlayedMoveMayBeSentAgainEvenAfterTheEnd) {
  Room room = started({.fen = "W:W31:B18,27"});
  EXPECT_THAT(kinds(move(room, "31x22x13")), ElementsAre(Kind::move, Kind::end));
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::white, Reason::no_pieces}));
  EXPECT_EQ(refusal(room, white, Play{0, "31x13"}), std::nullopt);
  EXPECT_EQ(refusal(room, black, Resign{}), Code::game_over);
}

TEST(Room, AWinningMoveIsTooLateAfterAResignation) {
  Room room = started({.fen = "W:W28:B23"});
  room.apply(black, Resign{}, 0s);
  EXPECT_EQ(refusal(room, white, Play{0, "28x19"}), Code::game_over);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::white, Reason::resign}));
}

TEST(Room, DrawsByItselfAndKeepsCountAcrossAReload) {
  Room room = started({.fen = "W:WK48,45:BK3,6"});
  play(room, "48-42 3-9 42-48 9-3 48-42 3-9 42-48");
  Room reloaded{room.record(), {}};
  play(reloaded, "9-3");
  EXPECT_EQ(outcome(reloaded), (rules::Outcome{Result::draw, Reason::repetition}));
}

TEST(Room, CanBeAbortedUntilBothHaveMoved) {
  Room room = started();
  play(room, "32-28");
  Room later = room;
  room.apply(white, Abort{}, 0s);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::aborted, Reason::aborted}));
  play(later, "19-23");
  EXPECT_EQ(refusal(later, white, Abort{}), Code::not_allowed);
}

TEST(Room, APairedGameIsAbortedIfAFirstMoveTakesThirtySeconds) {
  db::GameRecord record = game_between(clock_of(60s), white.player, black.player, Side::white, false);
  record.paired = true;
  Room room = Room::open(record, {}, 0s);
  move(room, "32-28", 29s);
  EXPECT_TRUE(room.tick(58'999ms).events.empty());
  room.tick(59s);
  EXPECT_EQ(outcome(room).result, Result::aborted);
}

TEST(Room, SetUpsAndGamesWithoutASecondPersonAreNeverRated) {
  const Terms rated{.rated = true};
  for (const Create& request :
       {Create{.terms = rated, .fen = "W:W31:B1"}, Create{.terms = rated, .opponent = Opponent::local},
        Create{.terms = rated, .opponent = Opponent::bot}}) {
    EXPECT_EQ(requested_game(request, white.player, {}).error().code, Code::not_allowed);
  }
  EXPECT_EQ(requested_game({.terms = rated}, guest.player, {}).error().code, Code::not_allowed);
}

TEST(Clock, StartsAfterEachSidesFirstMoveAndAddsTheIncrement) {
  Room room = started({.terms = clock_of(60s, 2s)});
  move(room, "32-28", 100s);
  move(room, "18-22", 200s);
  EXPECT_THAT(room.time_left(203s)->values, ElementsAre(57s, 60s));
  move(room, "37-32", 210s);
  EXPECT_THAT(Room(room.record(), {}).time_left(215s)->values, ElementsAre(52s, 55s));
  room.apply(black, Resign{}, 220s);
  EXPECT_THAT(room.time_left(999s)->values, ElementsAre(52s, 50s));
}

TEST(Clock, AMoveBeatsTheFlagByAMillisecondOrLosesToIt) {
  Room room = started({.terms = clock_of(10s)});
  play(room, "32-28 18-22");
  EXPECT_EQ(room.record().wake_at, 10s);
  Room late = room;
  EXPECT_THAT(kinds(move(room, "37-32", 9999ms)), ElementsAre(Kind::move));

  const Effects effects = move(late, "37-32", 10s);
  EXPECT_EQ(effects.refusal->code, Code::game_over);
  EXPECT_THAT(kinds(effects), ElementsAre(Kind::end));
  EXPECT_EQ(outcome(late), (rules::Outcome{Result::black, Reason::timeout}));
  EXPECT_THAT(late.time_left(10s)->values, ElementsAre(0s, 10s));
}

TEST(Clock, LagIsForgivenUpToASecondAMoveFromASmallQuota) {
  Room room = started({.terms = clock_of(60s)});
  play(room, "32-28 18-22");
  std::vector<Millis> charged;
  Instant now = 0s;
  for (const auto& [own, answer] : {std::pair{"37-32", "12-18"}, {"41-37", "7-12"}, {"46-41", "1-7"}}) {
    const Millis before = (*room.time_left(now))[Side::white];
    move(room, own, now += 5s, 4s);
    move(room, answer, now);
    charged.push_back(before - (*room.time_left(now))[Side::white]);
  }
  EXPECT_THAT(charged, ElementsAre(4s, 4s, 4800ms));
  EXPECT_EQ(*room.deadline() - now, 47'200ms + 100ms);
}

TEST(Clock, CorrespondenceGivesTheDaysAnewForEachMove) {
  Room room = started({.terms = {.clock = rules::TimeControl{.days = 2}}});
  play(room, "32-28 18-22");
  move(room, "37-32", 47h);
  EXPECT_THAT(room.time_left(48h)->values, ElementsAre(48h, 47h));
  room.tick(95h);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::white, Reason::timeout}));
}

TEST(Claim, NeedsTwoMinutesOfAbsence) {
  const auto after = [](Millis away) { return Actor{white.player, 0s, {0s, away}}; };
  Room untimed = started();
  EXPECT_EQ(refusal(untimed, after(1h), Claim{}), Code::not_allowed);
  Room room = started({.terms = clock_of(600s)});
  play(room, "32-28 18-22");
  EXPECT_EQ(refusal(room, after(119s), Claim{}), Code::not_allowed);
  room.apply(after(120s), Claim{}, 0s);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::white, Reason::abandoned}));
}

TEST(Claim, WithoutAClockAlsoNeedsThreeDaysOfTheAbsentPlayersTurn) {
  const auto after = [](Millis away) { return Actor{white.player, 0s, {0s, away}}; };
  Room room = started();
  play(room, "32-28 18-22");
  EXPECT_EQ(room.claim_in(Side::black, 1000h, 1000h), std::nullopt) << "it is White who is to move";
  move(room, "37-32", 10h);
  EXPECT_EQ(room.claim_in(Side::black, 1h, 11h), 71h);
  EXPECT_EQ(room.apply(after(71h), Claim{}, 81h).refusal.value().code, Code::not_allowed);
  EXPECT_EQ(room.apply(after(0s), Claim{}, 82h).refusal.value().code, Code::not_allowed);
  room.apply(after(120s), Claim{}, 82h);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::white, Reason::abandoned}));
}

TEST(Abort, SaysWhyAndWhoseDoingItWas) {
  const auto why = [](const Room& room) {
    return std::pair{room.record().abort_cause, room.record().aborted_by};
  };
  using Why = decltype(why(started()));
  using enum db::AbortCause;

  Room asked = started();
  asked.apply(black, Abort{}, 0s);
  EXPECT_EQ(why(asked), Why(request, Side::black));

  Room unanswered = created({});
  unanswered.tick(30 * 24h);
  EXPECT_EQ(why(unanswered), Why(no_opponent, std::nullopt));

  Room unmoved = started({.terms = {.clock = rules::TimeControl{.days = 1}}});
  play(unmoved, "32-28");
  unmoved.tick(24h);
  EXPECT_EQ(why(unmoved), Why(no_first_move, Side::black));

  Room left = started({.terms = clock_of(60s)});
  left.apply({white.player, 0s, {0s, 120s}}, Claim{}, 0s);
  EXPECT_EQ(why(left), Why(absence, Side::black));
}

TEST(Abort, EndsABotOrLocalGameThatIsLeftAloneForThirtyDays) {
  for (const Opponent opponent : {Opponent::bot, Opponent::local}) {
    Room room = created({.opponent = opponent, .level = 1});
    play(room, "32-28");
    move(room, "18-22", 1h);
    EXPECT_EQ(room.record().wake_at, 30 * 24h + 1h);
    EXPECT_THAT(room.tick(30 * 24h).events, testing::IsEmpty());
    room.tick(30 * 24h + 1h);
    EXPECT_EQ(room.record().result, Result::aborted);
    EXPECT_EQ(room.record().abort_cause, db::AbortCause::unfinished);
  }
}

TEST(Offers, OnlyTheOpponentCanAcceptADraw) {
  Room room = started();
  room.apply(white, offer(OfferKind::draw), 0s);
  play(room, "32-28");
  EXPECT_EQ(refusal(room, white, accept(OfferKind::draw)), Code::not_allowed);
  room.apply(black, accept(OfferKind::draw), 0s);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::draw, Reason::agreement}));
}

TEST(Offers, MovingDeclinesADrawAndTheNextMustWaitTwentyPlies) {
  Room room = started();
  room.apply(black, offer(OfferKind::draw), 0s);
  EXPECT_THAT(kinds(move(room, "32-28")), ElementsAre(Kind::offer, Kind::move));
  EXPECT_EQ(refusal(room, white, accept(OfferKind::draw)), Code::not_allowed);
  play(room,
       "18-22 37-32 12-18 41-37 7-12 46-41 1-7 34-30 20-25 40-34 14-20 44-40 10-14 50-44 5-10 31-26 16-21 "
       "37-31");
  EXPECT_EQ(refusal(room, black, offer(OfferKind::draw)), Code::not_allowed);
  play(room, "11-16");
  EXPECT_THAT(kinds(room.apply(black, offer(OfferKind::draw), 0s)), ElementsAre(Kind::offer));
}

TEST(Offers, AWithdrawnOfferCannotBeAccepted) {
  Room room = started();
  room.apply(white, offer(OfferKind::draw), 0s);
  EXPECT_EQ(refusal(room, black, Offer{OfferKind::draw, Offer::Action::cancel}), Code::not_allowed);
  room.apply(white, Offer{OfferKind::draw, Offer::Action::cancel}, 0s);
  EXPECT_EQ(refusal(room, black, accept(OfferKind::draw)), Code::not_allowed);
}

TEST(Offers, ATakebackGoesToBeforeTheAskersMoveAndMakesOlderRequestsStale) {
  Room room = started({.terms = clock_of(60s)});
  EXPECT_EQ(refusal(room, white, offer(OfferKind::takeback)), Code::not_allowed);
  play(room, "32-28 18-22");
  const std::int64_t seen = room.record().seq;
  move(room, "37-32", 5s);
  move(room, "12-18", 9s);
  room.apply(white, offer(OfferKind::takeback), 9s);
  EXPECT_THAT(kinds(room.apply(black, accept(OfferKind::takeback), 10s)), ElementsAre(Kind::state));
  EXPECT_EQ(Room(room.record(), {}).game().ply(), 2);
  EXPECT_THAT(room.time_left(10s)->values, ElementsAre(60s, 60s));
  EXPECT_EQ(refusal(room, white, Play{2, "37-32"}, seen), Code::stale_ply);
}

TEST(Offers, ARatedGameHasNoTakebacks) {
  Room room = started({.terms = {.rated = true}});
  play(room, "32-28");
  EXPECT_EQ(refusal(room, white, offer(OfferKind::takeback)), Code::not_allowed);
}

TEST(Offers, BotAndLocalGamesTakeBackAtOnce) {
  Room bot = created({.moves = {"32-28", "18-22", "37-32"}, .opponent = Opponent::bot, .level = 1});
  EXPECT_EQ(bot.record().wake_at, 0s) << "a restart must find the move that the CPU owes";
  bot.apply(white, offer(OfferKind::takeback), 0s);
  EXPECT_EQ(bot.game().ply(), 2);
  EXPECT_FALSE(bot.cpu_owes_answer());
  bot.apply(white, offer(OfferKind::takeback), 0s);
  EXPECT_EQ(bot.game().ply(), 0);

  Room local = created({.opponent = Opponent::local});
  play(local, "32-28 18-22");
  local.apply(white, offer(OfferKind::takeback), 0s);
  EXPECT_EQ(local.game().ply(), 1);
}

TEST(Offers, ARematchSwapsColoursAndKeepsEachPlayersOddsAndTheOpening) {
  Terms terms = clock_of(60s);
  terms.clock->allowance[Side::black].initial = 300s;
  terms.variant = rules::Variant::english;
  terms.random_opening = true;
  Room room = started({.terms = terms});
  EXPECT_EQ(refusal(room, white, offer(OfferKind::rematch)), Code::not_allowed);
  room.apply(white, Resign{}, 0s);
  EXPECT_FALSE(room.apply(white, offer(OfferKind::rematch), 0s).rematch_agreed);
  ASSERT_TRUE(room.apply(black, offer(OfferKind::rematch), 0s).rematch_agreed);

  const Room next = Room::open(room.make_rematch("next", 0), {}, 0s);
  EXPECT_EQ(next.side_of("b"), Side::white);
  EXPECT_THAT(next.time_left(0s)->values, ElementsAre(300s, 60s));
  EXPECT_EQ(next.game().ply(), 3);
  EXPECT_EQ(next.game().position(), room.game().position());
  EXPECT_EQ(refusal(room, white, offer(OfferKind::rematch)), Code::not_allowed);
}

TEST(Ballot, VariesAndBarsAnOpeningThatGivesAManAway) {
  rules::Game barred{rules::Variant::english};
  for (const auto* text : {"9-14", "21-17", "14x21"}) ASSERT_FALSE(barred.play(text));
  ASSERT_FALSE(barred.outcome());
  std::set<std::string> seen;
  std::uint32_t state = 1;
  for (int draw = 0; draw < 1000; ++draw) {
    const auto game = draw_opening(
        [&](std::uint32_t bound) { return ((state = state * 1664525 + 1013904223) >> 16) % bound; });
    seen.insert(write_fen(game.variant(), game.position()));
  }
  EXPECT_GT(seen.size(), 120U);
  EXPECT_FALSE(seen.contains(write_fen(barred.variant(), barred.position())));
}

/// A tournament's game in which both have moved, at time 0.
Room under_an_arbiter(const Terms& terms, int draws_from_move = 0) {
  using enum db::Origin::Bar;
  db::GameRecord record = game_between(terms, white.player, black.player, Side::white, false);
  record.origin = {"tournament", "t", no_abort | no_takeback | no_rematch | no_claim, 5min, draws_from_move};
  Room room = Room::open(record, {}, 0s);
  play(room, "32-28 17-21");
  return room;
}

Millis left(const Room& room, Side side, Instant at) { return room.time_left(at).value()[side]; }

TEST(Room, ADelayCostsNoTimeAndIsNotSaved) {
  Terms terms = clock_of(60s);
  terms.clock->delay = 5s;
  Room room = under_an_arbiter(terms);
  move(room, "37-32", 4s);
  EXPECT_EQ(left(room, Side::white, 4s), 60s);
  move(room, "11-17", 12s);
  EXPECT_EQ(left(room, Side::black, 12s), 57s);
  EXPECT_TRUE(room.tick(76'999ms).events.empty());
  room.tick(77s);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::black, Reason::timeout}));
}

TEST(Room, APeriodComesWithItsMoveAndItsIncrementAfterIt) {
  Terms terms = clock_of(60s, 1s);
  terms.clock->periods[0] = {.after = 2, .time = 100s, .every = 2, .increment = 10s};
  Room room = under_an_arbiter(terms);
  play(room, "37-32");
  EXPECT_EQ(left(room, Side::white, 0s), 161s);
  EXPECT_EQ(left(room, Side::black, 0s), 60s);
  play(room, "11-17 41-37");
  EXPECT_EQ(left(room, Side::white, 0s), 171s);
  play(room, "7-11 46-41");
  EXPECT_EQ(left(Room{room.record(), {}}, Side::white, 0s), 281s);
}

TEST(Room, APauseStopsTheClockAndTheMovesAcrossAReload) {
  Room paused = under_an_arbiter(clock_of(60s));
  paused.rule(Pause{true}, 10s);
  Room room{paused.record(), {}};
  EXPECT_EQ(room.deadline(), std::nullopt);
  EXPECT_EQ(move(room, "37-32", 1h).refusal.value().key, "game.paused");
  EXPECT_EQ(left(room, Side::white, 1h), 50s);
  room.rule(Pause{false}, 1h);
  EXPECT_EQ(left(room, Side::white, 1h + 5s), 45s);
}

TEST(Room, AnArbiterAddsTimeUntilTheFlagHasFallen) {
  Room room = under_an_arbiter(clock_of(60s));
  room.rule(AddTime{{30s, 0s}}, 59s);
  EXPECT_EQ(left(room, Side::white, 59s), 31s);
  EXPECT_EQ(left(room, Side::black, 59s), 60s);
  EXPECT_EQ(room.rule(AddTime{{30s, 0s}}, 90s).refusal.value().code, Code::game_over);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::black, Reason::timeout}));
}

TEST(Room, ATournamentCanBarDrawOffersBeforeAMove) {
  Room room = under_an_arbiter({}, 3);
  EXPECT_EQ(refusal(room, white, offer(OfferKind::draw)), Code::not_allowed);
  play(room, "37-32 11-17");
  EXPECT_FALSE(room.apply(white, offer(OfferKind::draw), 0s).refusal);
  room.rule(Result::black, 0s);
  EXPECT_EQ(outcome(room), (rules::Outcome{Result::black, Reason::arbiter}));
}

}  // namespace
}  // namespace crownhead::server
