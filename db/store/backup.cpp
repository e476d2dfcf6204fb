#include "db/store/backup.hpp"

#include <algorithm>
#include <array>
#include <fstream>

#include <fcntl.h>
#include <unistd.h>

#include "db/store/file_lock.hpp"
#include "db/store/migrations.hpp"

namespace crownhead::db {
namespace {

namespace fs = std::filesystem;

/// The files that hold a database's content. Its `-shm` is only an index of the log.
constexpr std::array content_endings{"", "-wal", "-journal"};

fs::path with_ending(fs::path path, std::string_view ending) { return path += ending; }

bool has_content(const fs::path& file) { return is_regular_file(file) && file_size(file) > 0; }

bool is_part_of(const fs::path& database, const fs::path& file) {
  const std::array endings{"", "-wal", "-shm", "-journal", ".lock", ".sock"};
  return std::any_of(endings.begin(), endings.end(), [&](const char* ending) {
    std::error_code missing;
    return side_file(database, ending) == file || equivalent(side_file(database, ending), file, missing);
  });
}

/// By its header alone, so that a damaged copy can be replaced too.
bool is_marked_as_ours(const fs::path& file) {
  constexpr int application_id_offset = 68;
  std::string mark(4, '\0');
  std::ifstream{file, std::ios::binary}.seekg(application_id_offset).read(mark.data(), std::ssize(mark));
  return mark == "CRWN";
}

void require_replaceable(const fs::path& database, const fs::path& target) {
  if (is_part_of(database, target)) throw Error{"the copy would replace the database itself"};
  if (exists(target) && (!is_regular_file(target) || (has_content(target) && !is_marked_as_ours(target))))
    throw Error{target.string() + " exists, and is not an earlier backup"};
  // This also catches the two names given the wrong way round. SQLite would apply a stale log to the copy.
  if ((exists(target) && exists(with_ending(target, ".lock"))) || has_content(with_ending(target, "-wal")) ||
      has_content(with_ending(target, "-journal"))) {
    throw Error{target.string() + " has been in use as a database, which only `restore` replaces"};
  }
}

/// Such as `sqlite3` or Litestream, which know nothing of our lock but hold one of SQLite's.
void require_no_other_reader(const fs::path& database) {
  const int descriptor = ::open(database.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return;
  struct flock lock{};
  lock.l_type = F_WRLCK;
  const bool held = ::fcntl(descriptor, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  ::close(descriptor);
  if (held) throw Error{"process " + std::to_string(lock.l_pid) + " has the database open"};
}

/// Gives the database and its log a second name, without opening them: they may be damaged.
std::optional<fs::path> keep(const fs::path& database) {
  const auto anything_at = [](const fs::path& name) {
    return std::any_of(content_endings.begin(), content_endings.end(),
                       [&](const char* ending) { return has_content(with_ending(name, ending)); });
  };
  if (!anything_at(database)) return std::nullopt;
  const fs::path first_choice = with_ending(database, ".replaced-" + time_for_a_name());
  fs::path kept = first_choice;
  for (int nth = 2; anything_at(kept); ++nth) kept = with_ending(first_choice, "." + std::to_string(nth));

  for (const char* ending : content_endings) {
    const fs::path from = with_ending(database, ending);
    const fs::path to = with_ending(kept, ending);
    if (!has_content(from)) continue;
    std::error_code no_links;
    create_hard_link(from, to, no_links);
    if (no_links) copy_file(from, to);
    sync_to_disk(to);
  }
  sync_to_disk(database.parent_path());
  return kept;
}

[[noreturn]] void fail(const fs::filesystem_error& error) {
  throw Error{error.path1().string() + ": " + error.code().message()};
}

}  // namespace

Connection open_to_read(const fs::path& database) {
  std::error_code unknown;
  const fs::file_status found = status(database, unknown);
  if (found.type() == fs::file_type::not_found) throw Error{"there is no file " + database.string()};
  if (unknown) throw Error{unknown.message()};
  if (!is_regular_file(found)) throw Error{database.string() + " is not a file"};
  // SQLite would delete a log that lies beside an empty file.
  if (!has_content(database)) throw Error{database.string() + " is empty"};
  Connection connection{database, Connection::Access::read};
  if (format_of(connection) == 0) throw Error{database.string() + " is empty"};
  return connection;
}

fs::path back_up(const fs::path& database, const fs::path& to) try {
  Connection source = open_to_read(database);
  fs::path target = side_file(to, "");
  if (is_directory(target)) target /= database.stem() += "-" + time_for_a_name() + ".db";
  if (!is_directory(target.parent_path())) throw Error{"there is no folder " + target.parent_path().string()};
  require_replaceable(database, target);
  PendingFile copy{target};
  copy_into(source, copy);
  copy.publish();
  return target;
} catch (const fs::filesystem_error& error) {
  fail(error);
}

std::optional<fs::path> restore(const fs::path& database, const fs::path& from,
                                const std::function<void(Connection&)>& verify) try {
  const fs::path target = side_file(database, "");
  if (is_part_of(database, side_file(from, ""))) throw Error{"that is the database itself"};
  Connection source = open_to_read(from);
  const FileLock lock{database};
  if (exists(target) && !is_regular_file(target)) throw Error{target.string() + " is not a file"};
  verify(source);

  PendingFile copy{target};
  copy_into(source, copy);
  copy.give_to_owner_of(target);
  require_no_other_reader(target);
  auto kept = keep(target);
  // The old log must be gone for good first, or SQLite would apply it to the new file.
  for (const char* ending : {"-wal", "-shm", "-journal"}) remove(with_ending(target, ending));
  sync_to_disk(target.parent_path());
  copy.publish();
  return kept;
} catch (const fs::filesystem_error& error) {
  fail(error);
}

}  // namespace crownhead::db
