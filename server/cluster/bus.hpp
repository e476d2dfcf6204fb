// A connection to NATS, and the only user of its client library.
#pragma once

#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "server/runtime/loop.hpp"

namespace crownhead::server {

struct Settings;

/// Delivery is at most once: whatever does not fit a queue, or meets a broken connection, is dropped, and it
/// is for the receiver to notice. What does arrive from one sender arrives in order, across subjects too.
///
/// No call blocks but those that say so. Handlers run on the loop. A process has one bus at most.
class Bus {
 public:
  class Error : public std::runtime_error {
   public:
    using std::runtime_error::runtime_error;
  };

  /// Its handler is not called once it is destroyed.
  class Subscription {
   public:
    virtual ~Subscription() = default;
  };
  using Handler = std::function<void(std::string_view)>;

  /// Blocks until it is connected, or throws `Error`. From then on it reconnects by itself.
  Bus(Loop& loop, const Settings& settings);
  /// Sends what is waiting. Subscriptions must go first.
  ~Bus();

  void publish(std::string subject, std::string payload);
  /// One for each subject. With a `queue_group`, each message goes to one member of the group. NATS has it
  /// before anything that is published after it.
  [[nodiscard]] std::unique_ptr<Subscription> subscribe(const std::string& subject, Handler handler,
                                                        const std::string& queue_group = "");

  /// Whether a running process subscribes to `subject`. Blocks for up to a second.
  bool is_served(const std::string& subject);
  bool connected() const;
  /// True from the time that NATS first refuses a subscription as one too many.
  bool short_of_subscriptions() const;
  /// NATS's `max_payload`.
  std::size_t most_payload() const;

  struct State;

 private:
  std::shared_ptr<State> state_;
};

}  // namespace crownhead::server
