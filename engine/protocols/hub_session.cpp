#include "engine/protocols/hub_session.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <mutex>
#include <random>
#include <sstream>
#include <thread>

#include <fmt/core.h>

#include "engine/eval/men.hpp"
#include "engine/eval/weights.hpp"
#include "engine/levels.hpp"
#include "engine/protocols/hub_text.hpp"
#include "rules/quote.hpp"

namespace crownhead::engine::hub {
namespace {

using rules::Millis;

/// The table has 2^N entries of 8 bytes.
constexpr int least_table_size = 12;
constexpr int most_table_size = 28;
constexpr int default_table_size = 21;

std::optional<double> read_number(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) return std::nullopt;
  return number;
}

Millis millis(double seconds) { return Millis{std::llround(std::clamp(seconds, 0.0, 1e7) * 1000)}; }

/// In men. A win in n plies is 100 less n hundredths, which is how clients know it for a win.
double shown_score(int score, const rules::Game& game) {
  if (!is_decisive(score)) return std::clamp(in_men(score, game.variant(), game.position()), -80.0, 80.0);
  return std::copysign(100 - (win_score - std::abs(score)) / 100.0, score);
}

class Session {
 public:
  Session(std::ostream& out, std::string_view version) : out_(out), version_(version) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { finish_search(); }

  void handle(const Message& message) {
    const std::string& command = message.command;
    if (command == "hub") introduce();
    if (command == "set-param") set(message["name"], message["value"]);
    if (command == "init") get_ready();
    if (command == "new-game") start_afresh();
    if (command == "pos") set_position(message);
    if (command == "level") set_limits(message);
    if (command == "go") go(message);
    if (command == "ponder-hit") start_the_clock();
    if (command == "stop") finish_search();
    if (command == "ping") say("pong");
  }

 private:
  enum class Mode { think, ponder, analyze };

  void say(const std::string& line) {
    const std::scoped_lock lock{out_mutex_};
    out_ << line << '\n' << std::flush;
  }

  void complain(std::string problem) {
    std::ranges::replace(problem, '"', '\'');
    say("error message=\"" + problem + "\"");
  }

  void introduce() {
    std::string names;
    for (const rules::Variant variant : rules::all_variants) {
      names.append(names.empty() ? "" : " ").append(name_of(variant));
    }
    const auto whole_number = [&](const std::string& name, int value, int least, int most) {
      say(fmt::format("param name={} value={} type=int min={} max={}", name, value, least, most));
    };
    say("id name=Crownhead version=" + version_);
    say(fmt::format(R"(param name=variant value={} type=enum values="{}")", name_of(variant_), names));
    whole_number("level", level_, lowest_level, highest_level);
    whole_number("tt-size", table_size_, least_table_size, most_table_size);
    say(std::string{"param name=numbering value="} +
        (numbering_ == Numbering::plain ? "plain" : "pydraughts") + " type=enum values=\"plain pydraughts\"");
    whole_number("threads", threads_, 1, most_threads);
    say(fmt::format(R"(param name=tables value="{}" type=string)", tables_));
    say("wait");
  }

  void set(std::string_view name, std::string_view value) {
    const auto set_number = [&](int& setting, int least, int most) {
      const auto number = read_number(value);
      if (number && *number >= least && *number <= most) {
        setting = static_cast<int>(*number);
      } else {
        complain(fmt::format("{} must be from {} to {}.", name, least, most));
      }
    };
    finish_search();
    if (name == "level") set_number(level_, lowest_level, highest_level);
    if (name == "tt-size") {
      set_number(table_size_, least_table_size, most_table_size);
      searcher_ = Searcher{std::size_t{8} << table_size_};
    }
    if (name == "threads") set_number(threads_, 1, most_threads);
    if (name == "tables") {
      std::error_code unreadable;
      if (!value.empty() && !std::filesystem::is_directory(value, unreadable))
        return complain("There is no folder " + std::string{value} + ".");
      tables_ = value;
    }
    if (name == "tables" || name == "tt-size")
      searcher_.use_tables(tables_, [this](const std::string& damage) { complain(damage); });
    if (name == "numbering") {
      if (value != "plain" && value != "pydraughts")
        return complain("numbering must be plain or pydraughts.");
      numbering_ = value == "plain" ? Numbering::plain : Numbering::pydraughts;
    }
    if (name == "variant") {
      const auto variant = find_variant(value);
      if (!variant) return complain(rules::unknown_variant_message(value));
      variant_ = *variant;
      game_.emplace(variant_);
    }
  }

  void get_ready() {
    start_afresh();
    built_in_weights(variant_);
    say("ready");
  }

  void start_afresh() {
    finish_search();
    searcher_.forget();
    seed_ = std::random_device{}();
  }

  void set_position(const Message& message) {
    finish_search();
    game_.reset();
    rules::Position position = rules::start_position(variant_);
    if (message.has("pos")) {
      const auto read = read_position(variant_, message["pos"], numbering_);
      if (!read) return complain(read.error());
      position = *read;
    }
    auto game = rules::Game::from(variant_, position);
    if (!game) return complain(game.error().message);
    std::istringstream moves{std::string{message["moves"]}};
    for (std::string move; moves >> move;) {
      const auto path = find_move(*game, move, numbering_);
      if (!path) return complain("The move " + rules::quote(move) + " is not legal.");
      if (const auto fault = game->play(*path)) return complain(fault->message);
    }
    game_ = std::move(*game);
  }

  /// The `level` lines before a search add up, and hold until a later search is given others.
  void set_limits(const Message& message) {
    if (std::exchange(limits_used_, false)) limits_.clear();
    if (message.has("infinite")) limits_ = {{"infinite", 1}};
    for (const char* name : {"depth", "nodes", "move-time", "moves", "time", "inc"}) {
      if (!message.has(name)) continue;
      if (const auto number = read_number(message[name])) {
        limits_[name] = std::clamp(*number, -1e15, 1e15);
      } else {
        complain(std::string{name} + " must be a number.");
      }
    }
  }

  double limit(const std::string& name, double otherwise) const {
    return limits_.contains(name) ? limits_.at(name) : otherwise;
  }

  Query query_in(Mode mode) const {
    const int level = mode == Mode::analyze ? highest_level : level_;
    Query query = query_for(*game_, {level, seed_});
    if (mode == Mode::analyze) query.frailty = {};
    if (level == highest_level) query.threads = threads_;
    if (level == highest_level && (mode != Mode::think || !limits_.empty())) lift_limits(query);
    query.depth = static_cast<int>(std::clamp<double>(limit("depth", max_depth), 1, query.depth));
    query.nodes = std::min(query.nodes, static_cast<std::uint64_t>(std::max(limit("nodes", 1e18), 1.0)));
    if (mode == Mode::ponder) return query;

    if (limits_.contains("move-time")) query.most_time = std::max(millis(limit("move-time", 0)), Millis{1});
    if (limits_.contains("time")) {
      // Hub adds the increment before the move.
      mind_the_clock(query, {millis(limit("time", 0) + limit("inc", 0)), millis(limit("inc", 0))},
                     static_cast<int>(std::clamp(limit("moves", 0), 0.0, 1000.0)));
    }
    if (mode == Mode::think && is_forced(*game_)) query.depth = std::min(query.depth, 2);
    return query;
  }

  void go(const Message& message) {
    finish_search();
    limits_used_ = true;
    if (!game_ || game_->legal().empty()) {
      complain(game_ ? "There is no legal move." : "There is no position to search.");
      return say("done");
    }
    start_search(message.has("analyze") ? Mode::analyze : message.has("ponder") ? Mode::ponder : Mode::think);
  }

  /// The search starts again under the clock, and the table takes it back to where it was.
  void start_the_clock() {
    if (mode_ != Mode::ponder || answered_.exchange(true)) return;
    finish_search();
    start_search(Mode::think);
  }

  void start_search(Mode mode) {
    mode_ = mode;
    stop_ = false;
    answered_ = false;
    thread_ = std::thread{[this, query = query_in(mode)] { search(query); }};
  }

  void finish_search() {
    stop_ = true;
    if (thread_.joinable()) thread_.join();
  }

  void search(Query query) {
    const auto start = std::chrono::steady_clock::now();
    query.on_depth = [&](const Findings& findings) {
      report(findings, std::chrono::steady_clock::now() - start);
    };
    const Findings findings = searcher_.search(*game_, query, stop_);
    if (answered_.exchange(true)) return;
    query.on_depth(findings);
    const std::vector<rules::Move>& line = findings.lines.front().moves;
    say("done move=" + write_move(variant_, line[0], numbering_) +
        (line.size() > 1 ? " ponder=" + write_move(variant_, line[1], numbering_) : ""));
  }

  void report(const Findings& findings, std::chrono::duration<double> time) {
    if (findings.depth == 0) return;
    const Line& line = findings.lines.front();
    std::string moves;
    for (const rules::Move& move : line.moves)
      moves += (moves.empty() ? "" : " ") + write_move(variant_, move, numbering_);
    const double speed = static_cast<double>(findings.nodes) / std::max(time.count(), 1e-6) / 1e6;
    say(fmt::format(R"(info depth={} score={:.2f} nodes={} time={:.3f} nps={:.1f} pv="{}")", findings.depth,
                    shown_score(line.score, *game_), findings.nodes, time.count(), speed, moves));
  }

  std::ostream& out_;
  std::mutex out_mutex_;
  std::string version_;

  // A running search reads these, so a command that changes them ends it first.
  rules::Variant variant_ = rules::Variant::international;
  Numbering numbering_ = Numbering::plain;
  std::optional<rules::Game> game_{variant_};
  Searcher searcher_{std::size_t{8} << default_table_size};

  int level_ = highest_level;
  int table_size_ = default_table_size;
  int threads_ = 1;
  std::string tables_;
  std::uint64_t seed_ = 0;
  std::map<std::string, double> limits_;
  bool limits_used_ = false;

  Mode mode_ = Mode::think;
  std::atomic<bool> stop_ = false;
  /// Whoever sets this owes the client its one `done`.
  std::atomic<bool> answered_ = true;
  std::thread thread_;
};

}  // namespace

void serve(std::istream& in, std::ostream& out, std::string_view version) {
  // A tied stream would flush `out` from this thread, outside its lock.
  in.tie(nullptr);
  Session session{out, version};
  for (std::string line; std::getline(in, line);) {
    const Message message = read_message(line);
    if (message.command == "quit") break;
    session.handle(message);
  }
}

}  // namespace crownhead::engine::hub
