#include "server/runtime/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>

#include "protocol/json_writer.hpp"
#include "text/unicode.hpp"

namespace crownhead::server::log {
namespace {

constexpr std::size_t longest_line = 2000;

struct Log {
  spdlog::logger logger{"crownhead", std::make_shared<spdlog::sinks::stderr_color_sink_mt>()};
  bool as_json = false;

  Log() { use_json(false); }

  void use_json(bool on) {
    as_json = on;
    if (on) {
      logger.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})",
                         spdlog::pattern_time_type::utc);
    } else {
      logger.set_pattern("%Y-%m-%d %H:%M:%S.%e %^%l%$ %v");
    }
  }
};

Log& the_log() {
  static Log instance;
  return instance;
}

void write(spdlog::level::level_enum level, std::string_view text) {
  Log& log = the_log();
  if (!log.logger.should_log(level)) return;
  const std::string line = log.as_json ? protocol::JsonWriter{}.value(one_line(text)).take() : one_line(text);
  log.logger.log(level, spdlog::string_view_t{line.data(), line.size()});
}

}  // namespace

void set_level(std::string_view level) {
  the_log().logger.set_level(spdlog::level::from_str(std::string{level}));
}
void set_format(std::string_view format) { the_log().use_json(format == "json"); }
bool wants_debug() { return the_log().logger.should_log(spdlog::level::debug); }

void debug(std::string_view line) { write(spdlog::level::debug, line); }
void info(std::string_view line) { write(spdlog::level::info, line); }
void warn(std::string_view line) { write(spdlog::level::warn, line); }
void error(std::string_view line) { write(spdlog::level::err, line); }

std::string one_line(std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string line;
  while (!text.empty() && line.size() < longest_line) {
    const std::string_view character = unicode::first_character(text);
    text.remove_prefix(character.size());
    if (unicode::is_plain_line(character)) {
      line += character;
      continue;
    }
    for (const char c : character) {
      const auto byte = static_cast<unsigned char>(c);
      line += {'\\', 'x', hex[byte >> 4], hex[byte & 15]};
    }
  }
  return text.empty() ? line : line + "…";
}

}  // namespace crownhead::server::log
