// Sharing numbered pieces of work between threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace crownhead::engine {

/// Calls `work` with each number below `count`, on so many threads at most, of which the caller's is one.
template <class Work>
void in_parallel(std::size_t count, int threads, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&] {
    for (std::size_t i = next++; i < count; i = next++) work(i);
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < count && i < static_cast<std::size_t>(threads); ++i)
    others.push_back(std::async(std::launch::async, take_turns));
  take_turns();
  for (std::future<void>& thread : others) thread.get();
}

}  // namespace crownhead::engine
