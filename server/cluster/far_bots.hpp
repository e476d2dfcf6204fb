// The core's side of thinking: each question goes to one worker, and again if that one falls silent.
#pragma once

#include <map>

#include "server/cluster/bus.hpp"
#include "server/cluster/subjects.hpp"
#include "server/features/bots/bots.hpp"

namespace crownhead::server {

class FarBots final : public Bots {
 public:
  FarBots(Bus& bus, Loop& loop, const Settings& settings);

  std::unique_ptr<Ticket> ask(Question question, Done done) override;
  std::size_t backlog() const override { return jobs_.size(); }

 private:
  class Cancel;
  struct Job {
    std::string question;
    /// The alternative of `Finding` that answers it.
    std::size_t kind;
    Done done;
    Millis asked_at;
    /// Since it was last sent, or a worker last said that it has it. Counted in ticks.
    Millis silence{};
    int times_sent = 0;
    bool taken = false;
  };

  void tick();
  void send(std::uint64_t number, Job& job);
  void on_message(std::string_view message);

  Bus& bus_;
  Loop& loop_;
  Subjects subjects_;
  Millis timeout_;
  int work_limit_;
  std::map<std::uint64_t, Job> jobs_;
  /// A ticket may outlive this, in work that a stopped loop still holds.
  std::shared_ptr<FarBots*> alive_ = std::make_shared<FarBots*>(this);
  /// It starts at random, so that an answer to the core before this one fits no question.
  std::uint64_t last_number_;
  std::unique_ptr<Bus::Subscription> subscription_;
  std::unique_ptr<Timer> ticker_;
};

}  // namespace crownhead::server
