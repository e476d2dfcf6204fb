// A room in service: it is loaded on demand, and each change is stored before anybody hears of it.
#pragma once

#include <functional>
#include <list>
#include <memory>

#include "server/live/admission.hpp"
#include "server/live/audience.hpp"
#include "server/live/room.hpp"
#include "server/runtime/task.hpp"

namespace crownhead::server {

class LiveGames;

/// What has just happened in a game, for those who do not follow it.
struct News {
  enum class Kind { start, turn, end, offer, chat };

  Kind kind;
  /// Who wrote a chat line.
  std::optional<Side> by;
};

/// While a load or a commit is under way, all other work on the game waits in line. So nobody can see a
/// change that is not on disk, and a commit that fails is undone by loading the game again.
class LiveGame : public std::enable_shared_from_this<LiveGame> {
 public:
  /// Gets the game in a state that is on disk, or the reason why it cannot be had.
  using Visit = Then<LiveGame*>;
  using Done = std::function<void(const std::optional<protocol::Refusal>&)>;

  /// What may be shown at any time, as it never runs ahead of the disk.
  struct Glimpse {
    std::int64_t seq = 0;
    db::Status status = db::Status::waiting;
    int ply = 0;
    rules::Position position;
    std::optional<rules::Path> last_path;
  };

  /// A stored game, which the first visit loads.
  LiveGame(LiveGames& games, std::string id);

  /// Makes this a new game. One against a person is stored at once; a bot or local game, from its first move.
  /// `condition` can stop that.
  void open(db::GameRecord record, Condition condition, const Done& done);

  /// Runs `visit` at once, or when the work before it is done. The replay of a long game is charged to
  /// `address`.
  void visit(Visit visit, const std::string& address = "");

  // These belong inside a visit.
  const Room& room() const { return *room_; }
  /// Applies an action that arrived at `at`, stores the result and tells the followers. Then calls `done`.
  void act(Actor actor, const protocol::Action& action, Instant at, std::optional<std::int64_t> seen,
           Done done);
  /// The same as a task, for an action of this moment.
  Task<> act(db::Player player, protocol::Action action);
  /// See `Room::amend`.
  Task<> amend(db::Player host, db::GameRecord wanted);
  /// If `condition` allows. What that writes is stored with it.
  Task<> rule(Ruling ruling, Condition condition = nullptr);
  /// Starts a client's events, with a `state`. Also for one who follows already.
  void welcome(Client& client);
  /// The same, and then a `paired`, which takes a page to the board.
  void tell_paired(Client& client);
  Task<> chat(const Client& from, std::string text);
  /// Shows a seated player under a new name or kind.
  void show_player_as(const db::Player& player);
  /// Deletes the game for good. Its followers get an `end` if it had none, and then `removed`.
  Task<> erase();

  void remove(Client& client);
  /// To be called when a follower falls silent or speaks again.
  void recheck_presence(bool flush = false);
  /// Forgets the room and loads it again, after the database was changed from outside. Followers get a
  /// `state`.
  void reload();

  /// Frees the room of a finished game until the next visit. Followers notice nothing. False if it is in use.
  bool put_away();

  Instant last_used() const { return last_used_; }
  const std::string& id() const { return id_; }
  const Glimpse& glimpse() const { return glimpse_; }
  const Audience& audience() const { return audience_; }
  /// Null while the game is not loaded. Outside a visit, only the fixed fields and the seats may be shown.
  const db::GameRecord* record() const { return room_ ? &room_->record() : nullptr; }
  /// Whether dropping it from memory would lose nothing.
  bool is_idle(Instant now) const;

 private:
  void load(const std::string& address = "");
  void on_load(protocol::Answer<Room> room, const db::Chat& chat);
  void put_off_wake_up();
  void take_up(Room room);
  /// Short of `whole`, it stores only `db::Progress`.
  void commit(Effects effects, bool whole, Condition condition, Done done);
  void commit_whole(Condition condition);
  void on_commit(std::optional<db::GameRecord> rematch);
  void on_failed_commit(const protocol::Refusal& refusal = protocol::unavailable());
  void tell(const std::vector<Event>& events);
  void spread_news(const std::vector<Event>& events) const;
  void open_rematch(db::GameRecord record);
  /// Called whenever the room is on disk again: sets the timer and the CPU going, and lets the next in line
  /// in.
  void resume();
  void schedule();
  void ask_cpu();
  void on_deadline();
  void apply(const std::function<Effects()>& change, Done done, Condition condition = nullptr);

  LiveGames& games_;
  std::string id_;
  std::optional<Room> room_;
  bool stored_ = true;
  std::optional<Instant> stored_wake_at_;
  bool busy_ = false;
  bool draining_ = false;
  /// The followers hold all that the next load will bring.
  bool put_away_ = false;
  /// Somebody may have come or gone while that could not be told.
  bool presence_stale_ = true;
  std::list<Visit> waiting_;
  /// Of the commit under way.
  Effects effects_;
  Done done_;
  /// A game that is not on disk yet goes back to this if its first commit fails.
  std::unique_ptr<db::GameRecord> before_storing_;
  Audience audience_;
  Glimpse glimpse_;
  Instant last_used_;
  /// When the action that is being stored came in.
  std::chrono::steady_clock::time_point arrived_;
  /// After a failure, the timer and the CPU hold off until then, so that they do not spin on a full disk.
  Instant retry_at_{};
  std::unique_ptr<Timer> timer_;
  /// By the loop's clock.
  Millis timer_due_{};
  std::shared_ptr<void> thinking_;
  std::int64_t thinking_at_seq_ = 0;
};

/// A task from work that ends by calling a `LiveGame::Done`.
Task<> until_done(std::function<void(const LiveGame::Done&)> work);

}  // namespace crownhead::server
