// The order in which those who wait for the engine are served.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace crownhead::server {

struct Asker {
  /// An `address_key`.
  std::string address;
  /// Empty without a token.
  std::string player;
};

/// Addresses take turns, and so do the players of one address. So neither a class nor one of its pupils keeps
/// others waiting for a whole pile. The first few in the line are being served, and nobody passes them.
class FairLine {
 public:
  explicit FairLine(std::size_t served_at_once) : served_at_once_(served_at_once) {}

  /// `key` must not be in the line.
  void add(const std::string& key, const Asker& asker);
  void remove(const std::string& key);

  /// The keys whose turn has come since the last call.
  std::vector<std::string> call_up();
  /// 1 for the first in the line. `key` must be in it.
  int place_of(const std::string& key) const;
  std::size_t count_from(const std::string& address) const;

 private:
  struct Entry {
    std::string key;
    Asker asker;
    /// How many the same player had in the line before.
    std::size_t pile;
  };
  struct Slot {
    /// An address has one slot in each round.
    std::uint64_t round;
    Entry entry;
  };

  std::size_t served_at_once_;
  std::size_t called_ = 0;
  std::uint64_t round_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace crownhead::server
