#include "server/features/tournaments/plan.hpp"

#include <algorithm>
#include <chrono>

#include "competition/fault.hpp"
#include "competition/tie_breaks.hpp"
#include "protocol/events.hpp"
#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "rules/quote.hpp"
#include "server/api/documents.hpp"
#include "server/live/line.hpp"
#include "text/calendar.hpp"

namespace crownhead::server {
namespace {

using db::System;
using protocol::Fields;

constexpr int longest_title = 100;
constexpr int longest_description = 2000;
constexpr int longest_theme = 60;
constexpr int seconds_a_week = 7 * 24 * 60 * 60;
/// The years 2000 and 2200.
constexpr std::int64_t earliest_time = 946'684'800;
constexpr std::int64_t latest_time = 7'258'118'400;

std::optional<int> read_int(Fields& in, std::string_view name, int least, int most) {
  const auto number = in.integer(name, least, most);
  return number ? std::optional{static_cast<int>(*number)} : std::nullopt;
}

std::int64_t checked_time(Fields& in, const std::string& field, const std::string& text) {
  const std::int64_t time = unicode::read_time(text).value_or(0);
  if (time < earliest_time || time > latest_time)
    in.refuse("tournament.bad_time"_key, {{"field", field}, {"given", rules::quote(text)}});
  return time;
}

std::vector<std::int64_t> round_times_of(const db::Plan& plan) {
  std::vector<std::int64_t> times;
  for (const std::string& word : words_in(plan.round_times)) times.push_back(std::stoll(word));
  return times;
}

void read_format(Fields& in, db::Format& format) {
  const System system = format.system =
      system_names.read(in.need("system"), "system").value_or(System::swiss);
  if (system == System::round_robin) {
    format.cycles = read_int(in, "cycles", 1, 2).value_or(1);
    format.order = order_names.read(in, "order").value_or(db::Order::by_rounds);
  }
  format.micro_match = format.has_rounds() && in.flag("micro_match").value_or(false);
  format.team_boards = read_int(in, "team_boards", 1, competition::max_games_per_board);
  if (format.team_boards && system != System::swiss && system != System::round_robin &&
      system != System::arena)
    in.refuse("tournament.no_teams"_key);
  if (format.team_boards && format.micro_match) in.refuse("tournament.teams_or_micro"_key);
  if (system == System::simul) format.host = in.text("host");
}

void read_theme(Fields& in, db::Plan& plan, const Limits& limits) {
  rules::Terms& terms = plan.terms;
  const auto moves = in.texts("moves");
  if (moves.size() > longest_theme) return in.refuse("tournament.long_theme"_key, {{"limit", longest_theme}});
  const auto line = play_line(terms.variant, in.text("fen").value_or(""), moves, limits);
  if (!line) return in.refuse(line.error());
  if (line->outcome()) in.refuse("tournament.theme_is_over"_key);
  if (line->position_at(0) != start_position(terms.variant))
    plan.format.fen = write_setup(terms.variant, line->position_at(0));
  plan.format.moves = moves_in(*line);
  const bool has_theme = plan.format.fen || !moves.empty();
  if (has_theme && terms.random_opening) in.refuse("tournament.theme_or_ballot"_key);
  if (plan.format.fen && terms.rated) in.refuse("tournament.rated_theme"_key);
  if (plan.format.micro_match && terms.variant == rules::Variant::english && !has_theme && !in.has("opening"))
    terms.random_opening = true;
}

void read_schedule(Fields& in, db::Plan& plan) {
  const System system = plan.format.system;
  if (const auto text = in.text("starts_at")) plan.starts_at = checked_time(in, "starts_at", *text);
  auto times = plan.format.has_rounds() ? in.texts("round_times") : std::vector<std::string>{};
  if (times.size() > competition::max_rounds)
    return in.refuse("tournament.many_rounds"_key, {{"limit", competition::max_rounds}});
  std::int64_t last = 0;
  for (std::string& text : times) {
    const std::int64_t time = checked_time(in, "round_times", text);
    if (time <= last) in.refuse("tournament.times_out_of_order"_key);
    if (last == 0) plan.starts_at = time;
    text = std::to_string(last = time);
  }
  plan.round_times = list_of(times);
  plan.automatic =
      in.flag("automatic")
          .value_or(system == System::arena || (plan.venue == db::Venue::online && plan.starts_at));
  plan.interval = read_int(in, "interval", 0, seconds_a_week).value_or(30);
  plan.repeat = repeat_names.read(in, "repeat");
  if (plan.repeat && !plan.starts_at) in.refuse("tournament.repeat_needs_time"_key);
  plan.time_zone = in.line("time_zone", longest_title).value_or("UTC");
  if (!unicode::is_time_zone(plan.time_zone))
    in.refuse("tournament.bad_zone"_key, {{"given", rules::quote(plan.time_zone)}});
  plan.duration = read_int(in, "duration", 5, seconds_a_week).value_or(3600);
  const int usual_wait = system == System::simul ? 600 : 300;
  plan.wait = read_int(in, "wait", 1, 2 * seconds_a_week).value_or(system == System::arena ? 30 : usual_wait);
}

void read_scoring(Fields& in, db::Plan& plan) {
  using namespace competition;
  const db::System system = plan.format.system;
  if (system == db::System::swiss || system == db::System::keizer)
    plan.rounds = read_int(in, "rounds", 1, system == db::System::swiss ? max_swiss_rounds : max_rounds);
  plan.scoring = scoring_names.read(in, "scoring").value_or(Scoring::two_one_zero);
  plan.unplayed = unplayed_names.read(in, "unplayed").value_or(Unplayed::zero);
  const auto ids = in.texts("tie_breaks");
  for (auto id = ids.begin(); id != ids.end() && !in.refusal(); ++id) {
    if (!find_tie_break(*id)) in.refuse("tournament.bad_tie_break"_key, {{"given", rules::quote(*id)}});
    if (std::find(ids.begin(), id, *id) != id) in.refuse("tournament.tie_break_twice"_key, {{"given", *id}});
  }
  if (in.has("tie_breaks") && system <= db::System::round_robin) plan.tie_breaks = list_of(ids);
  KeizerSettings& keizer = plan.keizer;
  keizer.top_value = read_int(in, "top_value", 1, max_keizer_value);
  keizer.memory = read_int(in, "memory", 0, max_keizer_memory).value_or(keizer.memory);
  keizer.absent_sixths = read_int(in, "absent_sixths", 0, 6).value_or(keizer.absent_sixths);
  keizer.odd_sixths = read_int(in, "odd_sixths", 0, 6).value_or(keizer.odd_sixths);
}

}  // namespace

db::Plan read_plan(Fields& in, const Limits& limits) {
  db::Plan plan;
  plan.name = in.need("name").line("name", longest_title).value_or("");
  if (plan.name.empty()) in.refuse("tournament.no_name"_key);
  plan.description = in.paragraphs("description", longest_description).value_or("");
  read_format(in, plan.format);
  plan.terms = read_terms(in, limits);
  plan.venue = venue_names.read(in.need("venue"), "venue").value_or(db::Venue::online);
  plan.entry = entry_names.read(in, "entry").value_or(in.has("group") ? db::Entry::group : db::Entry::open);
  if (plan.entry == db::Entry::group) plan.group = in.needed_text("group");
  plan.draws_from_move = read_int(in, "draws_from_move", 0, 500).value_or(0);
  read_theme(in, plan, limits);
  read_schedule(in, plan);
  read_scoring(in, plan);

  plan.play_off = in.flag("play_off").value_or(plan.venue == db::Venue::online);
  if (auto clock = in.object("play_off_clock")) plan.play_off_clock = read_allowance(*clock, limits);
  plan.host_colour = host_colour_names.read(in, "host_color").value_or(db::HostColour::white);
  plan.host_extra = read_int(in, "host_extra", 0, limits.clock_initial_seconds).value_or(0);
  if (plan.format.order == db::Order::at_once && plan.venue == db::Venue::online &&
      !db::is_correspondence(plan.terms.clock))
    in.refuse("tournament.at_once_needs_days"_key);
  if (plan.format.system == System::simul && plan.terms.rated) in.refuse("tournament.rated_simul"_key);
  return plan;
}

void write_plan_fields(JsonWriter& out, const db::Plan& plan) {
  const db::Format& format = plan.format;
  out.field("name", plan.name).field("description", plan.description);
  out.field("system", system_names(format.system)).field("venue", venue_names(plan.venue));
  protocol::write_terms_fields(out, plan.terms);
  write_texts(out.field("fen", format.fen), "moves", words_in(format.moves));
  out.field("entry", entry_names(plan.entry)).field("group", plan.group);
  write_list(out.field("starts_at", time_if_any(plan.starts_at)), "round_times", round_times_of(plan),
             [](JsonWriter& item, std::int64_t time) { item.value(protocol::iso_time(time)); });
  out.field("automatic", plan.automatic).field("interval", plan.interval);
  out.field("repeat", repeat_names(plan.repeat)).field("time_zone", plan.time_zone);
  out.field("duration", plan.duration)
      .field("wait", plan.wait)
      .field("draws_from_move", plan.draws_from_move);
  out.field("rounds", plan.rounds).field("scoring", scoring_names(plan.scoring));
  write_list(out.field("unplayed", unplayed_names(plan.unplayed)), "tie_breaks",
             tie_breaks_of(settings_of(plan)),
             [](JsonWriter& item, competition::TieBreak tie_break) { item.value(id_of(tie_break)); });
  out.field("cycles", format.cycles).field("order", order_names(format.order));
  out.field("micro_match", format.micro_match).field("team_boards", format.team_boards);
  out.field("top_value", plan.keizer.top_value).field("memory", plan.keizer.memory);
  out.field("absent_sixths", plan.keizer.absent_sixths).field("odd_sixths", plan.keizer.odd_sixths);
  const bool has_own = plan.play_off_clock.initial > Millis{};
  protocol::write_time_control(out.field("play_off", plan.play_off).key("play_off_clock"),
                               has_own ? std::optional{play_off_clock_of(plan)} : std::nullopt);
  out.field("host", format.host).field("host_color", host_colour_names(plan.host_colour));
  out.field("host_extra", plan.host_extra);
}

competition::Settings settings_of(const db::Plan& plan) {
  const db::Format& format = plan.format;
  competition::Settings settings{.scoring = plan.scoring,
                                 .rounds = plan.rounds,
                                 .cycles = format.cycles,
                                 .games_per_board = format.games_a_board(),
                                 .teams = format.has_matches(),
                                 .unplayed = plan.unplayed,
                                 .keizer = plan.keizer};
  if (format.has_rounds()) settings.system = static_cast<competition::System>(format.system);
  if (plan.tie_breaks || !format.has_rounds()) settings.tie_breaks.emplace();
  for (const std::string& id : words_in(plan.tie_breaks.value_or("")))
    settings.tie_breaks->push_back(competition::find_tie_break(id).value());
  return settings;
}

std::optional<std::int64_t> time_of_round(const db::Plan& plan, int round) {
  if (round == 1) return plan.starts_at;
  const auto times = round_times_of(plan);
  return round <= std::ssize(times) ? std::optional{times[round - 1]} : std::nullopt;
}

rules::TimeControl play_off_clock_of(const db::Plan& plan) {
  using namespace std::chrono_literals;
  if (plan.play_off_clock.initial > 0ms) return {{plan.play_off_clock, plan.play_off_clock}};
  if (!plan.terms.clock) return {{rules::Allowance{5min, 3s}, rules::Allowance{5min, 3s}}};
  if (plan.terms.clock->days > 0) return {.days = 1};
  const auto [initial, increment] = plan.terms.clock->allowance[rules::Side::white];
  const auto quarter = [](Millis time) { return std::chrono::ceil<std::chrono::seconds>(time / 4); };
  const rules::Allowance faster{quarter(initial), quarter(increment)};
  return {{faster, faster}};
}

db::Plan repeat_of(db::Plan plan, std::int64_t now) {
  const auto later = [&](std::int64_t time) {
    if (plan.repeat == db::Repeat::monthly) return unicode::month_later(time, plan.time_zone);
    return unicode::days_later(time, plan.time_zone, std::max(1, 7 * static_cast<int>(plan.repeat.value())));
  };
  const std::int64_t first = plan.starts_at.value();
  std::int64_t start = later(first);
  while (start <= now) start = later(start);
  constexpr int seconds_a_day = 24 * 60 * 60;
  const auto days = static_cast<int>((start - first + seconds_a_day / 2) / seconds_a_day);
  std::vector<std::string> times;
  for (const std::int64_t time : round_times_of(plan))
    times.push_back(std::to_string(unicode::days_later(time, plan.time_zone, days)));
  plan.starts_at = start;
  plan.round_times = list_of(times);
  return plan;
}

std::string moves_in(const rules::Game& game) {
  std::vector<std::string> moves;
  moves.reserve(game.ply());
  for (int ply = 0; ply < game.ply(); ++ply) moves.push_back(spell(game.variant(), game.path_at(ply)));
  return list_of(moves);
}

}  // namespace crownhead::server
