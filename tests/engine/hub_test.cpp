// The engine's end of Hub, over a real socket.
#include <thread>

#include <gmock/gmock.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/match/link.hpp"
#include "engine/protocols/hub_session.hpp"
#include "engine/protocols/hub_text.hpp"
#include "tests/engine/games.hpp"

namespace crownhead::engine::hub {
namespace {

using rules::Variant;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;
using testing::StartsWith;
using namespace std::chrono_literals;

const std::string start = "Wbbbbbbbbbbbbbbbbbbbbeeeeeeeeeewwwwwwwwwwwwwwwwwwww";

TEST(HubText, ReadsValuesQuotesAndFlags) {
  const Message message = read_message("  pos  pos=W moves=\"1-6 45-40\" empty=\"\" think a = b\r");
  EXPECT_EQ(message.command, "pos");
  EXPECT_EQ(message.arguments,
            (decltype(message.arguments){
                {"pos", "W"}, {"moves", "1-6 45-40"}, {"empty", ""}, {"think", ""}, {"a", "b"}}));
  EXPECT_EQ(read_message("x =1 a=\"left open")["a"], "left open");
}

TEST(HubText, PositionsAndMovesReadBackInEveryVariant) {
  EXPECT_EQ(write_position(Variant::international, start_position(Variant::international)), start);
  for (const Variant variant : rules::all_variants) {
    EXPECT_EQ(hub::find_variant(name_of(variant)), variant);
    for (const int plies : {25, 70}) {
      const rules::Game game = random_game(variant, plies, 4);
      EXPECT_TRUE(read_position(variant, write_position(variant, game.position()))->repeats(game.position()));
      for (const rules::Path& path : game.legal()) {
        EXPECT_EQ(find_move(game, write_move(variant, path.move)).value().move, path.move);
      }
    }
  }
}

TEST(HubText, ACaptureNamesItsVictimsInAnyOrder) {
  const rules::Game game = game_from(Variant::international, "W:W32:B28,19");
  EXPECT_EQ(write_move(game.variant(), game.legal().front().move), "32x14x19x28");
  for (const char* text : {"32x14x19x28", "32x14x28x19", "32x14"}) EXPECT_TRUE(find_move(game, text)) << text;
  for (const char* text : {"32x23x14", "32x14x28", "32x14x", "32", "", "32x99"})
    EXPECT_FALSE(find_move(game, text)) << text;
}

class SocketBuffer : public std::streambuf {
 public:
  explicit SocketBuffer(int socket) : socket_(socket) {}

 protected:
  int_type underflow() override {
    if (read(socket_, &letter_, 1) != 1) return traits_type::eof();
    setg(&letter_, &letter_, &letter_ + 1);
    return traits_type::to_int_type(letter_);
  }
  int_type overflow(int_type letter) override {
    const char byte = traits_type::to_char_type(letter);
    return xsputn(&byte, 1) == 1 ? letter : traits_type::eof();
  }
  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    return send(socket_, bytes, count, MSG_NOSIGNAL);
  }

 private:
  int socket_;
  char letter_ = 0;
};

class HubSession : public testing::Test {
 protected:
  HubSession() {
    std::array<int, 2> ends{};
    socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
    link.emplace(Descriptor{ends[0]});
    engine = std::thread{[socket = Descriptor{ends[1]}] {
      SocketBuffer buffer{socket.get()};
      std::istream in{&buffer};
      std::ostream out{&buffer};
      serve(in, out, "1.2");
    }};
    ask("set-param name=tt-size value=14\nping", "pong");
  }
  ~HubSession() override {
    link.reset();
    engine.join();
  }

  /// The answers up to the first that starts with `last`.
  std::vector<std::string> ask(const std::string& lines, std::string_view last) {
    const Deadline deadline = Deadline::clock::now() + 120s;
    link->send(lines + "\n", deadline);
    std::vector<std::string> answers;
    while (answers.empty() || !answers.back().starts_with(last))
      answers.push_back(*link->receive('\n', deadline));
    return answers;
  }

  std::optional<Link> link;
  std::thread engine;
};

TEST_F(HubSession, IntroducesItselfAndIgnoresWhatItDoesNotKnow) {
  EXPECT_THAT(
      ask("hub", "wait"),
      ElementsAre("id name=Crownhead version=1.2",
                  StartsWith("param name=variant value=normal type=enum values=\"normal english"),
                  "param name=level value=10 type=int min=1 max=10",
                  StartsWith("param name=tt-size value=14"), StartsWith("param name=numbering value=plain"),
                  "param name=threads value=1 type=int min=1 max=256",
                  "param name=tables value=\"\" type=string", "wait"));
  EXPECT_THAT(ask("\nsing loud\nset-param name=book value=false\nstop\nponder-hit\ninit now", "ready"),
              ElementsAre("ready"));
}

TEST_F(HubSession, ReportsEachDepthAndThenItsMove) {
  const auto answers =
      ask("pos pos=" + start + " moves=\"32-28 18-23 37-32\"\nlevel depth=6\ngo think", "done");
  EXPECT_THAT(
      answers,
      Contains(MatchesRegex(
          R"(info depth=6 score=[0-9.]+ nodes=[0-9]+ time=[0-9.]+ nps=[0-9.]+ pv="23-29 34x23x29 17-22.*")")));
  EXPECT_THAT(answers, Not(Contains(StartsWith("info depth=7"))));
  EXPECT_EQ(answers.back(), "done move=23-29 ponder=34x23x29");
}

TEST_F(HubSession, FindsTheSameShotOnSeveralThreads) {
  ask("set-param name=threads value=3\nping", "pong");
  EXPECT_EQ(ask("pos pos=" + start + " moves=\"32-28 18-23 37-32\"\nlevel depth=8\ngo think", "done").back(),
            "done move=23-29 ponder=34x23x29");
}

TEST_F(HubSession, KeepsToEachKindOfLimit) {
  for (const char* limit :
       {"nodes=500", "move-time=0.02", "time=0.5", "moves=9 time=0.2", "time=-0.01 inc=0.05"}) {
    EXPECT_THAT(ask("pos pos=" + start + "\nlevel " + limit + "\ngo think", "done").back(),
                StartsWith("done move=3"));
  }
}

TEST_F(HubSession, AnswersPingWhileItAnalysesAndMovesWhenStopped) {
  EXPECT_THAT(ask("level infinite\ngo analyze\nping", "pong"), Not(Contains(StartsWith("done"))));
  EXPECT_THAT(ask("stop", "done").back(), StartsWith("done move=3"));
}

TEST_F(HubSession, StartsItsClockAtThePonderHitAndAnswersOnce) {
  EXPECT_THAT(ask("level move-time=0.001\ngo ponder", "info depth=7"), Not(Contains(StartsWith("done"))));
  EXPECT_THAT(ask("ponder-hit", "done").back(), StartsWith("done move=3"));
  EXPECT_THAT(ask("stop\nping", "pong"), ElementsAre("pong"));
}

TEST_F(HubSession, PlaysTheVariantItIsSetToAndShowsAWinNearAHundred) {
  std::string position = "W" + std::string(50, 'e');
  position[33] = 'w';
  position[22] = 'b';
  const auto answers = ask("set-param name=variant value=losing\npos pos=" + position + "\ngo think", "done");
  EXPECT_THAT(answers, Contains(HasSubstr("score=99.98")));
  EXPECT_THAT(answers.back(), StartsWith("done move=33-28"));
}

TEST_F(HubSession, NumbersTheSmallBoardsAsPydraughtsDoesWhenAsked) {
  const auto answer = [&](const std::string& variant, const std::string& position) {
    return ask("set-param name=variant value=" + variant + "\npos pos=" + position +
                   "\nlevel depth=1\ngo think",
               "done")
        .back();
  };
  const std::string small = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";
  // c3-d4 f6-e5, and d4xf6 must follow.
  EXPECT_THAT(answer("russian", small + " moves=\"22-18 11-15\""), StartsWith("done move=18x11x15"));
  ask("set-param name=numbering value=pydraughts\nping", "pong");
  EXPECT_THAT(answer("russian", small + " moves=\"10-14 23-19\""), StartsWith("done move=14x23x19"));
  EXPECT_THAT(answer("russian", small + " moves=\"c3-d4 f6-e5\""), StartsWith("done move=14x23x19"));
  EXPECT_THAT(answer("english", small + " moves=\"11-15 22-18\""), StartsWith("done move=15x22x18"));
  EXPECT_THAT(answer("normal", start + " moves=\"32-28 19-23\""), StartsWith("done move=28x19x23"));
  EXPECT_THAT(ask("set-param name=numbering value=roman", "error").back(), HasSubstr("plain or pydraughts"));
}

TEST_F(HubSession, SaysWhatIsWrongAndNeverSearchesAnOldPosition) {
  EXPECT_THAT(ask("pos pos=Wbw", "error").back(), HasSubstr("50 squares"));
  EXPECT_THAT(ask("pos pos=W" + std::string(50, 'W'), "error").back(), HasSubstr("at most 30"));
  EXPECT_THAT(ask("set-param name=variant value=chess", "error").back(), HasSubstr("chess"));
  EXPECT_THAT(ask("set-param name=level value=11", "error").back(), HasSubstr("from 1 to 10"));
  EXPECT_THAT(ask("set-param name=tables value=no/such", "error").back(), HasSubstr("no folder no/such"));
  EXPECT_THAT(ask("level depth=nan", "error").back(), HasSubstr("depth must be a number"));
  EXPECT_THAT(
      ask("pos pos=" + start + " moves=\"32-28 1-50\"\ngo think", "done"),
      ElementsAre(MatchesRegex("error message=\"[^\"]*1-50[^\"]*\""), HasSubstr("no position"), "done"));
}

TEST_F(HubSession, LeavesInTheMiddleOfASearch) {
  ask("level infinite\ngo analyze\nquit", "done");
  EXPECT_EQ(link->receive('\n', Deadline::clock::now() + 120s).error().what, "closed the connection");
}

}  // namespace
}  // namespace crownhead::engine::hub
