// What the operator can ask of a database that a server may be using.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "protocol/refusal.hpp"

namespace crownhead::server {

struct Core;

/// Any bytes.
using Arguments = std::vector<std::string>;
/// Call it exactly once, on the loop.
using CommandDone = std::function<void(const protocol::Answer<std::string>&)>;

struct OperatorCommand {
  std::size_t fewest_arguments;
  std::function<void(const Arguments&, const CommandDone&)> run;
};
using OperatorCommands = std::map<std::string, OperatorCommand>;

/// Every command. `core` must outlive them, and need not have been started.
OperatorCommands operator_commands(Core& core);

/// `words` is the command's name, then its arguments.
void run_command(const OperatorCommands& commands, Arguments words, const CommandDone& done);

}  // namespace crownhead::server
