#include "server/cluster/bus.hpp"

#include <atomic>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

#include <nats/nats.h>

#include "server/cluster/nats_options.hpp"
#include "server/cluster/tray.hpp"
#include "server/runtime/log.hpp"

namespace crownhead::server {
namespace {

/// The longest question for a worker must fit one message.
constexpr std::size_t least_payload = std::size_t{256} << 10;

}  // namespace

struct Bus::State : std::enable_shared_from_this<State> {
  explicit State(Loop& on) : loop(on) {}

  /// On the library's one delivery thread.
  static void on_message(natsConnection* connection, natsSubscription* /*from*/, natsMsg* message,
                         void* self) {
    auto& state = *static_cast<State*>(self);
    if (const char* reply = natsMsg_GetReply(message); reply != nullptr && *reply != '\0') {
      // Only `is_served` asks for a reply.
      natsConnection_PublishString(connection, reply, "");
    } else if (state.inbox.add({Letter::Kind::message, natsMsg_GetSubject(message),
                                std::string(natsMsg_GetData(message), natsMsg_GetDataLength(message))})) {
      state.loop.post([weak = state.weak_from_this()] {
        if (const auto alive = weak.lock()) alive->deliver();
      });
    }
    natsMsg_Destroy(message);
  }

  static void on_disconnected(natsConnection* /*connection*/, void* self) {
    if (static_cast<State*>(self)->connected.exchange(false)) log::warn("NATS is gone. Trying to reconnect.");
  }

  static void on_reconnected(natsConnection* connection, void* self) {
    auto& state = *static_cast<State*>(self);
    state.most_payload = natsConnection_GetMaxPayload(connection);
    state.connected = true;
    log::info("NATS is back.");
  }

  /// The library gives up after some refusals by the server, such as that of a password that has changed.
  static void on_closed(natsConnection* /*connection*/, void* self) {
    auto& state = *static_cast<State*>(self);
    state.connected = false;
    if (state.stopping) return;
    log::error("NATS has refused this process for good. Check its credentials.");
    // All that was acknowledged is on disk, and whatever supervises the process can start it again.
    std::_Exit(1);
  }

  static void on_error(natsConnection* /*connection*/, natsSubscription* /*of*/, natsStatus status,
                       void* /*self*/) {
    log::warn(std::string{"NATS: "} + natsStatus_GetText(status));
  }

  void deliver() {
    for (const Letter& letter : inbox.take_all()) {
      const auto found = handlers.find(letter.subject);
      // A copy, as the handler may end its own subscription.
      if (found != handlers.end()) Handler{found->second}(letter.payload);
    }
  }

  /// Every call to the library can wait for the socket, so all are made on this thread.
  void send_all() {
    std::unordered_map<std::string, std::unique_ptr<natsSubscription, void (*)(natsSubscription*)>> open;
    for (auto letters = outbox.take_all(); !letters.empty(); letters = outbox.take_all()) {
      for (const auto& [kind, subject, payload] : letters) {
        if (kind == Letter::Kind::subscribe) {
          open.try_emplace(subject, subscribe(subject, payload), natsSubscription_Destroy);
        } else if (kind == Letter::Kind::unsubscribe) {
          open.erase(subject);
        } else if (connected) {
          natsConnection_Publish(connection, subject.c_str(), payload.data(),
                                 static_cast<int>(payload.size()));
        }
      }
    }
  }

  natsSubscription* subscribe(const std::string& subject, const std::string& group) {
    natsSubscription* made = nullptr;
    const natsStatus status =
        group.empty() ? natsConnection_Subscribe(&made, connection, subject.c_str(), on_message, this)
                      : natsConnection_QueueSubscribe(&made, connection, subject.c_str(), group.c_str(),
                                                      on_message, this);
    if (status != NATS_OK) on_error(connection, nullptr, status, this);
    return made;
  }

  void close() {
    stopping = true;
    connected = false;
    natsConnection_Destroy(connection);
    // Until the library's threads have ended, they may call back.
    nats_CloseAndWait(0);
  }

  Loop& loop;
  natsConnection* connection = nullptr;
  std::atomic<bool> connected = true;
  std::atomic<bool> stopping = false;
  std::atomic<std::size_t> most_payload = 0;
  std::unordered_map<std::string, Handler> handlers;
  Tray inbox;
  Tray outbox;
  std::thread sender;
};

namespace {

class Listening final : public Bus::Subscription {
 public:
  Listening(Bus::State& bus, std::string subject) : bus_(bus), subject_(std::move(subject)) {}
  ~Listening() override {
    bus_.handlers.erase(subject_);
    bus_.outbox.add({Letter::Kind::unsubscribe, subject_});
  }

 private:
  Bus::State& bus_;
  std::string subject_;
};

}  // namespace

Bus::Bus(Loop& loop, const Settings& settings) : state_(std::make_shared<State>(loop)) {
  State& state = *state_;
  try {
    const NatsOptions options = nats_options(settings);
    natsOptions_SetDisconnectedCB(options.get(), State::on_disconnected, &state);
    natsOptions_SetReconnectedCB(options.get(), State::on_reconnected, &state);
    natsOptions_SetErrorHandler(options.get(), State::on_error, &state);
    natsOptions_SetClosedCB(options.get(), State::on_closed, &state);
    state.stopping = true;
    expect_ok(natsConnection_Connect(&state.connection, options.get()), "the connection failed");
    state.stopping = false;
    state.most_payload = natsConnection_GetMaxPayload(state.connection);
    if (state.most_payload < least_payload) throw Error{"its max_payload must be 256KB or more"};
  } catch (const Error&) {
    state.close();
    throw;
  }
  state.sender = std::thread{[&state] { state.send_all(); }};
}

Bus::~Bus() {
  state_->outbox.close();
  state_->sender.join();
  state_->close();
}

void Bus::publish(std::string subject, std::string payload) {
  state_->outbox.add({Letter::Kind::message, std::move(subject), std::move(payload)});
}

std::unique_ptr<Bus::Subscription> Bus::subscribe(const std::string& subject, Handler handler,
                                                  const std::string& queue_group) {
  state_->handlers[subject] = std::move(handler);
  state_->outbox.add({Letter::Kind::subscribe, subject, queue_group});
  return std::make_unique<Listening>(*state_, subject);
}

bool Bus::is_served(const std::string& subject) {
  natsMsg* reply = nullptr;
  const bool served =
      natsConnection_RequestString(&reply, state_->connection, subject.c_str(), "", 1000) == NATS_OK;
  natsMsg_Destroy(reply);
  return served;
}

bool Bus::connected() const { return state_->connected; }
std::size_t Bus::most_payload() const { return state_->most_payload; }

}  // namespace crownhead::server
