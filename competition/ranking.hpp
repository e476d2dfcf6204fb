// Putting things in order of merit.
#pragma once

#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace crownhead::competition {

/// Sorts from the highest key down. Items with equal keys keep their order. It stands in for
/// std::stable_sort, which Clang reports as deprecated code in the library of GCC 12.
template <class Item, class KeyOf>
void rank_by(std::vector<Item>& items, const KeyOf& key_of) {
  std::multimap<decltype(key_of(items.front())), Item, std::greater<>> ranked;
  for (const Item& item : items) ranked.emplace(key_of(item), item);
  items.clear();
  for (auto& entry : ranked) items.push_back(std::move(entry.second));
}

}  // namespace crownhead::competition
