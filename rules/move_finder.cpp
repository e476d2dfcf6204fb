#include "rules/move_finder.hpp"

#include "rules/legal_moves.hpp"
#include "rules/refusal.hpp"

namespace crownhead::rules {
namespace {

const Path* exact_path(const std::vector<Path>& legal, const Route& written) {
  for (const Path& path : legal) {
    if (path.move.from == written.front() && path.move.to == written.back() && path.route == written)
      return &path;
  }
  return nullptr;
}

}  // namespace

std::vector<Path> matching_paths(const std::vector<Path>& legal, const Route& written) {
  if (const Path* exact = exact_path(legal, written)) return {*exact};
  std::vector<Path> matches;
  for (const Path& path : legal) {
    if (path.move.to == written.back() &&
        passes(path.route, path.route.size() - 1, written, written.size() - 1)) {
      matches.push_back(path);
    }
  }
  return matches.size() > 1 ? one_path_for_each_move(matches) : matches;
}

Checked<Path> find_path(Variant variant, const Position& position, const std::vector<Path>& legal,
                        const Route& written) {
  return find_path(SquareNames{variant}, position, legal, written);
}

Checked<Path> find_path(const SquareNames& names, const Position& position, const std::vector<Path>& legal,
                        const Route& written) {
  if (const Path* exact = exact_path(legal, written)) return *exact;
  const std::vector<Path> matches = matching_paths(legal, written);
  if (matches.size() == 1) return matches.front();
  if (matches.empty()) return why_not(names, position, legal, written);
  return ambiguous_move(names, matches);
}

}  // namespace crownhead::rules
