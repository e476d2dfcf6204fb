#include "server/features/archive/uploads.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>

#include <fmt/core.h>

#include "server/features/archive/batch.hpp"
#include "server/features/archive/report.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
namespace pdn = rules::pdn;

constexpr std::size_t most_under_way = 32;
constexpr std::size_t games_a_batch = 200;
/// A game takes about this much of the database, however short its text.
constexpr std::size_t least_bytes_a_game = 512;

}  // namespace

Uploads::Uploads(Api& api, const Settings& settings, Loop& loop, Importing& importing)
    : settings_(settings),
      loop_(loop),
      importing_(importing),
      count_(loop, settings.rate(settings.limits.imports_a_minute_per_address, 1min), "limit.imports"_key),
      kibibytes_(settings.rate(settings.limits.import_mebibytes_a_day_per_address * 1024, 24h)),
      worker_(loop, most_under_way) {
  Route& route = api.routes.add("POST", "/api/v1/import", Access::viewer, [this](Call& call) {
    const pdn::ReadOptions options{.variant = call.variant(),
                                   .variation_depth = settings_.limits.variation_depth,
                                   .encoding_name = call.request.parameter("encoding").value_or("")};
    return take(call.caller, call.request.body, options).map(json_response);
  });
  route.most_body_bytes = settings.limits.import_bytes;
}

Task<std::string> Uploads::take(Caller caller, std::string_view file, pdn::ReadOptions options) {
  if (!options.encoding_name.empty() && !pdn::is_encoding(options.encoding_name))
    co_return Refusal{Code::bad_request, pdn::unknown_encoding(options.encoding_name)};
  if (settings_.uploads == "nobody") co_return not_allowed("import.off"_key);
  if (settings_.uploads == "accounts" && (!caller.player || caller.player->kind == db::PlayerKind::guest))
    co_return not_allowed("import.accounts_only"_key);
  if (under_way_ == most_under_way)
    co_return Refusal{
        Code::unavailable, "limit.imports_under_way"_key, {{"limit", std::int64_t{most_under_way}}}};
  co_await count_.spend(address_key(caller.address));
  ++under_way_;
  auto report = co_await attempt(read(caller, file, options));
  --under_way_;
  co_return std::move(report);
}

/// Counting the games first lets a limit refuse the upload whole, with nothing stored.
Task<> Uploads::admit(const Caller& caller, std::string_view file, const pdn::ReadOptions& options) {
  const Limits& limits = settings_.limits;
  int games = 0;
  co_await on_worker([&] {
    pdn::Scanner scanner{decoder_for(pdn::source_of(file), options), options.variation_depth};
    while (games <= limits.import_games && scanner.next()) ++games;
  });
  if (games > limits.import_games)
    co_return bad_request("import.too_many_games"_key, {{"limit", limits.import_games}}).with_status(413);
  const auto kibibytes = static_cast<int>((std::max(file.size(), games * least_bytes_a_game) + 1023) / 1024);
  if (kibibytes_.take(address_key(caller.address), loop_.now(), kibibytes)) co_return Nothing{};
  Refusal refusal = over_limit("limit.import_quota"_key, limits.import_mebibytes_a_day_per_address);
  refusal.retry_in_seconds = kibibytes_.rate().seconds_for(kibibytes);
  co_return refusal;
}

Task<std::string> Uploads::read(const Caller& caller, std::string_view file,
                                const pdn::ReadOptions& options) {
  co_await admit(caller, file, options);
  const db::Importer importer{.player = caller.player ? std::optional{caller.player->id} : std::nullopt};
  const int seconds = settings_.limits.import_seconds;
  std::chrono::steady_clock::duration time_left = std::chrono::seconds{seconds};
  pdn::Reader reader{pdn::source_of(file), options};
  ImportTally tally;
  protocol::JsonWriter out;
  out.begin_object().key("games").begin_array();
  std::optional<Batch> batch;
  while (time_left >= 0s) {
    co_await on_worker([&] {
      const auto started = std::chrono::steady_clock::now();
      batch.emplace(reader, games_a_batch);
      time_left -= std::chrono::steady_clock::now() - started;
    });
    if (batch->empty()) break;
    const auto stored = co_await attempt(importing_.store(std::move(batch->games()), importer));
    if (!stored) co_return protocol::unavailable();
    for (const std::string& report : batch->take_reports(*stored, tally)) out.raw(report);
    batch.reset();
  }
  if (batch && reader.fault()) co_return Refusal{Code::bad_request, *reader.fault()};
  out.end_array();
  if (const auto found = tally.corrections(); !found.empty())
    out.key("corrections").raw(corrections_report(found));
  if (const auto& guess = reader.guessed_code_page()) out.field("guessed_encoding", *guess);
  if (!batch) {
    const Refusal cut = over_limit("import.too_slow"_key, seconds);
    protocol::write_wording_fields(out.field("error", cut.message), cut.key, cut.args);
  }
  co_return out.end_object().take();
}

Task<> Uploads::on_worker(std::function<void()> work) {
  const auto guarded = [work = std::move(work)]() -> std::optional<Refusal> {
    try {
      work();
      return std::nullopt;
    } catch (const std::exception& error) {
      log::error(fmt::format("An upload failed: {}", error.what()));
      return protocol::unavailable();
    }
  };
  return worker_.perform(guarded, protocol::unavailable);
}

}  // namespace crownhead::server
