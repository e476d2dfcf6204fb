// Hashing and checking passwords off the loop, within the limits on attempts.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/runtime/over_limit.hpp"
#include "server/runtime/settings.hpp"
#include "server/runtime/work_shares.hpp"
#include "server/runtime/worker.hpp"

namespace crownhead::server {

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

  PasswordChecker(const Settings& settings, Loop& loop);

  Task<std::string> hash(std::string address, std::string password);
  /// Whether the password is right.
  Task<bool> check(Attempt given);

 private:
  Task<bool> check_in_turn(const Attempt& given);

  Quota wrong_by_subject_;
  Quota wrong_by_address_;
  Quota by_address_;
  WorkShares lines_;
  Worker worker_;
};

}  // namespace crownhead::server
