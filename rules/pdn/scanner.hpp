// Cuts a file's text into games, and each game into tags, moves and notes. It knows no rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/pdn/decoder.hpp"
#include "rules/pdn/record.hpp"

namespace crownhead::rules::pdn {

/// A game as it is written, before any move is checked.
struct GameText {
  std::int64_t line = 0;
  std::size_t bytes = 0;
  std::vector<Tag> tags;
  /// The moves of the main line, each followed by a space.
  std::string moves;
  int plies = 0;
  std::vector<Note> notes;
  /// Empty if there is none.
  std::string terminator;
  std::vector<std::string> warnings;
  /// The first thing that could not be read. Nothing after it is kept.
  std::optional<Problem> problem;
  bool chess = false;
  /// The number that the main line begins with.
  int first_number = 1;
  /// The `warnings`, each with its key and arguments.
  std::vector<Fault> doubts = {};
};

class Scanner {
 public:
  Scanner(Source source, std::optional<Encoding> encoding, int most_depth);
  Scanner(Decoder decoder, int most_depth);

  /// None at the end of the file.
  std::optional<GameText> next();

  bool binary() const { return decoder_.binary(); }
  /// Why the text ended early. If some text came before that, the last game has it as its problem.
  const std::optional<std::string>& undecodable() const { return decoder_.refusal(); }
  const std::optional<Fault>& decoding_fault() const { return decoder_.fault(); }
  const std::optional<std::string>& guessed_code_page() const { return decoder_.guessed_code_page(); }
  /// Whether anything but white space has come.
  bool saw_text() const { return saw_text_; }

 private:
  /// Where the scanner is within the current game.
  struct Place {
    bool begun = false;
    bool in_moves = false;
    /// The tags so far had empty lines between them, so one more says nothing.
    bool spaced_tags = false;
    bool after_stray_text = false;
    bool warned_of_stray_text = false;
    std::int64_t depth = 0;
    int last_number = 0;
  };

  /// Refills the window if need be, so that it holds any token within the limits.
  void look_ahead();
  /// Goes to the next token, and counts the line ends before it. False at the end of the file.
  bool skip_spaces();
  std::string_view take(std::size_t length);
  std::string_view rest_of_line() const;

  /// These read one token, and return false if the game has ended.
  bool read_token();
  bool read_tag(Tag tag, std::size_t length);
  bool read_move_number(std::size_t length);
  bool read_terminator(std::size_t length);
  bool read_bare_fen(std::size_t length);

  bool read_move();
  void read_comment();
  void read_line_comment();
  void read_setup();
  void read_stray_text();
  void read_broken_tag();
  void open_variation();
  void close_variation();
  bool starts_moves() const;
  std::string_view take_prose();
  void begin();
  void finish();

  void add_note(Note::Kind kind, std::string text);
  void add_to_variation(std::string_view token);
  void fail(std::string_view text, Fault fault);
  bool keeping() const { return !game_.problem; }

  Decoder decoder_;
  int most_depth_;
  std::string window_;
  std::string_view rest_;
  bool drained_ = false;
  bool saw_text_ = false;
  bool told_undecodable_ = false;
  std::int64_t line_ = 1;
  /// Line ends since the last token: 1 at the start of a line, and more after an empty one.
  int breaks_ = 2;
  bool after_space_ = true;

  GameText game_;
  Place place_;
  std::string move_;
};

}  // namespace crownhead::rules::pdn
