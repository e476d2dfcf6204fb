// The rules of a tournament's list of entrants. Call these in a transaction: one that refuses has written
// nothing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/features/tournaments/registry.hpp"

namespace crownhead::server {

inline constexpr int longest_entrant_name = 60;

struct Applicant {
  /// An account's id or name. Without it, the entrant is just `name`.
  std::optional<std::string> account;
  std::string name;
  std::optional<int> rating;
  std::optional<EntrantId> team;
  bool is_team = false;
};

/// What is absent stays as it is.
struct EntrantChange {
  std::optional<bool> withdrawn;
  std::optional<bool> absent;
  std::optional<std::string> name;
  /// 0 takes it away.
  std::optional<int> rating;
  std::optional<EntrantId> team;
  std::vector<EntrantId> board_order;
};

/// Whether an account is banned or deleted.
bool has_left(db::Connection& connection, const std::string& account);
Answer<db::Player> account_to_enter(db::Connection& connection, const std::string& id_or_name);
/// Online the server's own rating goes first, and on wood the one from the list of members.
std::optional<int> rating_at_entry(db::Connection& connection, const db::Plan& plan,
                                   const std::string& account);

class Enrolment {
 public:
  Enrolment(db::Connection& connection, const Caller& by, const db::Tournament& tournament,
            int most_entrants);

  /// One who is entered already comes back if they had withdrawn. The caller logs a newcomer.
  Answer<db::Entrant> enter(const Applicant& applicant);
  /// How many have been new so far.
  int newcomers() const { return newcomers_; }
  /// Whether the caller may enter themselves.
  std::optional<Refusal> may_enter(const std::optional<std::string>& code) const;

  std::optional<Refusal> change(EntrantId id, const EntrantChange& change);
  /// Withdraws one who has been in a round.
  std::optional<Refusal> remove(EntrantId id);

 private:
  /// One that the caller may change.
  Answer<db::Entrant> find(EntrantId id) const;
  /// Whether no round has counted them yet.
  bool is_fresh(const db::Entrant& entrant) const;
  std::optional<Refusal> refuse_name(const db::Entrant& entrant) const;
  std::optional<Refusal> refuse_withdrawal(const db::Entrant& entrant, bool withdrawn) const;
  /// Puts them last in it.
  std::optional<Refusal> place_in_team(db::Entrant& entrant, std::optional<EntrantId> team) const;
  std::optional<Refusal> apply(db::Entrant& entrant, const EntrantChange& change) const;
  /// Until its first round, a team has the mean rating of its top boards.
  void rate_team(std::optional<EntrantId> id) const;
  void note(std::string action, const db::Entrant& entrant) const;

  db::Connection& connection_;
  const Caller& by_;
  const db::Tournament& tournament_;
  int most_entrants_;
  int rounds_;
  std::optional<int> players_;
  int newcomers_ = 0;
};

}  // namespace crownhead::server
