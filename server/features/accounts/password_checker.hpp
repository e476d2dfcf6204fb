// Hashing and checking passwords off the loop, within the limits on attempts.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "protocol/refusal.hpp"
#include "server/runtime/rate_limit.hpp"
#include "server/runtime/work_shares.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

struct Settings;

/// Each address has a line of its own, and the lines take turns. So a class that signs in together waits,
/// and nobody else waits for it.
class PasswordChecker {
 public:
  struct Attempt {
    /// Wrong passwords are counted for this: the key of a name, or the id of a player who is signed in.
    std::string subject;
    std::string address;
    std::string password;
    /// Absent if there is no such account. The check then fails, after the same work.
    std::optional<std::string> hash;
  };

  using Hashed = std::function<void(const protocol::Answer<std::string>&)>;
  /// Hears whether the password is right.
  using Checked = std::function<void(const protocol::Answer<bool>&)>;

  PasswordChecker(const Settings& settings, Loop& loop);

  void hash(const std::string& address, const std::string& password, const Hashed& done);
  void check(const Attempt& attempt, const Checked& done);

 private:
  void check_now(const Attempt& attempt, const Checked& done);

  Loop& loop_;
  Buckets wrong_by_subject_;
  Buckets wrong_by_address_;
  Buckets by_address_;
  WorkShares lines_;
  Worker worker_;
};

}  // namespace crownhead::server
