#include "server/cluster/bus.hpp"

#include <atomic>
#include <mutex>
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
/// Long enough for the loop to see that the connection is gone, and to end the subscriptions that it can
/// spare.
constexpr Millis pause_before_reconnecting{500};

/// The library's last error on this thread, which holds what the server said.
std::string servers_words(natsStatus status) {
  const char* words = nats_GetLastError(nullptr);
  return words != nullptr && *words != '\0' ? words : natsStatus_GetText(status);
}

}  // namespace

struct Bus::State : std::enable_shared_from_this<State> {
  struct Interest {
    std::string group;
    std::unique_ptr<natsSubscription, void (*)(natsSubscription*)> subscription{nullptr,
                                                                                natsSubscription_Destroy};
  };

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

  /// The library gives a connection up after most kinds of `-ERR`, though the server would go on.
  static void on_closed(natsConnection* connection, void* self) {
    auto& state = *static_cast<State*>(self);
    state.connected = false;
    if (state.stopping) return;
    const char* words = "";
    natsConnection_GetLastError(connection, &words);
    const std::string cause = words;
    log::warn("The connection to NATS was closed: " + cause + ". Making a new one.");
    if (cause.find("maximum subscriptions") != std::string::npos &&
        !state.short_of_subscriptions.exchange(true)) {
      log::warn(
          "NATS's max_subscriptions is too low. Raise it, and restart this process. Until then a gateway "
          "gets "
          "spectators' events over its link, which costs the core more.");
    }
    state.outbox.add({Letter::Kind::pause});
  }

  static void on_error(natsConnection* /*connection*/, natsSubscription* /*of*/, natsStatus status,
                       void* /*self*/) {
    log::warn("NATS: " + (status == NATS_NOT_PERMITTED ? servers_words(status) : natsStatus_GetText(status)));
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
    for (auto letters = outbox.take_all(); !letters.empty(); letters = outbox.take_all()) {
      for (const auto& [kind, subject, payload] : letters) {
        if (kind == Letter::Kind::subscribe) {
          subscribe(subject, wanted[subject] = {payload});
        } else if (kind == Letter::Kind::unsubscribe) {
          wanted.erase(subject);
        } else if (kind == Letter::Kind::pause) {
          std::this_thread::sleep_for(pause_before_reconnecting);
          outbox.add({Letter::Kind::reconnect});
        } else if (kind == Letter::Kind::reconnect) {
          if (!stopping) reconnect();
        } else if (connected) {
          natsConnection_Publish(connection, subject.c_str(), payload.data(),
                                 static_cast<int>(payload.size()));
        }
      }
    }
    wanted.clear();
  }

  void subscribe(const std::string& subject, Interest& interest) {
    natsSubscription* made = nullptr;
    const natsStatus status =
        interest.group.empty()
            ? natsConnection_Subscribe(&made, connection, subject.c_str(), on_message, this)
            : natsConnection_QueueSubscribe(&made, connection, subject.c_str(), interest.group.c_str(),
                                            on_message, this);
    // The next connection makes up for a closed one.
    if (status != NATS_OK && status != NATS_CONNECTION_CLOSED) on_error(connection, nullptr, status, this);
    interest.subscription.reset(made);
  }

  void reconnect() {
    natsConnection* fresh = nullptr;
    const natsStatus status = natsConnection_Connect(&fresh, options.get());
    if (status == NATS_CONNECTION_AUTH_FAILED) {
      log::error("NATS has refused this process for good. Check its credentials.");
      // All that was acknowledged is on disk, and whatever supervises the process can start it again.
      std::_Exit(1);
    }
    if (status != NATS_OK) {
      if (std::exchange(last_refusal, status) != status)
        log::warn("Cannot connect to NATS yet: " + servers_words(status));
      outbox.add({Letter::Kind::pause});
      return;
    }
    last_refusal = NATS_OK;
    const std::lock_guard lock{replacing};
    natsConnection_Destroy(std::exchange(connection, fresh));
    on_reconnected(connection, this);
    for (auto& [subject, interest] : wanted) subscribe(subject, interest);
  }

  void close() {
    stopping = true;
    connected = false;
    natsConnection_Destroy(connection);
    options.reset();
    // Until the library's threads have ended, they may call back.
    nats_CloseAndWait(0);
  }

  Loop& loop;
  NatsOptions options{nullptr, natsOptions_Destroy};
  /// The sender's, as are the next two. Another thread needs `replacing` to use it.
  natsConnection* connection = nullptr;
  std::unordered_map<std::string, Interest> wanted;
  natsStatus last_refusal = NATS_OK;
  std::mutex replacing;
  std::atomic<bool> connected = true;
  std::atomic<bool> short_of_subscriptions = false;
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
    const NatsOptions& options = state.options = nats_options(settings);
    natsOptions_SetDisconnectedCB(options.get(), State::on_disconnected, &state);
    natsOptions_SetReconnectedCB(options.get(), State::on_reconnected, &state);
    natsOptions_SetErrorHandler(options.get(), State::on_error, &state);
    natsOptions_SetClosedCB(options.get(), State::on_closed, &state);
    const natsStatus status = natsConnection_Connect(&state.connection, options.get());
    // NATS hangs up right after giving its reason, which can be lost on the way.
    if (status == NATS_ERR || status == NATS_PROTOCOL_ERROR || status == NATS_IO_ERROR ||
        status == NATS_CONNECTION_CLOSED) {
      throw Error{"it refused the connection (" + servers_words(status) +
                  "). If that gives no reason, see its log, and its max_connections"};
    }
    expect_ok(status, "the connection failed");
    state.most_payload = natsConnection_GetMaxPayload(state.connection);
    if (state.most_payload < least_payload) throw Error{"its max_payload must be 256KB or more"};
  } catch (const Error&) {
    state.close();
    throw;
  }
  state.sender = std::thread{[&state] { state.send_all(); }};
}

Bus::~Bus() {
  state_->stopping = true;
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
  const std::lock_guard lock{state_->replacing};
  natsMsg* reply = nullptr;
  const bool served =
      natsConnection_RequestString(&reply, state_->connection, subject.c_str(), "", 1000) == NATS_OK;
  natsMsg_Destroy(reply);
  return served;
}

bool Bus::connected() const { return state_->connected; }
bool Bus::short_of_subscriptions() const { return state_->short_of_subscriptions; }
std::size_t Bus::most_payload() const { return state_->most_payload; }

}  // namespace crownhead::server
