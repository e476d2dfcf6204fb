// A worker: it takes its share of the core's questions, and thinks on its own threads.
#pragma once

#include <map>

#include "server/cluster/bus.hpp"
#include "server/cluster/question_codec.hpp"
#include "server/cluster/subjects.hpp"
#include "server/features/bots/pool.hpp"

namespace crownhead::server {

class BotWorker {
 public:
  BotWorker(Bus& bus, Loop& loop, const Settings& settings);

  std::size_t backlog() const { return jobs_.size(); }
  /// Leaves the queue group, and gives back the questions in hand.
  void say_goodbye();

 private:
  void tick();
  void on_question(std::string_view message);
  void on_cancellation(std::string_view message);
  void report(WorkerNews news);

  Bus& bus_;
  Loop& loop_;
  Subjects subjects_;
  BotPool pool_;
  std::map<std::uint64_t, std::unique_ptr<Bots::Ticket>> jobs_;
  bool announced_ = false;
  bool versions_differ_ = false;
  std::unique_ptr<Bus::Subscription> questions_;
  std::unique_ptr<Bus::Subscription> cancellations_;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
