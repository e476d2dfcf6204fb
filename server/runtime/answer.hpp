// The names by which all of the server says no.
#pragma once

#include "protocol/refusal.hpp"

namespace crownhead::server {

using protocol::Answer;
using protocol::Code;
using protocol::Refusal;

using protocol::bad_request;
using protocol::not_allowed;
using protocol::not_found;
using namespace protocol::literals;

/// The value of an answer that has nothing to tell.
struct Nothing {};

}  // namespace crownhead::server
