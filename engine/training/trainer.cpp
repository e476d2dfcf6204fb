#include "engine/training/trainer.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/in_parallel.hpp"
#include "engine/random.hpp"
#include "engine/replace_file.hpp"
#include "engine/training/fit.hpp"
#include "engine/training/round_file.hpp"

namespace crownhead::engine {
namespace {

/// A round adds a share of the games so far, so that all the fits together cost a few times the last one.
int games_in_round(int played) { return std::clamp(played / 3, 100, 40'000); }

/// The games before these were played too badly to learn from, or would take too much memory.
int games_to_learn_from(int played) { return std::min(played * 3 / 4, 400'000); }

/// While the scores are still poor, the result of the game counts for more.
double lambda_after(int played) { return played < 5'000 ? 0.96 : played < 20'000 ? 0.92 : 0.8; }

class Trainer {
 public:
  explicit Trainer(const Training& training)
      : training_(training), weights_(material_weights(training.variant)) {}

  rules::Checked<Weights, std::string> run(const std::function<void(const TrainingProgress&)>& report) {
    while (std::filesystem::exists(round_file())) {
      const auto games = read_round(round_file());
      if (!games || !add_round(*games))
        return round_file().string() + " is damaged. Remove it to play that round again.";
    }
    if (played() > 0 && !refit()) return cannot_write(weights_file(training_));
    while (played() < training_.games) {
      const auto games = play(std::min(games_in_round(played()), training_.games - played()));
      if (!write_round(round_file(), games)) return cannot_write(round_file());
      if (!add_round(games)) throw std::logic_error("Self-play made a move that is not legal.");
      const auto fresh = std::ranges::find(lessons_, rounds() - 1, &Lesson::round);
      const double error = error_of(weights_, {fresh, lessons_.end()});
      if (!refit()) return cannot_write(weights_file(training_));
      report({rounds(), played(), lessons_.size(), error});
    }
    return weights_;
  }

 private:
  static std::string cannot_write(const std::filesystem::path& file) {
    return "Cannot write " + file.string() + ".";
  }

  int rounds() const { return static_cast<int>(played_after_.size()); }
  int played() const { return played_after_.empty() ? 0 : played_after_.back(); }

  std::filesystem::path round_file() const {
    return training_.folder / fmt::format("{}-{}.games", rules_of(training_.variant).id, rounds() + 1);
  }

  std::vector<PlayedGame> play(int count) const {
    std::vector<PlayedGame> games(count);
    in_parallel(games.size(), training_.threads, [&](std::size_t i) {
      Searcher searcher;
      games[i] =
          play_itself(searcher, weights_, training_.nodes, Random{training_.seed, played() + i}.next());
    });
    return games;
  }

  bool add_round(const std::vector<PlayedGame>& games) {
    const int total = played() + static_cast<int>(games.size());
    std::erase_if(lessons_, [&](const Lesson& lesson) {
      return played_after_[lesson.round] <= total - games_to_learn_from(total);
    });
    for (const PlayedGame& game : games) {
      if (!add_lessons(training_.variant, game, lambda_after(played()), rounds(), lessons_)) return false;
    }
    played_after_.push_back(total);
    return true;
  }

  bool refit() {
    weights_ = fit(training_.variant, lessons_, training_.seed);
    return replace_file(weights_file(training_), write_weights(weights_));
  }

  const Training& training_;
  Weights weights_;
  std::vector<Lesson> lessons_;
  std::vector<int> played_after_;
};

}  // namespace

std::filesystem::path weights_file(const Training& training) {
  return training.folder / (std::string{rules_of(training.variant).id} + ".weights");
}

rules::Checked<Weights, std::string> train(const Training& training,
                                           const std::function<void(const TrainingProgress&)>& report) {
  std::error_code error;
  std::filesystem::create_directories(training.folder, error);
  if (error) return "Cannot make the folder " + training.folder.string() + ": " + error.message() + ".";
  return Trainer{training}.run(report);
}

}  // namespace crownhead::engine
