// A PDN file on the command line: its games, its progress on a terminal, and the messages about it.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

#include "rules/pdn/reader.hpp"

namespace crownhead::server {

/// A line on standard error that is written over, if that is a terminal.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  /// True a few times a second on a terminal, and never elsewhere.
  bool due();
  void show(const std::string& line);
  void clear();

 private:
  bool terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_;
};

class PdnFile {
 public:
  /// `-` is standard input. Throws std::runtime_error, with a sentence, if the file cannot be read, now or
  /// later.
  PdnFile(const std::string& path, const rules::pdn::ReadOptions& options);

  rules::pdn::Reader& reader() { return reader_; }

  /// Counts a game, and shows the progress. If `tell`, its error and warnings go to standard error.
  void note(const rules::pdn::Entry& entry, bool tell);
  /// Once the file is read: says on standard error if its code page was a guess.
  void tell_guess();
  std::int64_t games() const { return games_; }
  std::int64_t failed() const { return failed_; }

 private:
  std::size_t read(std::span<char> buffer);
  [[noreturn]] void fail(int cause) const;

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
  /// 0 if not known.
  std::uintmax_t size_ = 0;
  std::uintmax_t bytes_read_ = 0;
  std::int64_t games_ = 0;
  std::int64_t failed_ = 0;
  Progress progress_;
  rules::pdn::Reader reader_;
};

}  // namespace crownhead::server
