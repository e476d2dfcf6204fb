// Work that waits, written from top to bottom.
//
//     Task<db::Player> Accounts::rename(std::string id, std::string name) {
//       co_await refuse_name(name);
//       co_return co_await database_.write([&](db::Connection& connection) { ... });
//     }
//
// `co_await` takes a `Task<T>` or an `Answer<T>`, and gives the T; or an `optional<Refusal>`. A refusal ends
// the coroutine there, and becomes its own answer. `attempt` catches one.
//
// - A task starts only when it is awaited, so a coroutine takes by value whatever might be gone by then.
// - Other work runs while it waits. A pointer to a client or a game is good until the next wait.
// - A task that is waiting when the server stops is dropped. Its locals' destructors must touch no service.
// - GCC 12.2 wrongly destroys what an aggregate, a lambda or a `?:` makes in the statement of a `co_await`.
//   So write no `?:` there, and no braces but those of a `[&]` lambda. tests/design finds others.
#pragma once

#include <coroutine>
#include <functional>
#include <memory>
#include <optional>
#include <type_traits>
#include <utility>
#include <variant>

#include "server/runtime/answer.hpp"

namespace crownhead::server {

template <class Value = Nothing>
using Then = std::function<void(Answer<Value>)>;

/// What work on another thread returns: a value or an `Answer` of it, a refusal if any, or nothing.
template <class Value>
Answer<Value> as_answer(Value value) {
  return value;
}
template <class Value>
Answer<Value> as_answer(Answer<Value> answer) {
  return answer;
}
inline Answer<Nothing> as_answer(std::optional<Refusal> refusal) {
  return refusal ? Answer<Nothing>{std::move(*refusal)} : Nothing{};
}
inline Answer<Nothing> as_answer(std::monostate /*nothing*/) { return Nothing{}; }

/// The value in the answer that a `Returned` becomes.
template <class Returned>
using ValueOf = std::remove_cvref_t<decltype(*as_answer(
    std::declval<std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>>()))>;

namespace coroutine {

/// Owns a coroutine, and is owned by the callback that it waits for.
struct Frame {
  Frame() = default;
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  virtual ~Frame() {
    if (handle) handle.destroy();
  }
  virtual void refuse(Refusal refusal) = 0;

  std::coroutine_handle<> handle;
};

template <class Value>
struct FrameOf final : Frame {
  void refuse(Refusal refusal) override { finish(std::move(refusal)); }
  void finish(Answer<Value> answer) {
    std::exchange(handle, {}).destroy();
    std::exchange(then, nullptr)(std::move(answer));
  }

  Then<Value> then;
};

template <class Value>
class Awaiter {
 public:
  Awaiter(std::function<void(Then<Value>)> start, std::optional<Answer<Value>> answer,
          std::weak_ptr<Frame> frame)
      : start_(std::move(start)), answer_(std::move(answer)), frame_(std::move(frame)) {}

  bool await_ready() const { return answer_ && *answer_; }
  /// An answer that comes at once does not deepen the stack.
  bool await_suspend(std::coroutine_handle<> /*handle*/) {
    const std::shared_ptr<Frame> frame = frame_.lock();
    if (!answer_) {
      std::exchange(start_, nullptr)([this, frame](Answer<Value> answer) {
        answer_.emplace(std::move(answer));
        if (waiting_) *answer_ ? frame->handle.resume() : frame->refuse(answer_->error());
      });
    }
    if (await_ready()) return false;
    waiting_ = true;
    if (answer_) frame->refuse(answer_->error());
    return true;
  }
  Value await_resume() { return std::move(**answer_); }

 private:
  std::function<void(Then<Value>)> start_;
  std::optional<Answer<Value>> answer_;
  std::weak_ptr<Frame> frame_;
  bool waiting_ = false;
};

}  // namespace coroutine

/// Work on the loop that ends in an `Answer<Value>`.
template <class Value = Nothing>
class [[nodiscard]] Task {
 public:
  /// From work that takes a callback, and calls it once.
  explicit Task(std::function<void(Then<Value>)> start) : start_(std::move(start)) {}

  /// For a caller that is no coroutine.
  void start(Then<Value> then = [](const auto&) {}) && { std::exchange(start_, nullptr)(std::move(then)); }

  /// The same work, with its value passed through `change`.
  template <class Change>
  auto map(Change change) && {
    using Changed = std::invoke_result_t<Change, Value>;
    return Task<Changed>{[start = std::move(start_), change = std::move(change)](Then<Changed> then) {
      start([change, then = std::move(then)](Answer<Value> answer) {
        answer ? then(change(std::move(*answer))) : then(answer.error());
      });
    }};
  }

  class promise_type {  // NOLINT(readability-identifier-naming): the language's own name
   public:
    Task get_return_object() {
      const auto frame = std::make_shared<coroutine::FrameOf<Value>>();
      frame->handle = std::coroutine_handle<promise_type>::from_promise(*this);
      frame_ = frame;
      return Task{[frame](Then<Value> then) {
        frame->then = std::move(then);
        frame->handle.resume();
      }};
    }
    std::suspend_always initial_suspend() const { return {}; }
    void return_value(Answer<Value> answer) { answer_.emplace(std::move(answer)); }
    void unhandled_exception() const { throw; }
    auto final_suspend() const noexcept {
      struct Finish : std::suspend_always {
        // NOLINTNEXTLINE(bugprone-exception-escape): an exception on the loop ends the process anyway
        void await_suspend(std::coroutine_handle<promise_type> handle) const noexcept {
          handle.promise().frame_.lock()->finish(std::move(handle.promise().answer_.value()));
        }
      };
      return Finish{};
    }

    template <class Other>
    coroutine::Awaiter<Other> await_transform(Task<Other> task) const {
      return {std::move(task.start_), std::nullopt, frame_};
    }
    template <class Other>
    coroutine::Awaiter<Other> await_transform(Answer<Other> answer) const {
      return {nullptr, std::move(answer), frame_};
    }
    coroutine::Awaiter<Nothing> await_transform(std::optional<Refusal> refusal) const {
      return await_transform(as_answer(std::move(refusal)));
    }

   private:
    std::weak_ptr<coroutine::FrameOf<Value>> frame_;
    std::optional<Answer<Value>> answer_;
  };

 private:
  template <class>
  friend class Task;

  std::function<void(Then<Value>)> start_;
};

/// For an answer that needs no wait.
template <class Value>
Task<Value> ready(Answer<Value> answer) {
  return Task<Value>{
      [answer = std::move(answer)](const Then<Value>& then) mutable { then(std::move(answer)); }};
}

/// Gives the task's answer, refusal and all.
template <class Value>
Task<Answer<Value>> attempt(Task<Value> task) {
  return Task<Answer<Value>>{[task = std::move(task)](Then<Answer<Value>> then) mutable {
    std::move(task).start(
        [then = std::move(then)](Answer<Value> answer) { then(Answer<Answer<Value>>{std::move(answer)}); });
  }};
}

}  // namespace crownhead::server
