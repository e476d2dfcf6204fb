// The real core and socket API on a stepped loop, with clients that are only lists of messages.
#pragma once

#include <list>

#include "server/app/backend.hpp"
#include "tests/faults/stepped_loop.hpp"

namespace crownhead::faults {

class Visitor final : public server::Client {
 public:
  void send(const server::Message& message) override { inbox.push_back(*message); }
  void close(int /*code*/, std::string_view /*reason*/) override {}

  std::vector<std::string> inbox;
};

/// The real engine, which answers on the test's thread when it is told to.
class SteppedBots final : public server::Bots {
 public:
  std::unique_ptr<Ticket> ask(server::Question question, Done done) override;
  std::size_t backlog() const override { return waiting_.size(); }
  void answer_all();

 private:
  std::vector<std::weak_ptr<std::function<void()>>> waiting_;
};

/// One run of the server, from its start to its end. Nothing happens between the calls.
class SteppedServer {
 public:
  explicit SteppedServer(const server::Settings& settings);
  /// A clean stop, unless the disk has been declared dead.
  ~SteppedServer();

  std::shared_ptr<Visitor> connect();

  // Each of these lets one thread do the work that waits for it. Its results are posted, and not yet run.
  void write();
  void read();
  /// Lets the CPU answer all that it has been asked.
  void think() const { static_cast<SteppedBots&>(*core.bots).answer_all(); }
  /// Runs all threads and the loop until the database has no more to do.
  void settle();
  /// Lets time pass by the second, with all work done in between.
  void wait(std::chrono::seconds time);

  SteppedLoop loop;
  server::Backend core;
  db::Store& store = core.database->store;
  server::SocketApi& api = core.api.requests;
  server::Router& router = core.api.routes;

 private:
  /// These ask a thread for nothing, and set the flag when it gets to that.
  void mark_read(bool& reached);
  void mark_browse(bool& reached);
  void mark_pairing(bool& reached);

  /// Steps a thread until it reaches its mark, and gives how many other jobs it did.
  int step_until(std::thread::id thread, const bool& reached);
  /// The thread that pairs tournaments counts as one.
  int run_readers();

  std::thread::id writer_;
  std::thread::id reader_;
  std::thread::id browser_;
  std::thread::id pairer_;

  std::list<std::shared_ptr<Visitor>> visitors_;
};

/// Makes ids, colours, tokens and the CPU's choices follow from `seed`, for the rest of the process.
void seed_secrets(std::uint64_t seed);

}  // namespace crownhead::faults
