#include "engine/training/fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/eval/evaluation.hpp"
#include "engine/random.hpp"
#include "engine/training/parents.hpp"

namespace crownhead::engine {
namespace {

constexpr int passes = 2;

/// How fast a kind of weight learns, and how hard one pass pulls it towards 0.
struct Habit {
  double rate;
  double pull;
};
constexpr Habit for_lanes{0.1, 20};
constexpr Habit for_parents{0.1, 10};
constexpr Habit for_kings{0.3, 0.3};

constexpr float weight_per_logit = weight_per_score * score_per_logit;

template <class Bits>
rules::BasicPosition<Bits> position_of(const Lesson& lesson) {
  return rules::Position{lesson.pieces, lesson.kings, lesson.turn}.as<Bits>();
}

/// The features of one lesson.
struct Picks {
  std::array<int, lane_count + 3 * 2 * rules::most_pieces_a_side> cells;
  int count;
  /// 0 without kings.
  int ending;
  float early;
  float men_lead;
  float kings_lead;
};

template <rules::Variant V>
void pick(const Lesson& lesson, Picks& picks) {
  static constexpr auto starts = lane_starts(V);
  const auto position = position_of<typename rules::Generator<V>::Bits>(lesson);
  const Lanes lanes = lane_steps(V).lanes_of(position, position.turn);
  for (int i = 0; i < lane_count; ++i) picks.cells[i] = starts[i] + lanes[i];
  picks.count = lane_count;
  const Material material{lanes};
  Evaluator<V>::each_king_cell(position, material, [&](int cell) { picks.cells[picks.count++] = cell; });
  picks.ending = position.kings != 0 ? material.ending_cell() : 0;
  picks.early = static_cast<float>(material.pieces()) / (2 * rules_of(V).pieces_a_side());
  picks.men_lead = static_cast<float>(material.own_men - material.their_men);
  picks.kings_lead = static_cast<float>(material.own_kings - material.their_kings);
}

/// A pair of weights in logits.
struct alignas(16) Parameter {
  float early = 0;
  float late = 0;
  /// How far one lesson moves the weights, and how much of them it takes away.
  float rate = 0;
  float decay = 0;
};

/// The evaluation in floating point, with stochastic gradient descent on its cross-entropy.
class Model {
 public:
  explicit Model(rules::Variant variant)
      : variant_(variant), pick_(rules::with_variant(variant, []<rules::Variant V>() { return &pick<V>; })) {
    const Parents parents = parents_of(variant);
    const Weights material = material_weights(variant);
    parents_.resize(parents.count);
    cells_.resize(material.cells.size());
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      const float weight = static_cast<float>(material.cells[i].late()) / weight_per_logit;
      cells_[i] = {{weight, weight}, parents.of_cell[i]};
    }
  }

  /// A weight that is seen often takes small steps. Decay is shared out over a weight's lessons, so that
  /// each weight is pulled towards 0 equally in one pass.
  void set_rates(std::span<const Lesson> lessons) {
    std::vector<std::size_t> seen(cells_.size());
    Picks picks;
    for (const Lesson& lesson : lessons) {
      pick_(lesson, picks);
      for (int i = 0; i < picks.count; ++i) ++seen[picks.cells[i]];
      ++seen[picks.ending];
    }
    seen[cell::man] = seen[cell::king] = lessons.size();
    const auto set = [](Parameter& parameter, std::size_t count, Habit habit) {
      const auto times = static_cast<double>(count);
      parameter.rate = static_cast<float>(habit.rate / std::cbrt(1 + times / 100));
      parameter.decay = static_cast<float>(parameter.rate * habit.pull / std::max(times, 1.0));
    };
    std::vector<std::size_t> parent_seen(parents_.size());
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      set(cells_[i].own, seen[i], i >= cell::first_lane ? for_lanes : for_kings);
      for (const Parents::Link link : cells_[i].links) parent_seen[std::abs(link)] += seen[i];
    }
    for (std::size_t i = 1; i < parents_.size(); ++i) set(parents_[i], parent_seen[i], for_parents);
  }

  /// The steps shrink evenly from `first_pace` to `last_pace`.
  void learn(std::span<const Lesson> lessons, std::span<const std::uint32_t> order, float first_pace,
             float last_pace) {
    std::array<Picks, 2> picks;
    for (std::size_t i = 0; i <= lessons.size(); ++i) {
      if (i < lessons.size()) {
        Picks& coming = picks[i % 2];
        __builtin_prefetch(&lessons[order[std::min(i + 4, order.size() - 1)]]);
        pick_(lessons[order[i]], coming);
        for (int lane = first_pattern; lane < lane_count; ++lane)
          __builtin_prefetch(&cells_[coming.cells[lane]]);
      }
      const float done = static_cast<float>(i) / static_cast<float>(lessons.size());
      if (i > 0)
        learn(picks[(i - 1) % 2], lessons[order[i - 1]].points, std::lerp(first_pace, last_pace, done));
    }
  }

  Weights weights() const {
    Weights weights{variant_, {}};
    const auto whole = [](float weight) {
      return static_cast<int>(std::lround(std::clamp(weight, -3e4F, 3e4F)));
    };
    for (const Entry& entry : cells_) {
      const Pair sum = sum_of(entry);
      const bool ending = weights.cells.size() >= cell::ending && weights.cells.size() < cell::first_lane;
      weights.cells.push_back(Cell::of(whole(sum[0] * (ending ? factor_unit : weight_per_logit)),
                                       whole(sum[1] * weight_per_logit)));
    }
    return weights;
  }

 private:
  using Pair = std::array<float, 2>;
  struct Entry {
    Parameter own;
    Parents::Links links;
  };

  static float sign_of(Parents::Link link) { return std::copysign(1.0F, static_cast<float>(link)); }

  Pair sum_of(const Entry& entry) const {
    Pair sum{entry.own.early, entry.own.late};
    for (const Parents::Link link : entry.links) {
      const Parameter& parent = parents_[std::abs(link)];
      sum = {sum[0] + sign_of(link) * parent.early, sum[1] + sign_of(link) * parent.late};
    }
    return sum;
  }

  void learn(const Picks& picks, float points, float pace) {
    Parameter& man = cells_[cell::man].own;
    Parameter& king = cells_[cell::king].own;
    Pair sum{man.early * picks.men_lead + king.early * picks.kings_lead,
             man.late * picks.men_lead + king.late * picks.kings_lead};
    for (int i = 0; i < picks.count; ++i) {
      const Pair part = sum_of(cells_[picks.cells[i]]);
      sum = {sum[0] + part[0], sum[1] + part[1]};
    }
    const float blend = sum[0] * picks.early + sum[1] * (1 - picks.early);
    Parameter no_ending;
    Parameter& ending = picks.ending != 0 ? cells_[picks.ending].own : no_ending;
    const float factor = 1 + ending.early;
    const float step = pace * (points - 1 / (1 + std::exp(-blend * factor - ending.late)));

    const auto move = [pace](Parameter& parameter, float early, float late) {
      const float kept = 1 - pace * parameter.decay;
      parameter.early = parameter.early * kept + parameter.rate * early;
      parameter.late = parameter.late * kept + parameter.rate * late;
    };
    const float early = step * factor * picks.early;
    const float late = step * factor - early;
    move(man, early * picks.men_lead, late * picks.men_lead);
    move(king, early * picks.kings_lead, late * picks.kings_lead);
    move(ending, step * std::clamp(blend, -4.0F, 4.0F) / 2, step);
    ending.early = std::max(ending.early, -0.97F);
    for (int i = 0; i < picks.count; ++i) {
      Entry& entry = cells_[picks.cells[i]];
      move(entry.own, early, late);
      for (const Parents::Link link : entry.links) {
        if (link != 0) move(parents_[std::abs(link)], sign_of(link) * early, sign_of(link) * late);
      }
    }
  }

  rules::Variant variant_;
  void (*pick_)(const Lesson&, Picks&);
  std::vector<Entry> cells_;
  std::vector<Parameter> parents_;
};

}  // namespace

Weights fit(rules::Variant variant, std::span<const Lesson> lessons, std::uint64_t seed) {
  Random random{seed};
  std::vector<std::uint32_t> order(lessons.size());
  std::iota(order.begin(), order.end(), 0);
  Model model{variant};
  model.set_rates(lessons);
  for (int left = passes; left > 0; --left) {
    for (std::size_t i = order.size(); i > 1; --i) std::swap(order[i - 1], order[random.below(i)]);
    model.learn(lessons, order, static_cast<float>(left) / passes, static_cast<float>(left - 1) / passes);
  }
  return model.weights();
}

double error_of(const Weights& weights, std::span<const Lesson> lessons) {
  return rules::with_variant(weights.variant, [&]<rules::Variant V>() {
    const Evaluator<V> evaluator{weights};
    double sum = 0;
    for (const Lesson& lesson : lessons) {
      const auto position = position_of<typename rules::Generator<V>::Bits>(lesson);
      const double miss =
          lesson.points - expected_points(evaluator.evaluate(position, evaluator.views_of(position)));
      sum += miss * miss;
    }
    return std::sqrt(sum / static_cast<double>(std::max<std::size_t>(lessons.size(), 1)));
  });
}

}  // namespace crownhead::engine
