// Anything that can be followed: a game, the lobby. protocol/topics.hpp says how they are named.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <unordered_set>
#include <vector>

#include "server/live/client.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

/// The followers of a topic who all hear the same. Each event is encoded once, and crosses a cluster once.
class Crowd {
 public:
  explicit Crowd(std::string topic) : topic_(std::move(topic)) {}
  const std::string& topic() const { return topic_; }

  /// The caller then sends the newcomer a snapshot.
  void add(Client& client);
  /// False if it was not there.
  bool remove(Client& client);
  bool has(Client& client) const { return near_.contains(&client) || far_.contains(&client); }
  std::size_t size() const { return near_.size() + far_.size(); }
  /// Takes out those who are to hear the topic directly from now on.
  std::vector<Client*> take_if(const std::function<bool(const Client&)>& wanted);

  void tell(std::int64_t seq, const Message& message, const Client* except = nullptr) const;
  /// Tells only those behind the relay, and gives the others, for a caller who tells them a few at a time.
  std::vector<ClientLink> tell_far(std::int64_t seq, const Message& message) const;

 private:
  std::string topic_;
  std::unordered_set<Client*> near_;
  /// Those behind the relay, of which a server has one at most.
  std::unordered_set<Client*> far_;
};

/// The event that replaces all that a follower holds of a topic.
struct Snapshot {
  std::int64_t seq = 0;
  Message message;
};

/// Where a crowd that has missed an event gets a fresh snapshot.
class Topics {
 public:
  /// It gets the topic's ID, which is empty if the kind has only one.
  using Source = std::function<Task<Snapshot>(std::string id)>;
  void add(const std::string& kind, Source source) { sources_.emplace(kind, std::move(source)); }
  Task<Snapshot> snapshot(std::string topic) const;

 private:
  std::map<std::string, Source> sources_;
};

}  // namespace crownhead::server
