#include "db/store/files.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <ctime>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "db/store/connection.hpp"

namespace crownhead::db {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view pending_mark = ".partial-";
constexpr std::string_view random_part = "XXXXXX";

[[noreturn]] void fail(const std::string& what, int cause = errno) {
  throw Error{what + ": " + std::generic_category().message(cause)};
}

void hand_over(int descriptor, const fs::path& database) {
  if (::geteuid() != 0) return;
  const fs::path real = side_file(database, "");
  for (const fs::path& model : {real, real.parent_path()}) {
    struct stat found{};
    if (::stat(model.c_str(), &found) != 0 || found.st_uid == 0) continue;
    // Where this fails, the file system has no owners.
    [[maybe_unused]] const int ignored = ::fchown(descriptor, found.st_uid, found.st_gid);
    return;
  }
}

void remove_with_side_files(const fs::path& file) {
  for (const char* ending : {"-journal", "-wal", "-shm", ""}) ::unlink((file.string() + ending).c_str());
}

/// A pending file is locked for as long as its process lives.
void remove_abandoned(const fs::path& target) {
  const std::string start = target.filename().string().append(pending_mark);
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator{target.parent_path(), unreadable}) {
    const fs::path& file = entry.path();
    const std::string name = file.filename();
    if (!name.starts_with(start) || name.size() != start.size() + random_part.size()) continue;
    const int descriptor = ::open(file.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) continue;
    if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) remove_with_side_files(file);
    ::close(descriptor);
  }
}

}  // namespace

fs::path side_file(const fs::path& database, std::string_view suffix) {
  std::error_code failure;
  fs::path path = absolute(database, failure);
  if (!failure) path = weakly_canonical(path, failure);
  if (failure) throw Error{failure.message()};
  return path += suffix;
}

bool make_file(const fs::path& file, const fs::path& database, unsigned permissions) {
  const int made = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
  if (made < 0) return errno == EEXIST;
  hand_over(made, database);
  ::close(made);
  return true;
}

std::string time_for_a_name() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%F-%H%M%S", ::gmtime_r(&now, &parts))};
}

void sync_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  // Some file systems cannot sync a folder, and have no need to.
  const bool synced = descriptor >= 0 && (::fsync(descriptor) == 0 || errno == EINVAL);
  const int cause = errno;
  if (descriptor >= 0) ::close(descriptor);
  if (!synced) fail(path.string() + " cannot be written to disk", cause);
}

PendingFile::PendingFile(fs::path target) : target_(std::move(target)) {
  remove_abandoned(target_);
  std::string name = target_.string().append(pending_mark).append(random_part);
  descriptor_ = ::mkostemp(name.data(), O_CLOEXEC);
  if (descriptor_ < 0) fail("no file can be made in " + target_.parent_path().string());
  path_ = name;
  ::flock(descriptor_, LOCK_EX | LOCK_NB);
}

PendingFile::~PendingFile() {
  if (!path_.empty()) remove_with_side_files(path_);
  ::close(descriptor_);
}

void PendingFile::give_to_owner_of(const fs::path& database) const { hand_over(descriptor_, database); }

void PendingFile::publish() {
  if (::fsync(descriptor_) != 0) fail(path_.string() + " cannot be written to disk");
  if (::rename(path_.c_str(), target_.c_str()) != 0) fail(target_.string() + " cannot be replaced");
  path_.clear();
  sync_to_disk(target_.parent_path());
}

}  // namespace crownhead::db
