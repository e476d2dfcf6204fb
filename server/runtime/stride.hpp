// Doing many small things without holding up the loop.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "server/runtime/loop.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

/// Runs one or more steps side by side, and ends a turn of the loop after the last: in whether each went
/// well or found nothing to work on.
inline Task<bool> take_stride(Loop& loop, std::vector<Task<>> steps) {
  return Task<bool>{[&loop, steps = std::move(steps)](const Then<bool>& then) mutable {
    const auto state = std::make_shared<std::pair<std::size_t, bool>>(steps.size(), true);
    for (Task<>& step : steps) {
      std::move(step).start([&loop, state, then](const Answer<Nothing>& done) {
        if (!done && done.error().code != Code::not_found) state->second = false;
        if (--state->first == 0) loop.post([then, all_well = state->second] { then(all_well); });
      });
    }
  }};
}

/// For a step to which any other refusal means that there is nothing left to do.
inline Answer<Nothing> only_failures(const Answer<Nothing>& done) {
  return done || done.error().code == Code::unavailable ? done : Nothing{};
}

}  // namespace crownhead::server
