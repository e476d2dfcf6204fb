// The stored form of an imported game's tags and notes.
//
// Numbers are LEB128, and a text is its length and then its bytes. First come the number of tags and each
// tag's name and value. Each note is then 8 times the plies since the note before, plus its kind, and its
// text. A comment that holds only a clock has kind 7, and its seconds for a text, so that it takes three
// bytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/pdn/record.hpp"

namespace crownhead::db {

std::string encode_annotations(const rules::pdn::Record& game);

/// Sets the game's tags and notes. Throws `Error` if the bytes are damaged.
void decode_annotations(std::string_view bytes, rules::pdn::Record& game);
std::vector<rules::pdn::Tag> decode_tags(std::string_view bytes);

}  // namespace crownhead::db
