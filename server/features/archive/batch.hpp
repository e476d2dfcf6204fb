// A few games of a file, read and made ready to store. Any one thread may do this.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "db/imports.hpp"
#include "rules/pdn/reader.hpp"
#include "server/features/archive/import_tally.hpp"

namespace crownhead::server {

class Batch {
 public:
  /// Reads up to `most` games, but fewer if they are large or slow to replay. `seen` hears of each.
  Batch(rules::pdn::Reader& reader, std::size_t most,
        const std::function<void(const rules::pdn::Entry&)>& seen = nullptr);

  /// True at the end of the file.
  bool empty() const { return reports_.empty(); }
  /// The legal games.
  std::vector<db::Import>& games() { return games_; }

  /// The report of every game, given what became of the legal ones. The batch is then spent.
  std::vector<std::string> take_reports(const std::vector<db::Imported>& stored, ImportTally& tally);

 private:
  std::vector<db::Import> games_;
  std::vector<std::string> reports_;
  /// For each legal game, its place among the reports.
  std::vector<std::size_t> places_;
};

}  // namespace crownhead::server
