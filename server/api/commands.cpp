#include "server/api/commands.hpp"

#include "server/features/accounts/sanctions.hpp"
#include "server/features/archive/importing.hpp"
#include "server/features/archive/replacing.hpp"

namespace crownhead::server {

OperatorCommands operator_commands(Core& core) {
  OperatorCommands commands;
  commands.emplace("import", import_command(core));
  commands.emplace("replace-imports", replace_command(core));
  add_admin_commands(commands, core);
  return commands;
}

void run_command(const OperatorCommands& commands, Arguments words, const CommandDone& done) {
  const auto found = words.empty() ? commands.end() : commands.find(words.front());
  if (found == commands.end() || words.size() <= found->second.fewest_arguments) {
    return done(protocol::Refusal{protocol::Code::bad_request,
                                  "The running server does not know this command. Is it another version?"});
  }
  words.erase(words.begin());
  found->second.run(words, done);
}

}  // namespace crownhead::server
