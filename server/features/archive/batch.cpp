#include "server/features/archive/batch.hpp"

#include <chrono>

#include "db/import_date.hpp"
#include "rules/quote.hpp"
#include "rules/wording.hpp"
#include "server/features/archive/report.hpp"

namespace crownhead::server {

Batch::Batch(rules::pdn::Reader& reader, std::size_t most,
             const std::function<void(const rules::pdn::Entry&)>& seen) {
  using Clock = std::chrono::steady_clock;
  constexpr std::size_t most_bytes = std::size_t{4} << 20;
  const auto deadline = Clock::now() + std::chrono::milliseconds{500};
  std::size_t bytes = 0;
  do {
    auto entry = reader.next();
    if (!entry) return;
    if (const auto date = db::date_of_import(entry->record.tags); !entry->error && date.is_unusable()) {
      warn(*entry, rules::malformed("rules.pdn.unusable_date", {{"text", rules::excerpt(date.text)}}));
    }
    if (seen) seen(*entry);
    if (!entry->error) {
      places_.push_back(reports_.size());
      const db::Import& game = games_.emplace_back(db::prepare_import(entry->record));
      bytes += game.moves.size() + game.annotations.size();
    }
    bytes += reports_.emplace_back(game_report(*entry)).size();
  } while (reports_.size() < most && bytes < most_bytes && Clock::now() < deadline);
}

std::vector<std::string> Batch::take_reports(const std::vector<db::Imported>& stored, ImportTally& tally) {
  for (std::size_t i = 0; i < places_.size(); ++i)
    add_to_report(reports_[places_[i]], stored.at(i), tally.add(stored.at(i)));
  return std::move(reports_);
}

}  // namespace crownhead::server
