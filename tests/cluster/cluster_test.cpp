// The parts of a cluster that need no NATS. The rest is tested whole, in tests/e2e/cluster.
#include <random>

#include <gmock/gmock.h>

#include "protocol/topics.hpp"
#include "server/cluster/link.hpp"
#include "server/cluster/question_codec.hpp"
#include "server/cluster/subjects.hpp"
#include "server/features/analysis/documents.hpp"

namespace crownhead::server {
namespace {

using testing::ElementsAre;

class TaskList final : public Loop {
 public:
  void post(std::function<void()> task) override { tasks_.push_back(std::move(task)); }
  Millis now() const override { return {}; }
  std::unique_ptr<Timer> after(Millis /*delay*/, std::function<void()> /*task*/) override { return nullptr; }

  void run() {
    for (const auto& task : std::exchange(tasks_, {})) task();
  }

 private:
  std::vector<std::function<void()>> tasks_;
};

struct End {
  explicit End(Loop& loop)
      : link(loop, {"g", 1, [this](std::string message) { sent.push_back(std::move(message)); },
                    [this](Frame /*kind*/, Decoder& in) { heard.push_back(in.take<std::string>()); }}) {}

  bool receive(std::string_view message) {
    Decoder in{message};
    const auto header = in.take<LinkHeader>();
    return link.receive(header.position, in.rest());
  }

  std::vector<std::string> sent;
  std::vector<std::string> heard;
  Link link;
};

class Links : public testing::Test {
 public:
  /// Carries what is waiting one way, and gives its size.
  std::size_t carry(End& from, End& to) {
    loop.run();
    std::size_t bytes = 0;
    for (const std::string& message : std::exchange(from.sent, {})) {
      EXPECT_LE(message.size(), Link::message_bytes + 32);
      EXPECT_TRUE(to.receive(message));
      bytes += message.size();
    }
    return bytes;
  }

  TaskList loop;
  End near{loop};
  End far{loop};
};

TEST_F(Links, TheFramesOfOneTurnLeaveAsOneMessage) {
  near.link.send(Frame::event, std::string{"a"});
  near.link.send(Frame::event, std::string{"b"});
  loop.run();
  EXPECT_EQ(near.sent.size(), 1);
  carry(near, far);
  EXPECT_THAT(far.heard, ElementsAre("a", "b"));
}

TEST_F(Links, FramesOfAnySizeArriveWholeAndInOrder) {
  std::mt19937 random{1};
  std::vector<std::string> frames;
  for (int i = 0; i < 60; ++i) {
    near.link.send(Frame::event,
                   frames.emplace_back(random() % (2U << (random() % 19)), static_cast<char>(i)));
    if (random() % 3 == 0) carry(near, far);
  }
  carry(near, far);
  EXPECT_TRUE(far.heard == frames);
}

TEST_F(Links, ALostOrRepeatedMessageBreaksTheLink) {
  for (int i = 0; i < 3; ++i) {
    near.link.send(Frame::event, std::string{"a"});
    near.link.flush();
  }
  End other{loop};
  EXPECT_TRUE(far.receive(near.sent[0]) && other.receive(near.sent[0]));
  EXPECT_FALSE(far.receive(near.sent[2]));
  EXPECT_FALSE(other.receive(near.sent[0]));
  EXPECT_THAT(far.heard, ElementsAre("a"));
}

TEST_F(Links, ABulkFrameWaitsForReceiptsAndOthersOvertakeIt) {
  const std::string upload(std::size_t{8} << 20, 'x');
  ASSERT_TRUE(near.link.send_bulk(Frame::http_request, upload));
  near.link.send(Frame::event, std::string{"a move"});
  EXPECT_LT(carry(near, far), 600'000);
  EXPECT_THAT(far.heard, ElementsAre("a move"));
  EXPECT_EQ(carry(near, far), 0);
  while (carry(far, near) > 0) EXPECT_LT(carry(near, far), 600'000);
  EXPECT_TRUE(far.heard.back() == upload);
}

TEST(Codec, EveryCutOfAQuestionIsMalformed) {
  rules::Game game{rules::Variant::international};
  ASSERT_FALSE(game.play("32-28"));
  const std::string bytes = encode_question({"alice", Pace::slow, game, Question::Assess{3, 1000}}, 1000);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    Decoder in{std::string_view{bytes}.substr(0, size)};
    EXPECT_THROW(decode_question(in), Malformed) << size;
  }
}

TEST(Codec, ADamagedLengthOrChoiceIsMalformed) {
  const std::string filler(Decoder::most_items + 1, '\0');
  for (const std::uint64_t length : {UINT64_MAX, std::uint64_t{1} << 40, filler.size() + 1}) {
    const std::string bytes = encode(length) + filler;
    EXPECT_THROW(Decoder{bytes}.take<std::string>(), Malformed) << length;
    EXPECT_THROW(Decoder{bytes}.take<std::vector<std::string>>(), Malformed) << length;
  }
  const std::string long_list = encode(filler.size()) + filler;
  EXPECT_THROW(Decoder{long_list}.take<std::vector<std::string>>(), Malformed);
  for (const int choice : {-1, 4}) {
    const std::string bytes = encode(choice) + filler;
    Decoder in{bytes};
    EXPECT_THROW(decode_finding(in), Malformed) << choice;
  }
}

TEST(Codec, WhatTellsTheVersionHasTheBytesOfTheFirstRelease) {
  EXPECT_EQ(encode(LinkHeader{"g1", 300, 0}, Frame::version, std::uint64_t{1}),
            std::string("\2g1\xac\2\0\0\1", 8));
}

TEST(Codec, AWorkerFindsWhatTheCoreWouldHaveInEveryVariant) {
  std::mt19937 random{2};
  engine::Player player;
  const std::atomic<bool> stop = false;
  for (const rules::Variant variant : rules::all_variants) {
    rules::Game game{variant};
    for (int ply = 0; ply < 14; ++ply) ASSERT_FALSE(game.play(game.legal()[random() % game.legal().size()]));
    const auto far_away = [&](const decltype(Question::about)& about) {
      const std::string asked =
          encode_question({"alice", Pace::quick, game, about}, rules::default_work_limit);
      Decoder question{asked};
      const std::string found = encode_finding(think(decode_question(question), {}, player, stop));
      Decoder finding{found};
      return decode_finding(finding);
    };

    const engine::Task task{3, 7, engine::TimeLeft{Millis{600'000}, Millis{2000}}};
    const auto path = get<rules::Path>(far_away(Question::Move{task}));
    EXPECT_TRUE(path.route == player.choose(game, task, stop).route);
    EXPECT_TRUE(game.find(path.route)->move == path.move);

    engine::Review here;
    engine::Review there;
    engine::Analyst{}.review(game, here, stop, {}, 300);
    while (there.verdicts.size() < here.verdicts.size())
      there = get<engine::Review>(far_away(Question::ReviewSlice{there, 300}));
    EXPECT_EQ(review_document(game, there), review_document(game, here));
  }
}

TEST(Subjects, TakeNoTextThatCouldChangeTheirMeaning) {
  const Subjects subjects{"club"};
  EXPECT_EQ(subjects.topic("game.Qh3-c_s"), "club.game.Qh3-c_s");
  EXPECT_EQ(subjects.topic("lobby"), "club.lobby");
  for (const std::string id : {"", "a.b", "*", ">", "a b", "a\r\nPUB x 0", "a\tb", "é"}) {
    EXPECT_EQ(subjects.topic("game." + id), std::nullopt) << id;
    EXPECT_EQ(subjects.gateway(id), std::nullopt) << id;
  }
  EXPECT_EQ(subjects.topic("game." + std::string(65, 'a')), std::nullopt);
}

TEST(Topics, AreFollowedAndLeftByRequestsOfTheirKind) {
  EXPECT_EQ(protocol::follow_request("game.g", "1"), R"({"type":"watch","game":"g","id":1})");
  EXPECT_EQ(protocol::follow_request("lobby", "1"), R"({"type":"lobby","id":1})");
  EXPECT_EQ(protocol::follow_request("study.s", "1"), R"({"type":"study","study":"s","id":1})");
  const auto wish = [](std::string_view text) {
    protocol::Envelope request = protocol::read_envelope(text, {});
    const auto found = topic_wish(request);
    return found ? found->topic + (found->on ? " on" : " off") : "none";
  };
  EXPECT_EQ(wish(R"({"type":"leave","game":"g"})"), "game.g off");
  EXPECT_EQ(wish(R"({"type":"lobby"})"), "lobby on");
  EXPECT_EQ(wish(R"({"type":"notices","on":false})"), "notices off");
  EXPECT_EQ(wish(R"({"type":"study","study":"s","on":false})"), "study.s off");
  EXPECT_EQ(wish(R"({"type":"anything","on":true})"), "none");
}

}  // namespace
}  // namespace crownhead::server
