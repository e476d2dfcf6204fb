#include "server/features/archive/uploads.hpp"

#include "protocol/json_writer.hpp"
#include "server/app/core.hpp"
#include "server/features/archive/batch.hpp"
#include "server/features/archive/importing.hpp"
#include "server/features/archive/report.hpp"
#include "server/runtime/address_list.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
namespace pdn = rules::pdn;
using protocol::Code;
using Clock = std::chrono::steady_clock;

constexpr std::size_t most_under_way = 32;
constexpr std::size_t games_a_batch = 200;
/// A game takes about this much of the database, however short its text.
constexpr std::size_t least_bytes_a_game = 512;

}  // namespace

/// The loop and the worker take turns with it.
struct Uploads::Upload {
  /// The request's, which stays valid until `respond` is called.
  std::string_view body;
  std::string address;
  pdn::ReadOptions options;
  std::optional<std::string> player;
  Respond respond;

  std::optional<pdn::Reader> reader;
  std::optional<Batch> batch;
  Clock::duration time_reading{};
  std::string reports;
  ImportTally tally;
};

Uploads::Uploads(Core& core)
    : core_(core),
      count_(core.settings.rate(core.settings.limits.imports_a_minute_per_address, 1min)),
      kibibytes_(core.settings.rate(core.settings.limits.import_mebibytes_a_day_per_address * 1024, 24h)),
      worker_(core.loop, most_under_way) {}

void Uploads::take(const HttpRequest& request, const pdn::ReadOptions& options,
                   std::optional<std::string> player, const Respond& respond) {
  if (under_way_ == most_under_way) {
    return respond(
        error_response({Code::unavailable, "Too many imports are under way: the limit is " +
                                               std::to_string(most_under_way) + ". Try again shortly."}));
  }
  if (!count_.take(address_key(request.address), core_.loop.now())) {
    return respond(error_response(
        {Code::rate_limited,
         "The limit is " + std::to_string(count_.rate().count) + " imports a minute from one address.",
         count_.rate().seconds_for(1)}));
  }
  ++under_way_;
  const auto upload = std::make_shared<Upload>();
  upload->body = request.body;
  upload->address = address_key(request.address);
  upload->options = options;
  upload->player = std::move(player);
  upload->respond = respond;
  measure(upload);
}

/// Counting the games first lets a limit refuse the upload whole, with nothing stored.
void Uploads::measure(const Shared& upload) {
  on_worker(upload, [this, upload, most = core_.settings.limits.import_games] {
    pdn::Scanner scanner{decoder_for(pdn::source_of(upload->body), upload->options),
                         upload->options.variation_depth};
    int games = 0;
    while (games <= most && scanner.next()) ++games;
    return [this, upload, games] { admit(upload, games); };
  });
}

void Uploads::admit(const Shared& upload, int games) {
  const Limits& limits = core_.settings.limits;
  if (games > limits.import_games) {
    return answer(upload,
                  error_response({Code::bad_request, "The file has too many games: the limit is " +
                                                         std::to_string(limits.import_games) + ". Split it."},
                                 413));
  }
  const std::size_t bytes = std::max(upload->body.size(), games * least_bytes_a_game);
  const auto kibibytes = static_cast<int>((bytes + 1023) / 1024);
  if (!kibibytes_.take(upload->address, core_.loop.now(), kibibytes)) {
    return answer(upload, error_response({Code::rate_limited,
                                          "The quota for imports is " +
                                              std::to_string(limits.import_mebibytes_a_day_per_address) +
                                              " MiB a day from one address, and this file would exceed it.",
                                          kibibytes_.rate().seconds_for(kibibytes)}));
  }
  upload->reader.emplace(pdn::source_of(upload->body), upload->options);
  read_batch(upload);
}

void Uploads::read_batch(const Shared& upload) {
  const int seconds = core_.settings.limits.import_seconds;
  if (upload->time_reading > std::chrono::seconds{seconds}) {
    return conclude(upload, "Checking the games took more than the limit of " + std::to_string(seconds) +
                                " seconds. Those that are not listed were not read.");
  }
  on_worker(upload, [this, upload] {
    const auto started = Clock::now();
    upload->batch.emplace(*upload->reader, games_a_batch);
    upload->time_reading += Clock::now() - started;
    return [this, upload] { store_batch(upload); };
  });
}

void Uploads::store_batch(const Shared& upload) {
  if (upload->batch->empty()) {
    const auto& refusal = upload->reader->refusal();
    return refusal ? answer(upload, error_response({Code::bad_request, *refusal}))
                   : conclude(upload, std::nullopt);
  }
  store_imports(core_, std::move(upload->batch->games()), {.player = upload->player},
                [this, upload](const auto& stored) {
                  if (!stored) return answer(upload, error_response(protocol::unavailable()));
                  for (const std::string& report : upload->batch->take_reports(*stored, upload->tally)) {
                    (upload->reports += upload->reports.empty() ? '[' : ',') += report;
                  }
                  read_batch(upload);
                });
}

void Uploads::conclude(const Shared& upload, const std::optional<std::string>& error) {
  protocol::JsonWriter out;
  out.reserve(upload->reports.size() + 256);
  out.begin_object().key("games").raw(upload->reports += ']');
  if (const auto found = upload->tally.corrections(); !found.empty())
    out.key("corrections").raw(corrections_report(found));
  if (const auto& guess = upload->reader->guessed_code_page()) out.field("guessed_encoding", *guess);
  if (error) out.field("error", *error);
  answer(upload, json_response(out.end_object().take()));
}

void Uploads::answer(const Shared& upload, HttpResponse response) {
  --under_way_;
  upload->respond(std::move(response));
}

void Uploads::on_worker(const Shared& upload, Worker::Work work) {
  const auto give_up = [this, upload](const std::string& cause) {
    core_.report({"an upload failed: " + cause});
    answer(upload, error_response(protocol::unavailable()));
  };
  const bool queued = worker_.submit([work = std::move(work), give_up]() -> std::function<void()> {
    try {
      return work();
    } catch (const std::exception& error) {
      return [give_up, cause = std::string{error.what()}] { give_up(cause); };
    }
  });
  if (!queued) give_up("too much work is waiting");
}

}  // namespace crownhead::server
