#include "db/annotation_codec.hpp"

#include "db/store/connection.hpp"
#include "rules/pdn/tags.hpp"

namespace crownhead::db {
namespace {

using rules::pdn::Note;

constexpr std::uint64_t kinds = 8;
constexpr std::uint64_t clock_kind = 7;
constexpr unsigned more_follows = 0x80;

void put_number(std::string& bytes, std::uint64_t number) {
  for (; number >= more_follows; number >>= 7) bytes += static_cast<char>(number | more_follows);
  bytes += static_cast<char>(number);
}

void put_text(std::string& bytes, std::string_view text) {
  put_number(bytes, text.size());
  bytes += text;
}

[[noreturn]] void damaged() { throw Error{"the notes of an imported game are damaged", false}; }

std::uint64_t take_number(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (unsigned shift = 0, byte = more_follows; (byte & more_follows) != 0; shift += 7) {
    if (bytes.empty() || shift > 35) damaged();
    byte = static_cast<unsigned char>(bytes[0]);
    bytes.remove_prefix(1);
    number |= std::uint64_t{byte & ~more_follows} << shift;
  }
  return number;
}

std::string take_text(std::string_view& bytes) {
  const std::uint64_t length = take_number(bytes);
  if (length > bytes.size()) damaged();
  std::string text{bytes.substr(0, length)};
  bytes.remove_prefix(length);
  return text;
}

std::vector<rules::pdn::Tag> take_tags(std::string_view& bytes) {
  std::vector<rules::pdn::Tag> tags;
  for (std::uint64_t left = take_number(bytes); left > 0; --left) {
    tags.push_back({take_text(bytes), take_text(bytes)});
  }
  return tags;
}

std::optional<std::chrono::seconds> bare_clock(const Note& note) {
  rules::BySide<std::optional<rules::Millis>> clocks{};
  rules::pdn::read_clocks(note.text, rules::Side::white, clocks);
  const auto left = clocks[rules::Side::white];
  if (note.kind != Note::Kind::comment || !left || rules::pdn::clock_comment(*left) != note.text)
    return std::nullopt;
  return std::chrono::floor<std::chrono::seconds>(*left);
}

}  // namespace

std::string encode_annotations(const rules::pdn::Record& game) {
  std::string bytes;
  put_number(bytes, game.tags.size());
  for (const auto& [name, value] : game.tags) {
    put_text(bytes, name);
    put_text(bytes, value);
  }
  int ply = 0;
  for (const Note& note : game.notes) {
    const auto clock = bare_clock(note);
    put_number(bytes,
               (note.ply - ply) * kinds + (clock ? clock_kind : static_cast<std::uint64_t>(note.kind)));
    clock ? put_number(bytes, clock->count()) : put_text(bytes, note.text);
    ply = note.ply;
  }
  return bytes;
}

std::vector<rules::pdn::Tag> decode_tags(std::string_view bytes) { return take_tags(bytes); }

void decode_annotations(std::string_view bytes, rules::pdn::Record& game) {
  game.tags = take_tags(bytes);
  game.notes.clear();
  for (std::uint64_t ply = 0; !bytes.empty();) {
    const std::uint64_t head = take_number(bytes);
    ply += head / kinds;
    if (ply > game.moves.size()) damaged();
    const bool clock = head % kinds == clock_kind;
    game.notes.push_back(
        {static_cast<int>(ply), clock ? Note::Kind::comment : static_cast<Note::Kind>(head % kinds),
         clock ? rules::pdn::clock_comment(std::chrono::seconds{take_number(bytes)}) : take_text(bytes)});
  }
}

}  // namespace crownhead::db
