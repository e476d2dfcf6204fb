#include "server/runtime/metrics.hpp"

#include <array>
#include <atomic>
#include <fstream>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

namespace crownhead::server::metrics {
namespace {

using prometheus::Counter;
using prometheus::Gauge;
using prometheus::Histogram;

struct Label {
  const char* name;
  const char* help;
};

constexpr auto levels = std::to_array<Label>({
    {"crownhead_sockets", "Open WebSockets."},
    {"crownhead_players", "Players with a socket."},
    {"crownhead_games", "Games in memory: those that somebody follows, or that are about to end."},
    {"crownhead_long_games", "Finished games of over 1,000 plies that are in memory."},
    {"crownhead_bot_queue", "Searches that are waiting or running."},
    {"crownhead_analysis_queue", "Hints and assessments that somebody is waiting for."},
    {"crownhead_review_queue", "Reviews that are waiting or under way."},
    {"crownhead_healthy", "1 while /healthz answers 200."},
    {"crownhead_gateways", "Gateways that are linked to this core."},
    {"crownhead_open_reports", "Reports that no moderator has closed."},
    {"crownhead_member_import_rows", "Rows of a list of members that are still to be imported."},
    {"crownhead_tournaments", "Tournaments that have begun and not finished."},
    {"crownhead_tournament_followers", "Sockets that follow a tournament, counted for each."},
});

constexpr auto code_count = static_cast<std::size_t>(protocol::Code::unavailable) + 1;

struct Series {
  Series() {
    auto& family = counters({"crownhead_refusals_total", "Requests that were refused, by their code."});
    for (std::size_t code = 0; code < code_count; ++code) {
      refusals[code] = &family.Add({{"code", std::string{name_of(static_cast<protocol::Code>(code))}}});
    }
  }

  prometheus::Family<Counter>& counters(Label label) {
    return prometheus::BuildCounter().Name(label.name).Help(label.help).Register(registry);
  }
  Gauge& gauge(Label label) {
    return prometheus::BuildGauge().Name(label.name).Help(label.help).Register(registry).Add({});
  }
  Histogram& delays(Label label) {
    const Histogram::BucketBoundaries seconds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025,
                                              0.05,   0.1,   0.25,   0.5,   1,    2.5};
    return prometheus::BuildHistogram().Name(label.name).Help(label.help).Register(registry).Add({}, seconds);
  }

  prometheus::Registry registry;
  Counter& moves = counters({"crownhead_moves_total", "Moves that were stored and told."}).Add({});
  Counter& searches = counters({"crownhead_searches_total", "Searches that this process finished."}).Add({});
  Counter& resyncs =
      counters({"crownhead_resyncs_total", "Times that a gateway asked its core for fresh states."}).Add({});
  Counter& cpu = counters({"process_cpu_seconds_total", "Processor time used."}).Add({});
  Histogram& move_delay =
      delays({"crownhead_move_delay_seconds", "From a move's arrival until it is on disk and told."});
  Histogram& commit = delays({"crownhead_commit_seconds", "One transaction, with its sync."});
  std::array<Counter*, code_count> refusals{};
  std::array<std::atomic<Gauge*>, levels.size()> gauges{};
};

Series& series() {
  static Series instance;
  return instance;
}

double seconds(std::chrono::nanoseconds time) { return std::chrono::duration<double>{time}.count(); }

void measure_process() {
  timespec used{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
  series().cpu.Increment(seconds(std::chrono::seconds{used.tv_sec} + std::chrono::nanoseconds{used.tv_nsec}) -
                         series().cpu.Value());
  double all_pages = 0;
  if (double pages = 0; std::ifstream{"/proc/self/statm"} >> all_pages >> pages) {
    series()
        .gauge({"process_resident_memory_bytes", "Memory in use."})
        .Set(pages * static_cast<double>(sysconf(_SC_PAGESIZE)));
  }
}

}  // namespace

void set(Level level, std::size_t value) {
  const auto index = static_cast<std::size_t>(level);
  std::atomic<Gauge*>& gauge = series().gauges.at(index);
  if (gauge == nullptr) gauge = &series().gauge(levels.at(index));
  gauge.load()->Set(static_cast<double>(value));
}

void count_move(std::chrono::nanoseconds delay) {
  series().moves.Increment();
  series().move_delay.Observe(seconds(delay));
}

void count_commit(std::chrono::nanoseconds duration) { series().commit.Observe(seconds(duration)); }
void count_refusal(protocol::Code code) { series().refusals.at(static_cast<std::size_t>(code))->Increment(); }
void count_search() { series().searches.Increment(); }
void count_resync() { series().resyncs.Increment(); }

std::string text() {
  measure_process();
  return prometheus::TextSerializer{}.Serialize(series().registry.Collect());
}

}  // namespace crownhead::server::metrics
