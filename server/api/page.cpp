#include "server/api/page.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace crownhead::server {
namespace {

using FindFile = std::function<std::optional<std::string>(const std::string& path)>;

constexpr const char* content_security_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// The build lists the first part of each path that the client has a screen for, one to a line.
bool is_screen(const FindFile& find, const std::string& path) {
  const auto screens = find("/screens.txt");
  return !screens || screens->find("\n" + path.substr(1, path.find('/', 1) - 1) + "\n") != std::string::npos;
}

std::string content_type(std::string_view path) {
  for (const auto& [ending, type] : std::initializer_list<std::pair<std::string_view, const char*>>{
           {".html", "text/html; charset=utf-8"},
           {".js", "text/javascript; charset=utf-8"},
           {".css", "text/css; charset=utf-8"},
           {".svg", "image/svg+xml"},
           {".png", "image/png"},
           {".txt", "text/plain; charset=utf-8"},
           {".json", "application/json"},
           {".webmanifest", "application/manifest+json"}}) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

bool accepts(std::string header, const std::string& coding) {
  std::erase(header, ' ');
  std::istringstream items{header};
  for (std::string item; std::getline(items, item, ',');) {
    if (item == coding) return true;
    // A weight of zero, in any spelling, turns the coding down.
    if (item.starts_with(coding + ";q="))
      return item.find_first_of("123456789", coding.size()) != std::string::npos;
  }
  return false;
}

HttpResponse serve(const FindFile& find, const HttpRequest& request) {
  std::string path = request.path;
  HttpResponse response;
  auto bytes = find(path);
  if (!bytes) {
    if (!is_screen(find, path)) response.status = 404;
    bytes = find(path = "/index.html");
  }
  if (!bytes) return error_response(not_found("http.no_page"_key));

  for (const auto& [coding, ending] : {std::pair{"br", ".br"}, std::pair{"gzip", ".gz"}}) {
    if (auto packed = accepts(request.accept_encoding, coding) ? find(path + ending) : std::nullopt) {
      bytes = std::move(packed);
      response.headers.emplace_back("Content-Encoding", coding);
      break;
    }
  }
  const std::string tag = "\"" + std::to_string(std::hash<std::string>{}(*bytes)) + "\"";
  response.content_type = content_type(path);
  response.headers.insert(
      response.headers.end(),
      // The name of a file under /assets/ holds its hash, so it never changes.
      {{"Cache-Control", path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache"},
       {"ETag", tag},
       {"Vary", "Accept-Encoding"},
       {"Content-Security-Policy", content_security_policy},
       {"Referrer-Policy", "same-origin"}});
  if (response.status == 200 && request.if_none_match.find(tag) != std::string::npos) {
    response.status = 304;
  } else {
    response.body = std::move(*bytes);
  }
  return response;
}

std::optional<std::string> read_from_folder(const std::string& folder, const std::string& path) {
  std::error_code ignored;
  if (path.find("..") != std::string::npos || !std::filesystem::is_regular_file(folder + path, ignored)) {
    return std::nullopt;
  }
  std::ostringstream bytes;
  bytes << std::ifstream{folder + path, std::ios::binary}.rdbuf();
  return bytes.str();
}

}  // namespace

Router::Handler page_handler(std::span<const PageFile> files, const std::string& folder) {
  const FindFile find = [files, folder](const std::string& path) -> std::optional<std::string> {
    if (!folder.empty()) return read_from_folder(folder, path);
    const auto found =
        std::find_if(files.begin(), files.end(), [&](const PageFile& file) { return file.path == path; });
    return found == files.end() ? std::nullopt : std::optional<std::string>{found->bytes};
  };
  return [find](const Call& call) { return ready<HttpResponse>(serve(find, call.request)); };
}

}  // namespace crownhead::server
