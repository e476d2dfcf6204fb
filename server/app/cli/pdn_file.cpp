#include "server/app/cli/pdn_file.hpp"

#include <cerrno>
#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include <unistd.h>

namespace crownhead::server {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds progress_interval{200};

}  // namespace

Progress::Progress() : terminal_(isatty(STDERR_FILENO) == 1), next_(Clock::now() + progress_interval) {}

bool Progress::due() {
  if (!terminal_ || Clock::now() < next_) return false;
  next_ = Clock::now() + progress_interval;
  return true;
}

void Progress::show(const std::string& line) {
  std::cerr << '\r' + line + "\x1b[K";
  shown_ = true;
}

void Progress::clear() {
  if (std::exchange(shown_, false)) std::cerr << "\r\x1b[K";
}

PdnFile::PdnFile(const std::string& path, const rules::pdn::ReadOptions& options)
    : path_(path),
      file_(nullptr, std::fclose),
      reader_([this](std::span<char> buffer) { return read(buffer); }, options) {
  if (path == "-") return;
  file_.reset(std::fopen(path.c_str(), "rb"));
  if (!file_) fail(errno);
  std::error_code unknown;
  if (std::filesystem::is_directory(path, unknown)) fail(EISDIR);
  if (const auto size = std::filesystem::file_size(path, unknown); !unknown) size_ = size;
}

std::size_t PdnFile::read(std::span<char> buffer) {
  std::FILE* file = file_ ? file_.get() : stdin;
  const std::size_t given = std::fread(buffer.data(), 1, buffer.size(), file);
  if (std::ferror(file) != 0) fail(errno);
  bytes_read_ += given;
  return given;
}

void PdnFile::fail(int cause) const {
  throw std::runtime_error{"Cannot read " + path_ + ": " + std::generic_category().message(cause) + "."};
}

void PdnFile::tell_guess() {
  const auto& guess = reader_.guessed_code_page();
  if (!guess || reader_.refusal()) return;
  progress_.clear();
  std::cerr << path_ + ": note: Its encoding was guessed to be " + *guess +
                   ". If names look wrong, give the right one with --encoding.\n";
}

void PdnFile::note(const rules::pdn::Entry& entry, bool tell) {
  ++games_;
  if (entry.error) ++failed_;
  if (tell && (entry.error || !entry.warnings.empty())) {
    const std::string place = path_ + ':' + std::to_string(entry.line) + ": ";
    std::string lines;
    for (const std::string& warning : entry.warnings) {
      lines.append(place).append("warning: Game " + std::to_string(entry.number) + ": ").append(warning) +=
          '\n';
    }
    if (entry.error) lines += place + "error: " + entry.error->message + '\n';
    progress_.clear();
    std::cerr << lines;
  }
  if (!progress_.due()) return;
  const std::string share =
      size_ == 0 ? "" : ", " + std::to_string(std::min(bytes_read_, size_) * 100 / size_) + "%";
  progress_.show(std::to_string(games_) + " games" + share);
}

}  // namespace crownhead::server
