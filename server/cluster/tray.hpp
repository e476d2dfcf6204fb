// What passes between the loop and the threads that talk to NATS.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

namespace crownhead::server {

struct Letter {
  enum class Kind { message, subscribe, unsubscribe, pause, reconnect };

  Kind kind;
  std::string subject;
  /// To subscribe, the queue group.
  std::string payload;
};

/// A bounded queue between two threads.
class Tray {
 public:
  /// True if it was empty. A message for which there is no room is dropped.
  bool add(Letter letter) {
    const std::size_t bytes = sizeof letter + letter.payload.size();
    std::unique_lock lock{mutex_};
    if (letter.kind == Letter::Kind::message && bytes_ + bytes > most_waiting_bytes) return false;
    bytes_ += bytes;
    letters_.push_back(std::move(letter));
    const bool first = letters_.size() == 1;
    lock.unlock();
    if (first) filled_.notify_one();
    return first;
  }

  /// Waits for a letter, and takes all. Empty once it is closed and drained.
  std::vector<Letter> take_all() {
    std::unique_lock lock{mutex_};
    filled_.wait(lock, [this] { return closed_ || !letters_.empty(); });
    bytes_ = 0;
    return std::exchange(letters_, {});
  }

  void close() {
    const std::lock_guard lock{mutex_};
    closed_ = true;
    filled_.notify_one();
  }

 private:
  /// In each direction. It is also NATS's own default for what it holds for a slow consumer.
  static constexpr std::size_t most_waiting_bytes = std::size_t{64} << 20;

  std::mutex mutex_;
  std::condition_variable filled_;
  std::vector<Letter> letters_;
  std::size_t bytes_ = 0;
  bool closed_ = false;
};

}  // namespace crownhead::server
