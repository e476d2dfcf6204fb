// A value, or the reason why the input gave none.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace crownhead::rules {

/// What a sentence of a catalogue is filled with, by name.
using Arguments = std::vector<std::pair<std::string, std::variant<std::int64_t, std::string>>>;

/// Input that the rules refuse.
struct Fault {
  enum class Kind { malformed, illegal, ambiguous, too_complex };

  Kind kind;
  /// A full sentence, in a player's words.
  std::string message;
  /// The sentence's key in rules/locales/en.json, and its arguments, to word it in another language.
  std::string key = {};
  Arguments args = {};
};

template <class Value, class Error = Fault>
class [[nodiscard]] Checked {
 public:
  Checked(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
  Checked(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }

  /// These throw std::bad_variant_access when the other side is held.
  Value& operator*() { return std::get<0>(state_); }
  const Value& operator*() const { return std::get<0>(state_); }
  Value* operator->() { return &**this; }
  const Value* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(state_); }

 private:
  std::variant<Value, Error> state_;
};

}  // namespace crownhead::rules
