#include "rules/pdn/short_move.hpp"

#include <string>

#include "rules/move_finder.hpp"
#include "rules/pdn/ascii.hpp"
#include "rules/wording.hpp"

namespace crownhead::rules::pdn {

bool is_short_move(std::string_view move) {
  return move.size() > 1 && !is_digit(move[0]) && !is_digit(move[1]);
}

Checked<std::vector<Path>> paths_of_short_move(const SquareNames& names, const Position& position,
                                               const std::vector<Path>& legal, std::string_view move) {
  const char file = lower(move[0]);
  std::vector<Route> routes;
  std::vector<Path> paths;
  for (const Square square : SquaresOf{position.pieces[position.turn]}) {
    const std::string from = names.name(square);
    if (from[0] != file) continue;
    const auto route = names.read_route(from + std::string{move.substr(1)});
    if (!route) return route.error();
    routes.push_back(*route);
    for (const Path& path : matching_paths(legal, *route)) paths.push_back(path);
  }
  if (!paths.empty()) return paths;

  if (routes.empty()) return illegal("rules.pdn.no_piece_on_file", {{"file", std::string{file}}});
  if (routes.size() == 1 || legal.empty() || legal.front().move.captured != 0)
    return find_path(names, position, legal, routes.front()).error();
  return illegal("rules.pdn.no_piece_on_file_can_go",
                 {{"file", std::string{file}}, {"to", names.name(routes.front().back())}});
}

}  // namespace crownhead::rules::pdn
