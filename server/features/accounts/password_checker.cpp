#include "server/features/accounts/password_checker.hpp"

#include <chrono>

#include "server/features/accounts/credentials.hpp"
#include "server/runtime/address_list.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_waiting_addresses = 256;
/// Nothing is ever charged to it: the addresses only take turns.
constexpr Rate unspent_allowance{1, 1s};
constexpr Millis longest_wait_in_line = 15min;

Refusal busy() { return {Code::unavailable, "password.busy"_key}; }

template <class Value>
Answer<Value> unless_out_of_memory(std::optional<Value> value) {
  if (value) return std::move(*value);
  log::error("There is not enough memory to hash a password, which takes 64 MiB.");
  return Refusal{Code::unavailable, "password.no_memory"_key};
}

}  // namespace

PasswordChecker::PasswordChecker(const Settings& settings, Loop& loop)
    : wrong_by_subject_(loop, settings.rate(settings.limits.wrong_passwords_in_5_minutes, 5min),
                        "limit.wrong_passwords"_key),
      wrong_by_address_(loop, settings.rate(settings.limits.wrong_passwords_a_minute_per_address, 1min),
                        "limit.wrong_passwords_address"_key),
      by_address_(loop, settings.rate(settings.limits.logins_a_minute_per_address, 1min), "limit.logins"_key),
      lines_(loop, unspent_allowance, longest_wait_in_line),
      worker_(loop, most_waiting_addresses) {}

Task<std::string> PasswordChecker::hash(std::string address, std::string password) {
  const auto turn = co_await lines_.turn(address_key(address), [](auto) { return busy(); });
  auto hashed =
      co_await attempt(worker_.perform([&] { return unless_out_of_memory(hash_password(password)); }, busy));
  turn->end();
  co_return hashed;
}

Task<bool> PasswordChecker::check(Attempt given) {
  given.address = address_key(given.address);
  // With the hash in the key, a password that the operator has just reset can be tried at once.
  given.subject += given.hash.value_or("");
  co_await by_address_.spend(given.address);
  const auto turn = co_await lines_.turn(given.address, [](auto) { return busy(); });
  auto right = co_await attempt(check_in_turn(given));
  turn->end();
  co_return right;
}

Task<bool> PasswordChecker::check_in_turn(const Attempt& given) {
  // An attempt counts as wrong until it is found right, so that many at once cannot pass the limits.
  co_await wrong_by_subject_.spend(given.subject);
  if (auto refusal = wrong_by_address_.spend(given.address)) {
    wrong_by_subject_.give_back(given.subject);
    co_return *refusal;
  }
  auto right = co_await attempt(worker_.perform(
      [&] { return unless_out_of_memory(password_matches(given.hash.value_or(""), given.password)); }, busy));
  if (!right || *right) {
    wrong_by_subject_.give_back(given.subject);
    wrong_by_address_.give_back(given.address);
  }
  co_return right;
}

}  // namespace crownhead::server
