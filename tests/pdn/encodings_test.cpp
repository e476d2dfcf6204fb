// From the bytes of a file to its text.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/pdn/samples.hpp"

namespace crownhead::rules::pdn {
namespace {

using namespace std::string_literals;

std::string game_of(const std::string& name) { return "[White \"" + name + "\"]\n1. 32-28 *\n"; }

std::string last_name(const std::string& bytes, const std::string& encoding = "") {
  const auto entries = read_all(bytes, {.encoding_name = encoding});
  return entries.empty() ? "no game" : entries.back().record.tags.at(0).value;
}

/// More than one block.
std::string ascii_games() {
  std::string games;
  while (games.size() < 100'000) games += game_of("alice");
  return games;
}

TEST(Encodings, OneCharacterOfUtf8IsEnough) {
  for (const std::string name : {"Zoë", "André", "Björn", "Muñoz", "王", "😀"}) {
    EXPECT_EQ(last_name(game_of(name)), name);
    EXPECT_EQ(last_name(ascii_games() + game_of(name)), name);
  }
}

TEST(Encodings, ACodePageIsFoundAfterMuchAscii) {
  EXPECT_EQ(last_name(ascii_games() + game_of("\xe9\xd7\xc1\xce\xcf\xd7 \xf3\xc5\xd2\xc7\xc5\xca")),
            "Иванов Сергей");
}

TEST(Encodings, AnyThatIconvKnowsCanBeNamed) {
  EXPECT_EQ(last_name(game_of("Pawe\xb3"), "windows-1250"), "Paweł");
  EXPECT_EQ(last_name(game_of("\xcd\xf5"), "GBK"), "王");
  std::string wide = "\xfe\xff";
  for (const char c : game_of("bob")) wide += "\0"s + c;
  EXPECT_EQ(last_name(wide, "utf-16"), "bob");
  EXPECT_EQ(last_name(wide.substr(2), "utf-16be"), "bob");
  for (const char* name : {"", "morse", "utf-8//IGNORE", "../utf-8", " "})
    EXPECT_FALSE(is_encoding(name)) << name;
}

TEST(Encodings, WhatIsNoCharacterIsReplaced) {
  EXPECT_THAT(last_name(game_of("a\xf8\x88\x80\x80\x80z"), "utf-8"), testing::MatchesRegex("a(\ufffd)+z"));
}

TEST(Encodings, AFileIsRefusedWhereItsEncodingCannotBeToldAndNoGameIsCutShort) {
  std::string bytes = "[FEN \"W:WK49:BK1\"]\n";
  while (bytes.size() < 70'000) bytes += "49-44 1-7 44-49 7-1\n";
  bytes.resize(65'536, ' ');
  bytes += "{\x81\x8d\x81\x8f\xff\x81} *";
  const auto entries = read_all(bytes);
  ASSERT_EQ(entries.size(), 1U);
  EXPECT_THAT(entries[0].error.value().message, testing::HasSubstr("The rest of the file is not read"));

  Reader reader{source_of(std::string_view{bytes}.substr(65'536))};
  EXPECT_FALSE(reader.next());
  EXPECT_THAT(reader.refusal().value_or(""), testing::HasSubstr("Name it"));
}

}  // namespace
}  // namespace crownhead::rules::pdn
