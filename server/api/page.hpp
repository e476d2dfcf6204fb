// Serving the web client.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "server/api/router.hpp"

namespace crownhead::server {

struct PageFile {
  /// Such as `/index.html`. Compressed twins add `.br` and `.gz`.
  std::string_view path;
  std::string_view bytes;
};

/// The client that the build made from web/. Only the `crownhead` program defines it.
std::span<const PageFile> built_in_page();

/// Serves `files`, or the files in `folder` if that is not empty. Every other path gets the page itself,
/// which decides what to show.
Router::Handler page_handler(std::span<const PageFile> files, const std::string& folder);

}  // namespace crownhead::server
