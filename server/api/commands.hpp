// The table of what the operator can ask of a database that a server may be using.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "server/runtime/task.hpp"

namespace crownhead::server {

/// Any bytes.
using Arguments = std::vector<std::string>;

class Commands {
 public:
  /// Its task ends in what the caller is to print or read.
  using Handler = std::function<Task<std::string>(const Arguments&)>;
  void add(const std::string& name, std::size_t fewest_arguments, Handler handler) {
    commands_.emplace(name, std::pair{fewest_arguments, std::move(handler)});
  }

  /// `words` is the command's name, then its arguments.
  Task<std::string> run(Arguments words) const;

 private:
  std::map<std::string, std::pair<std::size_t, Handler>> commands_;
};

}  // namespace crownhead::server
