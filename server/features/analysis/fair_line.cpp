#include "server/features/analysis/fair_line.hpp"

#include <algorithm>
#include <utility>

namespace crownhead::server {

void FairLine::add(const std::string& key, const Asker& asker) {
  Slot added{round_, {key, asker, 0}};
  for (const Slot& slot : slots_) {
    if (slot.entry.asker.address != asker.address) continue;
    added.round = std::max(added.round, slot.round + 1);
    if (slot.entry.asker.player == asker.player) ++added.entry.pile;
  }
  std::size_t at = slots_.size();
  while (at > called_ && slots_[at - 1].round > added.round) --at;
  slots_.insert(slots_.begin() + static_cast<std::ptrdiff_t>(at), std::move(added));

  // Among its address's slots, it passes what other players have piled up.
  for (std::size_t ahead = at; ahead-- > called_;) {
    Entry& other = slots_[ahead].entry;
    if (other.asker.address != asker.address) continue;
    if (other.pile <= slots_[at].entry.pile || other.asker.player == asker.player) break;
    std::swap(other, slots_[at].entry);
    at = ahead;
  }
}

void FairLine::remove(const std::string& key) {
  const int index = place_of(key) - 1;
  if (std::cmp_less(index, called_)) --called_;
  slots_.erase(slots_.begin() + index);
}

std::vector<std::string> FairLine::call_up() {
  std::vector<std::string> keys;
  for (; called_ < std::min(served_at_once_, slots_.size()); ++called_) {
    round_ = std::max(round_, slots_[called_].round);
    keys.push_back(slots_[called_].entry.key);
  }
  return keys;
}

int FairLine::place_of(const std::string& key) const {
  const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) { return slot.entry.key == key; });
  return static_cast<int>(found - slots_.begin()) + 1;
}

std::size_t FairLine::count_from(const std::string& address) const {
  return std::ranges::count_if(slots_, [&](const Slot& slot) { return slot.entry.asker.address == address; });
}

}  // namespace crownhead::server
