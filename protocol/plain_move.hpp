// A short way to read the request that a busy server gets most.
#pragma once

#include "protocol/requests.hpp"

namespace crownhead::protocol {

struct PlainMove {
  /// As in `Envelope`.
  std::string id;
  Act act;
};

/// Reads a `move` in the form that JSON libraries write: known fields only, no escapes, and whole numbers.
/// It gives what `ActReader` would, for a tenth of the work. Any other text gives nothing.
std::optional<PlainMove> read_plain_move(std::string_view text);

}  // namespace crownhead::protocol
