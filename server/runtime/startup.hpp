// The moment at which a server begins to serve.
#pragma once

#include <functional>
#include <vector>

namespace crownhead::server {

/// A command that only borrows the database puts the same parts together, and never gets there.
class Startup {
 public:
  /// For timers, and for taking up what the last server left unfinished.
  void then(std::function<void()> step) { steps_.push_back(std::move(step)); }
  void run() {
    done_ = true;
    for (const auto& step : steps_) step();
  }
  bool done() const { return done_; }

 private:
  std::vector<std::function<void()>> steps_;
  bool done_ = false;
};

}  // namespace crownhead::server
