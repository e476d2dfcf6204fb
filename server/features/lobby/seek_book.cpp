#include "server/features/lobby/seek_book.hpp"

#include <cstdlib>

#include "protocol/events.hpp"

namespace crownhead::server {
namespace {

constexpr int unrated = 1500;
constexpr int first_gap = 300;
constexpr int gap_a_second = 20;

std::string key_of(const protocol::Terms& terms) {
  protocol::JsonWriter out;
  write_terms_fields(out, terms);
  return out.take();
}

int gap_between(const OpenSeek& a, const OpenSeek& b) {
  return std::abs((a.rating ? a.rating->value : unrated) - (b.rating ? b.rating->value : unrated));
}

bool close_enough(const OpenSeek& a, const OpenSeek& b, rules::Millis now) {
  const auto established = [](const OpenSeek& seek) { return seek.rating && !seek.rating->provisional; };
  if (!a.terms.rated || !established(a) || !established(b)) return true;
  return gap_between(a, b) <= first_gap + gap_a_second * (now - std::max(a.since, b.since)).count() / 1000;
}

}  // namespace

OpenSeek& SeekBook::add(OpenSeek seek) {
  seek.number = ++last_number_;
  OpenSeek& kept = seeks_[last_number_] = std::move(seek);
  by_player_[kept.player].push_back(&kept);
  by_terms_[key_of(kept.terms)].push_back(&kept);
  return kept;
}

void SeekBook::remove(std::uint64_t number) {
  const OpenSeek* seek = find(number);
  if (seek == nullptr) return;
  const auto unlist = [seek](Index& index, const std::string& key) {
    std::erase(index[key], seek);
    if (index[key].empty()) index.erase(key);
  };
  unlist(by_player_, seek->player);
  unlist(by_terms_, key_of(seek->terms));
  seeks_.erase(number);
}

OpenSeek* SeekBook::find(std::uint64_t number) {
  const auto found = seeks_.find(number);
  return found == seeks_.end() ? nullptr : &found->second;
}

std::vector<const OpenSeek*> SeekBook::of_player(const std::string& player) const {
  const auto found = by_player_.find(player);
  return found == by_player_.end() ? std::vector<const OpenSeek*>{} : found->second;
}

const OpenSeek* SeekBook::best_match(const OpenSeek& seek, rules::Millis now) const {
  const OpenSeek* best = nullptr;
  for (const OpenSeek* other : by_terms_.at(key_of(seek.terms))) {
    if (!other->ready || other->player == seek.player || !close_enough(seek, *other, now)) continue;
    if (seek.blocked.contains(other->player) || other->blocked.contains(seek.player)) continue;
    if (best == nullptr || gap_between(seek, *other) < gap_between(seek, *best)) best = other;
  }
  return best;
}

}  // namespace crownhead::server
