// The engine's end of the Hub protocol, version 2.
#pragma once

#include <iosfwd>
#include <string_view>

namespace crownhead::engine::hub {

/// Answers the commands on `in` until `quit` or the end of input. Searches run on a second thread, which
/// writes to `out` too.
void serve(std::istream& in, std::ostream& out, std::string_view version);

}  // namespace crownhead::engine::hub
