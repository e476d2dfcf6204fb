// Endgame tables: what they hold, their files, and the search that uses them.
#include <fstream>
#include <map>

#include <gmock/gmock.h>
#include <unistd.h>

#include "engine/levels.hpp"
#include "engine/tables/builder.hpp"
#include "engine/tables/index.hpp"
#include "engine/tables/prober.hpp"
#include "rules/legal_moves.hpp"
#include "rules/notation.hpp"
#include "tests/engine/games.hpp"

namespace crownhead::engine::tables {
namespace {

namespace fs = std::filesystem;
using rules::Game;
using rules::Position;
using rules::Variant;
using testing::ElementsAre;
using testing::HasSubstr;
using Result = Ending::Result;

/// Solves all that can follow from some positions, by the referee's moves alone: in round n, the positions
/// that end in n plies are found by looking at every move of every position.
class PlainSolver {
 public:
  explicit PlainSolver(Variant variant) : variant_(variant) {}

  struct Node {
    Position position;
    std::vector<std::size_t> next;
    std::optional<Ending> ending;
  };

  std::size_t add(const Position& position) {
    const auto [found, is_new] = numbers_.try_emplace(write_setup(variant_, position), nodes_.size());
    if (is_new) nodes_.push_back({position});
    return found->second;
  }

  const std::vector<Node>& solve() {
    for (std::size_t i = 0; i < nodes_.size(); ++i) expand(i);
    for (int plies = 1; settle(plies);) ++plies;
    return nodes_;
  }

 private:
  void expand(std::size_t i) {
    const Game game = *Game::from(variant_, nodes_[i].position);
    if (const auto& outcome = game.outcome()) {
      nodes_[i].ending = {outcome->result == rules::Result::draw    ? Result::draw
                          : outcome->result == win_for(game.turn()) ? Result::win
                                                                    : Result::loss};
      return;
    }
    for (const rules::Path& path : game.legal()) {
      const std::size_t next = add(after(rules_of(variant_), game.position(), path.move));
      nodes_[i].next.push_back(next);
    }
  }

  bool settle(int plies) {
    bool any = false;
    const auto ends_sooner_in = [&](Result result) {
      return [this, plies, result](std::size_t next) {
        const auto& ending = nodes_[next].ending;
        return ending && ending->result == result && ending->plies < plies;
      };
    };
    for (Node& node : nodes_) {
      if (node.ending) continue;
      if (std::ranges::any_of(node.next, ends_sooner_in(Result::loss))) node.ending = {Result::win, plies};
      if (std::ranges::all_of(node.next, ends_sooner_in(Result::win))) node.ending = {Result::loss, plies};
      any = any || node.ending;
    }
    return any;
  }

  Variant variant_;
  std::map<std::string, std::size_t> numbers_;
  std::vector<Node> nodes_;
};

class Tables : public testing::Test {
 protected:
  ~Tables() override { fs::remove_all(folder); }

  /// The files that were not there, or were damaged.
  std::vector<std::string> make(Variant variant, int pieces,
                                Progress::Deed deed = Progress::Deed::made) const {
    std::vector<std::string> files;
    const auto fault = build({variant, pieces, folder, 2}, [&](const Progress& progress) {
      if (progress.deed == deed) files.push_back(progress.file.stem());
    });
    EXPECT_EQ(fault, std::nullopt);
    return files;
  }

  Prober open(Variant variant) {
    return {variant, folder, [this](const std::string& sentence) { told.push_back(sentence); }};
  }

  void expect_plain_results(Variant variant, int pieces, const std::vector<Position>& starts) {
    make(variant, pieces);
    PlainSolver plain{variant};
    for (const Position& start : starts) plain.add(start);
    Prober prober = open(variant);
    for (const PlainSolver::Node& node : plain.solve())
      ASSERT_TRUE(prober.probe(node.position) == node.ending.value_or(Ending{}))
          << write_setup(variant, node.position);
  }

  fs::path folder = testing::TempDir() + "crownhead-tables-" + std::to_string(getpid());
  std::vector<std::string> told;
};

class LargerTables : public Tables {
 protected:
  void SetUp() override {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "This takes minutes without optimisation. The other presets run it.";
#endif
  }
};

TEST_F(Tables, HaveThePublishedCountsForOneEnglishKingEach) {
  make(Variant::english, 2);
  Prober prober = open(Variant::english);
  std::map<Result, int> counts;
  int longest = 0;
  for (int own = 1; own <= 32; ++own) {
    for (int theirs = 1; theirs <= 32; ++theirs) {
      if (own == theirs) continue;
      const auto fen = "B:WK" + std::to_string(theirs) + ":BK" + std::to_string(own);
      const Ending ending = prober.probe(*read_fen(Variant::english, fen)).value();
      ++counts[ending.result];
      longest = std::max(longest, ending.plies);
    }
  }
  EXPECT_EQ(counts, (std::map<Result, int>{{Result::win, 230}, {Result::draw, 654}, {Result::loss, 108}}));
  EXPECT_EQ(longest, 11);
}

TEST_F(LargerTables, AgreeWithAPlainSolverOnAManEachInEveryVariant) {
  for (const Variant variant : rules::all_variants) {
    const Position start = start_position(variant);
    // The squares at the two ends of the board lie behind all others.
    const rules::Wide squares = rules_of(variant).board.squares();
    expect_plain_results(
        variant, 2,
        {{.pieces = {rules::bit(rules::highest(squares)), rules::bit(rules::lowest(squares))},
          .turn = start.turn}});
  }
}

TEST_F(LargerTables, AgreeWithAPlainSolverOnThreePieces) {
  expect_plain_results(Variant::english, 3, {*read_fen(Variant::english, "W:W9,K30:BK4")});
  expect_plain_results(Variant::giveaway, 3, {*read_fen(Variant::giveaway, "W:WKa1:Ba3,Kh6")});
}

// Too many positions follow from these for the plain solver. But a table is right if each of its results
// follows from those of the position's moves, and that is tried for a sample.
TEST_F(LargerTables, FollowFromTheirMovesWhereKingsRestOrMenMoveInLines) {
  for (const Variant variant : {Variant::frisian, Variant::dameo}) {
    make(variant, 3);
    Prober prober = open(variant);
    Random random{3};
    for (const Material& material : materials_up_to(variant, 3)) {
      const Index index{variant, material};
      const Positions positions{index};
      for (int tries = 0; tries < 300; ++tries) {
        const std::uint64_t place = random.next() % index.size();
        const auto position = positions.at(place);
        if (!position) continue;
        ASSERT_EQ(index.place_of(*position), place);
        const auto merit = [](Ending ending) {
          return ending.result == Result::draw
                     ? 0
                     : (ending.result == Result::win ? 1 : -1) * (1000 - ending.plies);
        };
        int best = -1000;
        const Game game = *Game::from(variant, *position);
        for (const rules::Path& path : game.legal()) {
          Ending reply = prober.probe(after(rules_of(variant), *position, path.move)).value();
          ++reply.plies;
          best = std::max(best, -merit(reply));
        }
        ASSERT_EQ(merit(prober.probe(*position).value()), best) << write_setup(variant, *position);
      }
    }
  }
}

TEST_F(Tables, ABuildGoesOnWhereItWasBrokenOff) {
  int files = 0;
  const auto break_off = [&](const Progress&) {
    if (++files == 2) throw std::runtime_error("power cut");
  };
  EXPECT_THROW(static_cast<void>(build({Variant::english, 2, folder}, break_off)), std::runtime_error);
  EXPECT_EQ(needs_of({Variant::english, 2, folder}).tables, 2);
  EXPECT_THAT(make(Variant::english, 2), ElementsAre("english-M-K", "english-M-M"));
  EXPECT_EQ(needs_of({Variant::english, 2, folder}).disk_bytes, 0);
}

TEST_F(Tables, ADamagedFileIsNamedAndLeftOutUntilItIsMadeAgain) {
  make(Variant::english, 2);
  const Position kings = *read_fen(Variant::english, "B:WK14:BK1");
  const auto sound = open(Variant::english).probe(kings);
  const fs::path file = folder / "english-K-K.table";
  const auto size = static_cast<std::streamoff>(fs::file_size(file));
  const auto expect_left_out = [&] {
    told.clear();
    Prober prober = open(Variant::english);
    EXPECT_FALSE(prober.probe(kings));
    EXPECT_TRUE(prober.probe(*read_fen(Variant::english, "B:W30:B1")));
    EXPECT_THAT(told, ElementsAre(HasSubstr("english-K-K.table is damaged")));
    EXPECT_THAT(make(Variant::english, 2, Progress::Deed::remade), ElementsAre("english-K-K"));
    EXPECT_TRUE(open(Variant::english).probe(kings) == sound);
  };
  for (const std::streamoff at : {std::streamoff{3}, std::streamoff{31}, size / 2, size - 1}) {
    std::fstream bytes{file, std::ios::in | std::ios::out | std::ios::binary};
    const int byte = bytes.seekg(at).get();
    bytes.seekp(at).put(static_cast<char>(byte ^ 4)).flush();
    expect_left_out();
  }
  for (const std::streamoff kept : {size - 1, std::streamoff{0}}) {
    fs::resize_file(file, kept);
    expect_left_out();
  }
  fs::copy_file(folder / "english-K-M.table", file, fs::copy_options::overwrite_existing);
  expect_left_out();
}

TEST_F(LargerTables, LetAShallowSearchWinInTheFewestPliesAndOnlyAtTheHighestLevel) {
  make(Variant::english, 3);
  Searcher searcher;
  searcher.use_tables(folder, [](const std::string& damage) { FAIL() << damage; });
  Game game = game_from(Variant::english, "W:WK29,K30:BK1");
  const int plies = open(Variant::english).probe(game.position()).value().plies;
  ASSERT_GT(plies, 15);
  EXPECT_FALSE(is_decisive(searcher.search(game, {.depth = 2}, never_stop).lines.front().score));
  searcher.forget(1000);
  while (!game.outcome()) {
    const Findings findings = searcher.search(game, {.depth = 2, .uses_tables = true}, never_stop);
    EXPECT_EQ(std::abs(findings.lines.front().score), win_score - (plies - game.ply()));
    play(game, best_playable(game, findings));
  }
  EXPECT_EQ(game.outcome()->result, rules::Result::white);
  EXPECT_EQ(game.ply(), plies);

  const Game behind = game_from(Variant::english, "B:WK29,K30:BK1");
  EXPECT_TRUE(query_for(behind, {highest_level, 1}).uses_tables);
  EXPECT_FALSE(query_for(behind, {highest_level - 1, 1}).uses_tables);
}

TEST_F(LargerTables, AWinThatComesTooLateForALimitScoresAsADraw) {
  make(Variant::frisian, 3);
  Prober prober = open(Variant::frisian);
  const Index index{Variant::frisian, {.own_kings = 2, .their_kings = 1}};
  const Positions positions{index};
  std::map<bool, int> wins;
  for (std::uint64_t place = 0; place < index.size(); place += 7) {
    const auto position = positions.at(place);
    if (!position || prober.probe(*position)->result != Result::win) continue;
    Game game = *Game::from(Variant::frisian, *position);
    const int plies = prober.probe(*position)->plies;
    // Two kings have 14 plies against one. Here ten of them are gone.
    rules::DrawCounters counters = game.counters();
    for (int i = 0; i < 10; ++i)
      counters = counters.after(Variant::frisian, *position, {0, rules::lowest(position->kings), 0, false},
                                *position);
    EXPECT_EQ(prober.score(*position, counters, 0), plies <= 4 ? win_score - plies : 0);
    ++wins[plies <= 4];
  }
  EXPECT_EQ(wins.size(), 2);
}

}  // namespace
}  // namespace crownhead::engine::tables
