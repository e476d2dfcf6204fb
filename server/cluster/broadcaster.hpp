// The core's side of a crowd: each event is published once, however many gateways and sockets want it.
#pragma once

#include <string>
#include <unordered_map>

#include "server/cluster/bus.hpp"
#include "server/cluster/link.hpp"
#include "server/cluster/subjects.hpp"
#include "server/live/topics.hpp"

namespace crownhead::server {

/// Broadcasts are counted for each topic, so that a gateway sees a gap. Until a gateway says that it has
/// subscribed, it also gets them over its link, and it drops those that it has had.
class Broadcaster final : public Relay {
 public:
  Broadcaster(Bus& bus, Subjects subjects) : bus_(bus), subjects_(std::move(subjects)) {}

  void tell(Mark mark, const Message& message, const Client* except) override;

  /// A follower behind `link` comes or goes. All must have gone before the link does.
  void add(const std::string& topic, Link& link);
  void remove(const std::string& topic, Link& link);
  void confirm(const std::string& topic, Link& link, std::uint64_t subscription);

  /// Gives one gateway a snapshot to start afresh from.
  void refresh(const std::string& topic, Link& link, const Answer<Snapshot>& snapshot);
  /// Tells each gateway the counts of its topics, which shows it if the latest broadcast was lost.
  void send_counts();

 private:
  struct Watcher {
    std::size_t followers = 0;
    std::uint64_t subscription = 0;
    bool confirmed = false;
  };
  struct Channel {
    std::uint64_t count = 0;
    std::unordered_map<Link*, Watcher> watchers;
  };

  Bus& bus_;
  Subjects subjects_;
  std::unordered_map<std::string, Channel> channels_;
  std::uint64_t subscriptions_ = 0;
};

}  // namespace crownhead::server
