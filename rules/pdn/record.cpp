#include "rules/pdn/record.hpp"

#include "rules/wording.hpp"

namespace crownhead::rules::pdn {

Problem problem_at(int ply, std::string text, Fault fault) {
  return {ply, std::move(text), std::move(fault.message), std::move(fault.key), std::move(fault.args)};
}

void wrap(Problem& problem, std::string role, std::string key, Arguments args) {
  problem.args.insert(problem.args.end(), args.begin(), args.end());
  args.emplace_back("cause", problem.message);
  problem.message = in_english(key, args);
  problem.args.emplace_back(std::move(role), std::move(key));
}

}  // namespace crownhead::rules::pdn
