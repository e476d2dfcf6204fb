// Reads the games of a PDN file one by one, in bounded memory. docs/pdn.md lists the forms that it takes.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "rules/pdn/decoder.hpp"
#include "rules/pdn/limits.hpp"
#include "rules/pdn/record.hpp"
#include "rules/pdn/scanner.hpp"
#include "rules/pdn/variant_guess.hpp"

namespace crownhead::rules::pdn {

struct ReadOptions {
  /// For games that name no variant. Without it, their variant is found by replaying.
  std::optional<Variant> variant;
  /// Without it, the encoding is guessed.
  std::optional<Encoding> encoding;
  int variation_depth = default_variation_depth;
  /// Any name that `is_encoding` knows. Unless it is empty, it stands in for `encoding`.
  std::string encoding_name;
};

/// The decoder that a reader with these options uses.
Decoder decoder_for(Source source, const ReadOptions& options);

/// One game of a file, legal or not.
struct Entry {
  /// Its place in the file, from 1, and the line that it starts on.
  std::int64_t number = 0;
  std::int64_t line = 0;
  /// After an error, as much as could be played.
  Record record;
  Position final_position;
  /// Its message names the game, the move and the text at fault.
  std::optional<Problem> error;
  std::vector<std::string> warnings;
  /// The `warnings`, each with its key and arguments.
  std::vector<Fault> doubts = {};
};

/// For one thread. It cannot be moved, as it holds views of its own buffer.
class Reader {
 public:
  explicit Reader(Source source, const ReadOptions& options = {});
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() = default;

  /// None at the end of the file, or once the file is refused.
  std::optional<Entry> next();

  /// Once `next` has given none: why the file as a whole is no PDN, if it is not.
  const std::optional<std::string>& refusal() const { return refusal_; }
  /// The `refusal`, with its key and arguments.
  const std::optional<Fault>& fault() const { return fault_; }
  /// See `Decoder`. Tell the user, who can name the encoding if the text has come out wrong.
  const std::optional<std::string>& guessed_code_page() const { return scanner_.guessed_code_page(); }

 private:
  std::optional<GameText> next_text();
  Replay play(const GameText& game);

  Scanner scanner_;
  std::optional<Variant> default_variant_;
  std::optional<VariantGuess> guess_;
  /// Games that were scanned early, to guess the variant from.
  std::deque<GameText> ahead_;
  std::int64_t games_ = 0;
  std::int64_t chess_games_ = 0;
  std::optional<std::string> refusal_;
  std::optional<Fault> fault_;
};

}  // namespace crownhead::rules::pdn
