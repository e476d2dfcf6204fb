#include "server/cluster/bot_worker.hpp"

#include <utility>

#include "server/runtime/log.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {

BotWorker::BotWorker(Bus& bus, Loop& loop, const Settings& settings)
    : bus_(bus),
      loop_(loop),
      subjects_(settings.cluster.name),
      pool_(loop, settings.bot_threads),
      questions_(bus.subscribe(
          subjects_.questions(), [this](std::string_view message) { on_question(message); }, "bots")),
      cancellations_(bus.subscribe(subjects_.cancellations(),
                                   [this](std::string_view message) { on_cancellation(message); })) {
  tick();
}

void BotWorker::say_goodbye() {
  questions_.reset();
  ticker_.reset();
  report(WorkerNews::leaving);
  jobs_.clear();
}

void BotWorker::tick() {
  ticker_ = loop_.after(Millis{250}, [this] { tick(); });
  if (!std::exchange(announced_, bus_.connected())) report(WorkerNews::joined);
  if (!jobs_.empty()) report(WorkerNews::thinking);
}

void BotWorker::report(WorkerNews news) {
  std::vector<std::uint64_t> numbers;
  numbers.reserve(jobs_.size());
  for (const auto& [number, ticket] : jobs_) numbers.push_back(number);
  bus_.publish(subjects_.findings(), encode(cluster_version, news, numbers));
}

void BotWorker::on_cancellation(std::string_view message) try {
  jobs_.erase(Decoder{message}.take<std::uint64_t>());
} catch (const Malformed& error) {
  log::warn(error.what());
}

void BotWorker::on_question(std::string_view message) try {
  Decoder in{message};
  if (in.take<std::uint64_t>() != cluster_version) {
    if (!std::exchange(versions_differ_, true))
      log::error("The core is of another version. Run the same one in every role.");
    return;
  }
  const auto number = in.take<std::uint64_t>();
  if (jobs_.contains(number)) return;
  const auto waited = in.take<Millis>();
  Question question = decode_question(in);
  if (auto* move = get_if<Question::Move>(&question.about); move != nullptr && move->task.clock)
    move->task.clock->left -= std::min(move->task.clock->left, waited);

  // A full pool says nothing, and the core asks again.
  auto ticket = pool_.ask(std::move(question), [this, number](const Finding& finding) {
    bus_.publish(subjects_.findings(),
                 encode(cluster_version, WorkerNews::found, number) + encode_finding(finding));
    jobs_.erase(number);
  });
  if (ticket) jobs_[number] = std::move(ticket);
} catch (const Malformed& error) {
  log::warn(error.what());
}

}  // namespace crownhead::server
