#include "db/store/file_lock.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace crownhead::db {

FileLock::FileLock(const std::filesystem::path& database) {
  const std::filesystem::path path = side_file(database, ".lock");
  if (is_directory(database)) throw Error{"it is a folder, not a file"};
  if (!is_directory(path.parent_path())) throw Error{"its folder does not exist"};
  descriptor_ = make_file(path, database, 0644) ? ::open(path.c_str(), O_RDONLY | O_CLOEXEC) : -1;
  if (descriptor_ < 0)
    throw Error{"its lock file cannot be opened: " + std::generic_category().message(errno)};
  if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
  const int cause = errno;
  ::close(descriptor_);
  if (cause == EWOULDBLOCK) throw InUse{};
  throw Error{"it cannot be locked: " + std::generic_category().message(cause)};
}

FileLock::~FileLock() { ::close(descriptor_); }

}  // namespace crownhead::db
