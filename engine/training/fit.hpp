// Logistic regression of an evaluation's weights on lessons.
#pragma once

#include <cstdint>
#include <span>

#include "engine/eval/weights.hpp"
#include "engine/training/self_play.hpp"

namespace crownhead::engine {

/// Starts from material alone.
Weights fit(rules::Variant variant, std::span<const Lesson> lessons, std::uint64_t seed);

/// The root of the mean squared difference between the lessons' points and those that `weights` expect.
double error_of(const Weights& weights, std::span<const Lesson> lessons);

}  // namespace crownhead::engine
