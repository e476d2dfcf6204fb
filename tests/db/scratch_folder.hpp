// A test with a folder of its own, and the name of a database in it.
#pragma once

#include <filesystem>
#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "db/store/migrations.hpp"

namespace crownhead::db {

namespace fs = std::filesystem;

class ScratchFolder : public testing::Test {
 protected:
  ScratchFolder() {
    std::string pattern = fs::temp_directory_path() / "crownhead-XXXXXX";
    folder = fs::canonical(mkdtemp(pattern.data()));
    file = folder / "test.db";
  }
  ~ScratchFolder() override { fs::remove_all(folder); }

  Connection open() const {
    Connection connection{file, Connection::Access::write};
    migrate(connection);
    return connection;
  }
  static std::string bytes_of(const fs::path& path) {
    std::ifstream stream{path, std::ios::binary};
    return {std::istreambuf_iterator<char>{stream}, {}};
  }
  std::string bytes() const { return bytes_of(file); }
  std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : fs::directory_iterator{folder}) found.insert(entry.path().filename());
    return found;
  }

  fs::path folder;
  fs::path file;
};

}  // namespace crownhead::db
