// What a core and its workers tell each other.
#pragma once

#include "server/cluster/codec.hpp"
#include "server/features/bots/question.hpp"

namespace crownhead::server {

/// A question is sent as `cluster_version`, its number, how long it has waited, and then these bytes.
/// `work_limit` is that of the game.
std::string encode_question(const Question& question, int work_limit);
Question decode_question(Decoder& in);

/// A worker's message begins with `cluster_version` and one of these.
enum class WorkerNews : std::uint8_t {
  /// It is ready for questions.
  joined,
  /// The numbers of the questions that it has in hand.
  thinking,
  /// The numbers of those that it gives back, as it stops.
  leaving,
  /// A question's number, and the finding.
  found,
};

std::string encode_finding(const Finding& finding);
Finding decode_finding(Decoder& in);

}  // namespace crownhead::server
