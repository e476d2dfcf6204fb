// A real database in a temporary folder, which goes when this does.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

#include "db/store/connection.hpp"
#include "db/store/migrations.hpp"

namespace crownhead::db {

class ScratchArchive {
 public:
  ScratchArchive() {
    migrate(connection);
    connection.run_script("PRAGMA synchronous = OFF");
  }
  ScratchArchive(const ScratchArchive&) = delete;
  ScratchArchive& operator=(const ScratchArchive&) = delete;
  ~ScratchArchive() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

 private:
  static std::filesystem::path make_folder() {
    std::string name = std::filesystem::temp_directory_path() / "crownhead-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw Error{"cannot make a temporary folder"};
    return name;
  }

  std::filesystem::path folder_ = make_folder();

 public:
  Connection connection{folder_ / "archive.db", Connection::Access::write};
};

}  // namespace crownhead::db
