#include "server/features/analysis/assessments.hpp"

#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

#include "server/runtime/metrics.hpp"
#include "server/runtime/over_limit.hpp"

namespace crownhead::server {
namespace {

constexpr std::chrono::seconds longest_standstill{30};
constexpr std::chrono::seconds time_to_come_back{15};

Refusal engine_busy() { return {Code::unavailable, "analysis.busy"_key}; }

}  // namespace

std::size_t served_at_once(const Settings& settings) {
  // A core does not know how many threads its workers have.
  if (settings.role == "core") return 16;
  return 2 * (settings.bot_threads > 0 ? static_cast<std::size_t>(settings.bot_threads)
                                       : std::max<std::size_t>(2, std::thread::hardware_concurrency()));
}

Assessments::Assessments(const Settings& settings, Loop& loop, Bots& bots)
    : settings_(settings),
      loop_(loop),
      bots_(bots),
      hints_{FairLine{served_at_once(settings)}},
      others_{FairLine{served_at_once(settings)}} {
  move_up();
}

std::optional<Refusal> Assessments::refuse(const Asker& asker) const {
  const Limits& limits = settings_.limits;
  if (std::cmp_greater_equal(searches_.size(), limits.waiting_analyses))
    return over_limit("limit.analyses_waiting"_key, limits.waiting_analyses);
  if (settings_.is_at(limits.waiting_analyses_per_address,
                      hints_.order.count_from(asker.address) + others_.order.count_from(asker.address)))
    return over_limit("limit.analyses_waiting_address"_key, limits.waiting_analyses_per_address);
  return std::nullopt;
}

void Assessments::ask(std::string name, const Asker& asker, Question question, Listener listener) {
  if (const auto refusal = refuse(asker)) return listener.done(question.game, *refusal);
  if (name.empty()) name = std::to_string(++unnamed_);
  const Millis now = loop_.now();
  const Search& search = searches_.emplace(name, Search{std::move(question), now, now}).first->second;
  line_of(search).order.add(name, asker);
  listen(name, std::move(listener));
  move_up();
}

void Assessments::listen(const std::string& name, Listener listener) {
  Search& search = searches_.at(name);
  if (const auto answer = search.answer) {
    const auto collected = searches_.extract(name);
    return listener.done(collected.mapped().question.game, *answer);
  }
  const std::optional<Millis> patience = listener.patience;
  const auto listening = search.listeners.insert(search.listeners.end(), Listening{std::move(listener)});
  if (!patience) return;
  listening->timer = loop_.after(*patience, [this, name, &search, listening] {
    const auto waiting = std::move(listening->listener.waiting);
    const int place = line_of(search).order.place_of(name);
    search.heard_at = loop_.now();
    search.listeners.erase(listening);
    waiting(place);
  });
}

void Assessments::finish(const std::string& name, const Answer<engine::Assessment>& answer) {
  Search& search = searches_.at(name);
  line_of(search).order.remove(name);
  if (answer) line_of(search).moved_at = loop_.now();
  search.ticket.reset();
  search.answer = answer;
  if (search.listeners.empty()) return;
  const auto ended = searches_.extract(name);
  for (const Listening& listening : ended.mapped().listeners)
    listening.listener.done(ended.mapped().question.game, answer);
}

void Assessments::move_up() {
  for (Line* line : {&hints_, &others_}) {
    for (auto names = line->order.call_up(); !names.empty(); names = line->order.call_up()) {
      for (const std::string& name : names) {
        Search& search = searches_.at(name);
        search.ticket = bots_.ask(search.question, [this, name](const Finding& found) {
          finish(name, get<engine::Assessment>(found));
          move_up();
        });
        if (!search.ticket) finish(name, engine_busy());
      }
    }
  }
  metrics::set(metrics::Level::analyses, searches_.size());
  if (!sweeper_ && !searches_.empty()) sweeper_ = loop_.after(Millis{1000}, [this] { sweep(); });
}

void Assessments::sweep() {
  sweeper_.reset();
  const Millis now = loop_.now();
  std::vector<std::string> stuck;
  std::vector<std::string> forsaken;
  for (const auto& [name, search] : searches_) {
    if (search.listeners.empty() && now - search.heard_at >= time_to_come_back) {
      forsaken.push_back(name);
    } else if (!search.answer &&
               now - std::max(search.asked_at, line_of(search).moved_at) >= longest_standstill) {
      stuck.push_back(name);
    }
  }
  for (const std::string& name : forsaken) {
    const auto dropped = searches_.extract(name);
    if (!dropped.mapped().answer) line_of(dropped.mapped()).order.remove(name);
  }
  for (const std::string& name : stuck) finish(name, engine_busy());
  move_up();
}

}  // namespace crownhead::server
