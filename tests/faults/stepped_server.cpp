#include "tests/faults/stepped_server.hpp"

#include <cstdlib>

#include <sodium.h>

#include "server/runtime/log.hpp"
#include "server/runtime/secrets.hpp"
#include "tests/faults/dice.hpp"

namespace crownhead::faults {
namespace {

struct SteppedTicket final : server::Bots::Ticket {
  std::shared_ptr<std::function<void()>> answer;
};

}  // namespace

std::unique_ptr<server::Bots::Ticket> SteppedBots::ask(server::Question question, Done done) {
  auto ticket = std::make_unique<SteppedTicket>();
  ticket->answer =
      std::make_shared<std::function<void()>>([question = std::move(question), done = std::move(done)] {
        engine::Player player;
        done(think(question, {}, player, std::atomic{false}));
      });
  waiting_.push_back(ticket->answer);
  return ticket;
}

void SteppedBots::answer_all() {
  for (const auto& waiting : std::exchange(waiting_, {})) {
    if (const auto answer = waiting.lock()) (*answer)();
  }
}

SteppedServer::SteppedServer(const server::Settings& settings)
    : core(settings, loop, std::make_unique<SteppedBots>()) {
  server::log::set_level("off");
  bool reached = false;
  store.write([](db::Connection&) {}, [](const auto&) {});
  writer_ = loop.meet_thread();
  mark_read(reached);
  reader_ = loop.meet_thread();
  mark_browse(reached);
  browser_ = loop.meet_thread();
  mark_pairing(reached);
  pairer_ = loop.meet_thread();
  core.startup.run();
}

SteppedServer::~SteppedServer() {
  // The readers finish first, or they would race with the last checkpoint.
  run_readers();
  loop.release_threads();
}

std::shared_ptr<Visitor> SteppedServer::connect() {
  return visitors_.emplace_back(std::make_shared<Visitor>());
}

void SteppedServer::mark_read(bool& reached) {
  store.read([&reached](db::Connection&) { reached = true; }, [](const auto&) {});
}

void SteppedServer::mark_browse(bool& reached) {
  store.browse([&reached](db::Connection&) { reached = true; }, [](const auto&) {});
}

void SteppedServer::mark_pairing(bool& reached) {
  const bool taken = core.tournaments.pairer.worker().submit([&reached] {
    reached = true;
    return [] {};
  });
  if (!taken) std::abort();
}

int SteppedServer::step_until(std::thread::id thread, const bool& reached) {
  int jobs = -1;
  while (!reached) {
    loop.step(thread);
    ++jobs;
  }
  return jobs;
}

int SteppedServer::run_readers() {
  bool has_read = false;
  bool has_browsed = false;
  bool has_paired = false;
  mark_read(has_read);
  mark_browse(has_browsed);
  mark_pairing(has_paired);
  int jobs = step_until(reader_, has_read);
  jobs += step_until(browser_, has_browsed);
  return jobs + step_until(pairer_, has_paired);
}

void SteppedServer::write() {
  loop.run_posted();
  if (store.writing()) loop.step(writer_);
}

void SteppedServer::read() { run_readers(); }

void SteppedServer::settle() {
  do {
    write();
    loop.run_posted();
  } while (run_readers() > 0 || store.writing());
}

void SteppedServer::wait(std::chrono::seconds time) {
  for (auto left = time.count(); left > 0; --left) {
    loop.advance(std::chrono::seconds{1});
    think();
    settle();
  }
}

void seed_secrets(std::uint64_t seed) {
  static Dice dice{0};
  static randombytes_implementation seeded{
      .implementation_name = [] { return "seeded"; },
      .random = [] { return static_cast<std::uint32_t>(dice.below(std::size_t{1} << 32)); },
      .buf =
          [](void* bytes, std::size_t length) {
            std::generate_n(static_cast<char*>(bytes), length,
                            [] { return static_cast<char>(dice.below(256)); });
          }};
  randombytes_set_implementation(&seeded);
  // The first use starts libsodium, which draws numbers of its own.
  server::random_below(2);
  dice = Dice{seed};
}

}  // namespace crownhead::faults
