#include "rules/pdn/game_tree.hpp"

#include <string>

#include <gtest/gtest.h>

#include "rules/fen.hpp"
#include "rules/notation.hpp"
#include "rules/pdn/writer.hpp"
#include "tests/pdn/samples.hpp"

namespace crownhead::rules::pdn {
namespace {

using namespace std::chrono_literals;
using Remarks = std::vector<Remark>;

/// Also checks that the tree gives the record back.
GameTree tree_of(const Record& record) {
  GameTree tree{record};
  const Record back = tree.record();
  EXPECT_EQ(back.notes, record.notes);
  EXPECT_EQ(write_game(back), write_game(record));
  return tree;
}

GameTree tree_of(const std::string& pdn, Variant variant = Variant::international) {
  const Entry entry = read_all(pdn, {.variant = variant, .variation_depth = 100'000}).at(0);
  EXPECT_FALSE(entry.error) << entry.error->message;
  return tree_of(entry.record);
}

/// The moves below a node, with each choice in square brackets.
std::string outline(const GameTree& tree, GameTree::NodeId id = GameTree::root) {
  std::string text;
  for (const GameTree::NodeId child : tree[id].children) {
    const std::string line = spell(tree.variant(), tree[child].path) +
                             (tree[child].children.empty() ? "" : " ") + outline(tree, child);
    text += tree[id].children.size() == 1 ? line : '[' + line + ']';
  }
  return text;
}

const GameTree::Node& node_at(const GameTree& tree, std::initializer_list<std::size_t> choices) {
  GameTree::NodeId id = GameTree::root;
  for (const std::size_t choice : choices) id = tree[id].children.at(choice);
  return tree[id];
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(GameTree, AVariationIsPlayedInPlaceOfThePlyThatItFollows) {
  EXPECT_EQ(outline(tree_of("1. 32-28 19-23 (1... 18-23 2. 38-32 (2. 37-32 23-29) 12-18) 2. 28x19 *")),
            "32-28 [19-23 28x19][18-23 [38-32 12-18][37-32 23-29]]");
  EXPECT_EQ(outline(tree_of("1. 32-28 (31-27 (33-29) 19-23) (34-30) *")),
            "[32-28][31-27 19-23][33-29][34-30]");
  EXPECT_EQ(outline(tree_of("1. c3-d4 (1. gh4 ba5) *", Variant::russian)), "[c3-d4][g3-h4 b6-a5]");
}

TEST(GameTree, CommentsAndMarksStayWithTheirPlies) {
  using enum Note::Kind;
  const auto tree = tree_of("{Start} 1. 32-28! {a} ({Or} 1. 31-27?! $2 {b (&#125;}) {c} $7 19-23 *");
  EXPECT_EQ(node_at(tree, {}).remarks, (Remarks{{comment, "Start"}}));
  EXPECT_EQ(node_at(tree, {0}).remarks,
            (Remarks{{strength, "!"}, {comment, "a"}, {comment, "c"}, {glyph, "$7"}}));
  EXPECT_EQ(node_at(tree, {1}).preface, (Remarks{{comment, "Or"}}));
  EXPECT_EQ(node_at(tree, {1}).remarks, (Remarks{{strength, "?!"}, {glyph, "$2"}, {comment, "b (}"}}));
}

TEST(GameTree, EachLineHasItsOwnClocks) {
  const auto tree = tree_of(
      "{[%clk 0:09:00]} 1. 32-28 {[%clk 0:05:00]} 19-23 {[%clk 0:04:00]} (18-23 38-32 {[%clk 0:03:00]}) *");
  using Clocks = BySide<std::optional<Millis>>;
  EXPECT_EQ(node_at(tree, {0}).clocks, (Clocks{5min, std::nullopt}));
  EXPECT_EQ(node_at(tree, {0, 0}).clocks, (Clocks{5min, 4min}));
  EXPECT_EQ(node_at(tree, {0, 1, 0}).clocks, (Clocks{3min, std::nullopt}));
}

TEST(GameTree, AVariationThatDoesNotReplayStaysAsText) {
  for (const std::string text :
       {"31-27 (33-29) 27-22", "19-23", "{only words}", "/FEN \"W:W31:B1 (\"/ 31-27"}) {
    const auto tree = tree_of("1. 32-28 (" + text + ") *");
    EXPECT_EQ(outline(tree), "32-28");
    EXPECT_EQ(node_at(tree, {0}).remarks, (Remarks{{Note::Kind::variation, text}}));
  }
  EXPECT_EQ(outline(tree_of("[Event \"?\"]\n(31-27) 1. 32-28 *")), "32-28");
  EXPECT_EQ(outline(tree_of("1. 32-28 (31-27 (1-2) () 19-23 (18-23)) *")), "[32-28][31-27 [19-23][18-23]]");
}

TEST(GameTree, BracketsThatDoNotMatchAndNotesPastTheEndAreKept) {
  Record record = read_all("1. 32-28 *").at(0).record;
  for (const char* text : {"31-27 (33-29", "31-27) 19-23", "31-27 {open", ""})
    record.notes.push_back({1, Note::Kind::variation, text});
  record.notes.push_back({5, Note::Kind::comment, "after an illegal move"});
  const auto tree = tree_of(record);
  EXPECT_EQ(outline(tree), "32-28");
  EXPECT_EQ(node_at(tree, {0}).remarks.size(), 4U);
}

TEST(GameTree, AnyRunOfWordsComesBackAsItWas) {
  const std::vector<std::string> words{"(",     ")",     "(", ")",  "31-27", "33-29", "19-23", "18-23",
                                       "27-22", "{a (}", "!", "$1", "1.",    "2...",  "1-0",   "word"};
  std::mt19937 random{14};
  int replayed = 0;
  for (int round = 0; round < 2'000; ++round) {
    std::string pdn = "1. 32-28 (";
    for (auto left = random() % 10; left > 0; --left) pdn += words[random() % words.size()] + ' ';
    const Entry entry = read_all(pdn + ") *", {.variant = Variant::international}).at(0);
    if (!entry.error && tree_of(entry.record).size() > entry.record.moves.size() + 1) ++replayed;
  }
  EXPECT_GT(replayed, 50);
}

TEST(GameTree, VariationsAreNotReplayedUnlessWanted) {
  const GameTree tree{read_all("1. 32-28 (31-27) *").at(0).record, GameTree::Variations::as_text};
  EXPECT_EQ(outline(tree), "32-28");
  EXPECT_EQ(node_at(tree, {0}).remarks, (Remarks{{Note::Kind::variation, "31-27"}}));
}

TEST(GameTree, VariationsPastTheDepthLimitStayAsText) {
  const auto tree = tree_of("1. 32-28 " + repeated("(31-27 ", 50'000) + repeated(")", 50'000) + " *");
  EXPECT_EQ(tree.size(), 2U + default_variation_depth);
}

TEST(GameTree, AVariationInAVeryDensePositionStaysAsText) {
  Record record{.variant = Variant::frisian};
  record.start = *read_fen(record.variant, "W:WK50:B3,7,10,12,13,14,17,20,21,23,25,30,32,36,38,39,41,43,K47");
  record.moves = {Game::from(record.variant, record.start)->legal().at(0)};
  record.notes = {{1, Note::Kind::variation, spell(record.variant, record.moves[0])}};
  const GameTree tree{record};
  EXPECT_EQ(tree.size(), 2U);
  EXPECT_EQ(tree.record().notes, record.notes);
}

TEST(GameTree, ALongLineNeedsNoDeepStack) {
  const std::string moves = repeated("47-42 4-9 42-47 9-4 ", 5'000);
  EXPECT_EQ(tree_of("[FEN \"W:WK47:BK4\"]\n1. 47-41 (" + moves + ") *").size(), 20'002U);
}

TEST(GameTree, EveryPlyOfARandomGameReplaysAsAVariation) {
  std::mt19937 random{14};
  for (const Variant variant : all_variants) {
    Record record = random_game(variant, random, 120);
    for (int ply = 1; ply <= std::ssize(record.moves); ++ply)
      record.notes.push_back({ply, Note::Kind::variation, spell(variant, record.moves[ply - 1])});
    const auto tree = tree_of(record);
    ASSERT_EQ(tree.size(), 1 + 2 * record.moves.size()) << rules_of(variant).id;
    for (GameTree::NodeId id = 1; id < tree.size(); ++id)
      EXPECT_EQ(tree[id].position, tree[tree[tree[id].parent].children.front()].position);
  }
}

}  // namespace
}  // namespace crownhead::rules::pdn
