#include "server/features/accounts/password_checker.hpp"

#include "server/features/accounts/credentials.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/log.hpp"
#include "server/runtime/over_limit.hpp"
#include "server/runtime/settings.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;
using protocol::Answer;
using protocol::Code;
using protocol::Refusal;

constexpr std::size_t most_waiting_addresses = 256;
/// Nothing is ever charged to it: the addresses only take turns.
constexpr Rate unspent_allowance{1, 1s};
constexpr Millis longest_wait_in_line = 15min;

Refusal busy() { return {Code::unavailable, "Too many people are signing in just now. Try again shortly."}; }

Refusal no_memory_for_password() {
  log::error("There is not enough memory to hash a password, which takes 64 MiB.");
  return {Code::unavailable,
          "The server is short of memory, and cannot handle a password. Try again shortly."};
}

}  // namespace

PasswordChecker::PasswordChecker(const Settings& settings, Loop& loop)
    : loop_(loop),
      wrong_by_subject_(settings.rate(settings.limits.wrong_passwords_in_5_minutes, 5min)),
      wrong_by_address_(settings.rate(settings.limits.wrong_passwords_a_minute_per_address, 1min)),
      by_address_(settings.rate(settings.limits.logins_a_minute_per_address, 1min)),
      lines_(loop, unspent_allowance, longest_wait_in_line),
      worker_(loop, most_waiting_addresses) {}

void PasswordChecker::hash(const std::string& address, const std::string& password, const Hashed& done) {
  const auto start = [this, password, done](const std::shared_ptr<Turn>& turn) {
    const Hashed finish = [turn, done](const Answer<std::string>& hashed) {
      done(hashed);
      turn->end();
    };
    const bool taken = worker_.submit([password, finish] {
      return [made = hash_password(password), finish] {
        made ? finish(*made) : finish(no_memory_for_password());
      };
    });
    if (!taken) finish(busy());
  };
  lines_.submit(address_key(address), start, [done](WorkShares::Obstacle) { done(busy()); });
}

void PasswordChecker::check(const Attempt& attempt, const Checked& done) {
  const std::string address = address_key(attempt.address);
  if (!by_address_.take(address, loop_.now())) {
    return done(over_limit("log-in attempts from your address", by_address_.rate(), " a minute"));
  }
  const auto start = [this, attempt, done](const std::shared_ptr<Turn>& turn) {
    check_now(attempt, [turn, done](const Answer<bool>& right) {
      done(right);
      turn->end();
    });
  };
  lines_.submit(address, start, [done](WorkShares::Obstacle) { done(busy()); });
}

void PasswordChecker::check_now(const Attempt& attempt, const Checked& done) {
  const std::string address = address_key(attempt.address);
  // With the hash in the key, a password that the operator has just reset can be tried at once.
  const std::string subject = attempt.subject + attempt.hash.value_or("");
  // An attempt counts as wrong until it is found right, so that many at once cannot pass the limits.
  if (!wrong_by_subject_.take(subject, loop_.now())) {
    return done(over_limit("wrong passwords for this name", wrong_by_subject_.rate(), " in 5 minutes"));
  }
  if (!wrong_by_address_.take(address, loop_.now())) {
    wrong_by_subject_.take(subject, loop_.now(), -1);
    return done(over_limit("wrong passwords from your address", wrong_by_address_.rate(), " a minute"));
  }
  const Checked finish = [this, address, subject, done](const Answer<bool>& right) {
    if (!right || *right) {
      wrong_by_subject_.take(subject, loop_.now(), -1);
      wrong_by_address_.take(address, loop_.now(), -1);
    }
    done(right);
  };
  const bool taken = worker_.submit([attempt, finish] {
    return [right = password_matches(attempt.hash.value_or(""), attempt.password), finish] {
      right ? finish(*right) : finish(no_memory_for_password());
    };
  });
  if (!taken) finish(busy());
}

}  // namespace crownhead::server
