#include "server/api/commands.hpp"

namespace crownhead::server {

Task<std::string> Commands::run(Arguments words) const {
  const auto found = words.empty() ? commands_.end() : commands_.find(words.front());
  if (found == commands_.end() || words.size() <= found->second.first)
    co_return bad_request("command.unknown"_key);
  words.erase(words.begin());
  co_return co_await found->second.second(words);
}

}  // namespace crownhead::server
