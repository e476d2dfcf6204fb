#include <random>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "protocol/events.hpp"
#include "protocol/plain_move.hpp"
#include "rules/fen.hpp"
#include "tests/protocol/any_request.hpp"

namespace crownhead::protocol {
namespace {

using namespace std::chrono_literals;
using nlohmann::json;
using rules::Side;
using testing::HasSubstr;

template <class Kind>
Kind parsed(const std::string& text) {
  return std::get<Kind>(*parse_request(text, {}).request);
}

/// The message of the `bad_request`, or "accepted".
std::string complaint(const std::string& text) {
  const auto envelope = parse_request(text, {});
  if (envelope.request) return "accepted";
  EXPECT_EQ(envelope.request.error().code, Code::bad_request);
  return envelope.request.error().message;
}

std::string create_with(const std::string& fields) {
  return R"({"type":"create","variant":"english",)" + fields + "}";
}

TEST(Request, AMoveIsReadWithItsGamePlyAndSeq) {
  const auto act = parsed<Act>(R"({"type":"move","game":"g","ply":4,"move":"32–28","seq":7,"unknown":[1]})");
  EXPECT_EQ(act.game, "g");
  EXPECT_EQ(act.seq, 7);
  EXPECT_EQ(std::get<Play>(act.action).ply, 4);
  EXPECT_EQ(std::get<Play>(act.action).move, "32–28");
}

TEST(Request, ItsIdComesBackAsItWasEvenWhenItIsRefused) {
  EXPECT_EQ(parse_request(R"({"type":"hello","id":7})", {}).id, "7");
  EXPECT_EQ(parse_request(R"({"type":"move","id":"a\"b"})", {}).id, R"("a\"b")");
  EXPECT_EQ(parse_request(R"({"type":"hello","id":null})", {}).id, "");
}

TEST(Request, ARefusalNamesTheFieldAndWhatItMustBe) {
  for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {"{", "not valid JSON"},
           {"", "not valid JSON"},
           {R"({"type":"hello","x":1e999})", "not valid JSON"},
           {"[]", "JSON object"},
           {"{}", "\"type\" is missing"},
           {R"({"type":1})", "\"type\" must be a string"},
           {R"({"type":"hello","id":{}})", "\"id\" must be a string or a number"},
           {R"({"type":"move","game":"g","ply":"0","move":"32-28"})", "\"ply\" must be a number"},
           {R"({"type":"move","game":"g","ply":0.5,"move":"32-28"})", "whole number"},
           {R"({"type":"move","game":"g","ply":-1,"move":"32-28"})", "from 0"},
           {R"({"type":"move","game":"g","ply":0})", "\"move\" is missing"},
           {R"({"type":"draw","game":"g","action":"beg"})", "one of offer, accept, decline"},
           {R"({"type":"create","variant":"chess"})", "The variants are international, english"},
           {R"({"type":"create","variant":"frisian","opening":"random"})", "Only English"},
           {create_with(R"("level":11)"), "from 1 to 10"},
           {create_with(R"("private":"yes")"), "true or false"},
           {create_with(R"("fen":"")"), "FEN is empty"},
           {create_with(R"("moves":[1],"opponent":"local")"), "list of strings"},
           {create_with(R"("moves":["11-15"])"), "bot game or a local game"},
           {create_with(R"("clock":5)"), "must be an object"},
           {create_with(R"("clock":{})"), "\"clock.initial\" is missing"},
           {create_with(R"("clock":{"days":1,"initial":60})"), "either"},
           {create_with(R"("clock":{"white":{"initial":60}})"), "\"clock.black\" is missing"},
       }) {
    EXPECT_THAT(complaint(text), HasSubstr(cause)) << text;
  }
}

TEST(Request, ClocksAreAcceptedUpToTheirLimits) {
  for (const auto* clock :
       {R"({"initial":1})", R"({"initial":21600,"increment":600})", R"({"days":1})", R"({"days":14})"}) {
    EXPECT_EQ(complaint(create_with(std::string{"\"clock\":"} + clock)), "accepted") << clock;
  }
  for (const auto* clock : {R"({"initial":0.9})", R"({"initial":21601})", R"({"initial":60,"increment":601})",
                            R"({"initial":60,"increment":-1})", R"({"days":0})", R"({"days":15})"}) {
    EXPECT_THAT(complaint(create_with(std::string{"\"clock\":"} + clock)), HasSubstr("must be a number from"))
        << clock;
  }
}

TEST(Request, AClockAtOddsReadsAndWritesBack) {
  const std::string clock =
      R"({"white":{"initial":60,"increment":0.5},"black":{"initial":300,"increment":0}})";
  const auto control = parsed<Create>(create_with("\"clock\":" + clock)).terms.clock;
  EXPECT_EQ(control->allowance[Side::white], (rules::Allowance{60s, 500ms}));
  JsonWriter out;
  write_time_control(out, control);
  EXPECT_EQ(json::parse(out.take()), json::parse(clock));
}

TEST(Request, NamesCountCharactersAndHideNothing) {
  const auto hello = [](const std::string& name) { return json{{"type", "hello"}, {"name", name}}.dump(); };
  std::string thirty;
  for (int i = 0; i < 30; ++i) thirty += "ж";
  EXPECT_EQ(parsed<Hello>(hello("  " + thirty + " ")).name, thirty);
  EXPECT_THAT(complaint(hello(thirty + "a")), HasSubstr("at most 30 characters"));
  for (const auto* escape : {"\\n", "\\u0000", "\\u001b", "\\u202e", "\\u200b"}) {
    EXPECT_THAT(complaint(std::string{R"({"type":"hello","name":"a)"} + escape + "b\"}"),
                HasSubstr("control characters"));
  }
}

TEST(Request, DepthIsLimitedButBracketsInTextDoNotCount) {
  const auto nested = [](std::size_t depth) {
    return R"({"type":"hello","id":1,"x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(complaint(nested(16)), "accepted");
  EXPECT_THAT(complaint(nested(17)), HasSubstr("depth is 16"));
  EXPECT_EQ(parse_request(nested(8000), {}).id, "1");
  EXPECT_EQ(complaint(R"({"type":"hello","x":"\"[[[[[[[[[[[[[[[[[[[["})"), "accepted");
}

TEST(Refusals, HaveTheirKeyAndArgumentsBesideTheEnglishSentence) {
  const auto refusal =
      parse_request(R"({"type":"create","variant":"english","clock":{"initial":30000}})", {}).request.error();
  EXPECT_EQ(json::parse(error_body(refusal)), json::parse(R"({"code":"bad_request","key":"field.range",
      "message":"\"clock.initial\" must be a number from 1 to 21600.","args":{"field":"clock.initial","least":1,"most":21600}})"));
}

TEST(Refusals, TakeAPlayersTextAsText) {
  EXPECT_THAT(complaint(create_with(R"("color":"'{field}' {")")), HasSubstr(R"(not "'{field}' {".)"));
}

TEST(JsonWriter, AnyBytesGiveValidJsonAndValidTextReadsBack) {
  const std::string text = "\"\\\n\t\x7f<é×😀>";
  EXPECT_EQ(json::parse(JsonWriter{}.value(text).take()), text);
  std::mt19937 random{1};
  for (int round = 0; round < 2000; ++round) {
    std::string bytes(random() % 8, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random());
    EXPECT_TRUE(json::accept(JsonWriter{}.value(bytes).take()));
  }
}

json position_fields(rules::Variant variant, std::string_view fen) {
  JsonWriter out;
  write_position_fields(out.begin_object(), *rules::Game::from(variant, *read_setup(variant, fen)), true);
  return json::parse(out.end_object().take());
}

TEST(Events, LegalListsCapturesInJumpOrderAndMarksACrowning) {
  EXPECT_EQ(position_fields(rules::Variant::international, "W:W21:B7,17")["legal"],
            json::parse(R"([{"move":"21x12x1","captures":["17","7"],"promotes":true}])"));
}

TEST(Events, PastFiveHundredPathsLegalHasOneForEachMove) {
  const json fields = position_fields(rules::Variant::canadian, "W:WK1:B8-12,20-24,32-36,44-48,56-60");
  EXPECT_EQ(fields["legal"].size(), 1U);
  EXPECT_EQ(fields["legal_truncated"], true);
}

TEST(PlainMove, ReadsWhatTheFullParserDoesOrNothing) {
  const std::array<std::string, 2> usual{
      R"({"type":"move","id":7,"game":"Qh3","ply":12,"move":"32-28","seq":40})",
      R"({"move": "c3xe5", "ply": 0, "id": "a b", "game": "", "type": "move"})"};
  constexpr std::string_view likely = "\"\\{}:, 0019.-e\x7f\xc3\n";
  std::mt19937 random{1};
  int read = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::string text = usual[round % 2];
    for (int edit = 0; edit < round % 3; ++edit)
      text.replace(random() % text.size(), random() % 2, random() % 2, likely[random() % likely.size()]);
    const auto quick = read_plain_move(text);
    ASSERT_TRUE(quick || round % 3 != 0) << text;
    if (!quick) continue;
    ++read;
    const auto full = parse_request(text, {});
    ASSERT_TRUE(full.request) << text;
    const auto fields = [](const std::string& id, const Act& act) {
      return std::tuple{id, act.game, act.seq, get<Play>(act.action).ply, get<Play>(act.action).move};
    };
    ASSERT_EQ(fields(quick->id, quick->act), fields(full.id, get<Act>(*full.request))) << text;
  }
  EXPECT_LT(read, 15'000);
}

}  // namespace
}  // namespace crownhead::protocol
