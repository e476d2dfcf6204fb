#include "server/cluster/far_bots.hpp"

#include "server/cluster/question_codec.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/secrets.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {
namespace {

constexpr Millis period{250};
constexpr std::size_t most_jobs = 10'000;
constexpr std::size_t header_room = 64;

}  // namespace

class FarBots::Cancel final : public Ticket {
 public:
  Cancel(std::weak_ptr<FarBots*> bots, std::uint64_t number) : bots_(std::move(bots)), number_(number) {}
  ~Cancel() override {
    const auto alive = bots_.lock();
    if (!alive || (*alive)->jobs_.erase(number_) == 0) return;
    (*alive)->bus_.publish((*alive)->subjects_.cancellations(), encode(number_));
  }

 private:
  std::weak_ptr<FarBots*> bots_;
  std::uint64_t number_;
};

FarBots::FarBots(Bus& bus, Loop& loop, const Settings& settings)
    : bus_(bus),
      loop_(loop),
      subjects_(settings.cluster.name),
      timeout_(std::chrono::seconds{settings.cluster.timeout_seconds}),
      work_limit_(settings.limits.move_work),
      last_number_(std::uint64_t{random_below(INT32_MAX)} << 32),
      subscription_(
          bus.subscribe(subjects_.findings(), [this](std::string_view message) { on_message(message); })) {
  tick();
}

std::unique_ptr<Bots::Ticket> FarBots::ask(Question question, Done done) {
  std::string bytes = encode_question(question, work_limit_);
  if (jobs_.size() >= most_jobs || bytes.size() + header_room > bus_.most_payload()) return nullptr;
  const std::uint64_t number = ++last_number_;
  send(number, jobs_[number] = {std::move(bytes), question.about.index(), std::move(done), loop_.now()});
  return std::make_unique<Cancel>(alive_, number);
}

void FarBots::send(std::uint64_t number, Job& job) {
  job.silence = {};
  job.taken = false;
  ++job.times_sent;
  bus_.publish(subjects_.questions(),
               encode(cluster_version, number, loop_.now() - job.asked_at) + job.question);
}

void FarBots::tick() {
  ticker_ = loop_.after(period, [this] { tick(); });
  for (auto& [number, job] : jobs_) {
    job.silence += period;
    if (job.silence > timeout_) send(number, job);
  }
}

void FarBots::on_message(std::string_view message) try {
  Decoder in{message};
  if (in.take<std::uint64_t>() != cluster_version) return;
  const auto news = in.take<WorkerNews>();
  if (news == WorkerNews::joined) {
    for (auto& [number, job] : jobs_) {
      if (!job.taken) send(number, job);
    }
  } else if (news == WorkerNews::found) {
    const auto found = jobs_.find(in.take<std::uint64_t>());
    if (found == jobs_.end()) return;
    Finding finding = decode_finding(in);
    if (finding.index() != found->second.kind) throw Malformed{};
    if (found->second.times_sent > 1) bus_.publish(subjects_.cancellations(), encode(found->first));
    jobs_.extract(found).mapped().done(std::move(finding));
  } else {
    for (const std::uint64_t number : in.take<std::vector<std::uint64_t>>()) {
      const auto found = jobs_.find(number);
      if (found == jobs_.end()) continue;
      found->second.silence = {};
      found->second.taken = true;
      if (news == WorkerNews::leaving) send(number, found->second);
    }
  }
} catch (const Malformed& error) {
  log::warn(error.what());
}

}  // namespace crownhead::server
