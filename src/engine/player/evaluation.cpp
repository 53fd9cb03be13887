#include "engine/player/evaluation.hpp"

#include <algorithm>

#include "engine/player/weights.hpp"

namespace tictactoe::engine {
namespace {

constexpr std::size_t star_count = 1 << 16;

Threat threat_of(Star star) {
  int fours = 0;
  int threes = 0;
  for (int direction = 0; direction < 4; ++direction) {
    const Shape shape = shape_in(star, direction);
    if (shape == Shape::five) return five;
    fours += shape == Shape::open_four ? 2 : shape == Shape::closed_four ? 1 : 0;
    threes += shape == Shape::open_three || shape == Shape::wide_three ? 1 : 0;
  }
  if (fours > 0) return fours > 1 ? fork : threes > 0 ? four_three : four;
  return threes > 1 ? double_three : threes > 0 ? three : no_threat;
}

std::int16_t sum(const std::array<int, Weights::pairs>& weights, const std::array<int, 6>& pairs) {
  int total = 0;
  for (const int pair : pairs) total += weights[pair];
  return static_cast<std::int16_t>(std::clamp(total, -32000, 32000));
}

}  // namespace

std::array<int, 6> Weights::pairs_in(Star star) {
  const auto pair = [star](int first, int second) {
    const int a = std::max(static_cast<int>(shape_in(star, first)) - 1, 0);
    const int b = std::max(static_cast<int>(shape_in(star, second)) - 1, 0);
    return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
  };
  return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

Evaluation::Evaluation(const Weights& weights)
    : weights_(weights), worths_(star_count), threats_(star_count) {
  // Star 0 stands for a taken cell, which is worth nothing.
  for (std::size_t star = 1; star < star_count; ++star) {
    const auto pairs = Weights::pairs_in(static_cast<Star>(star));
    worths_[star] = {{sum(weights.value[0], pairs), sum(weights.value[1], pairs)},
                     {sum(weights.urgency[0], pairs), sum(weights.urgency[1], pairs)}};
    threats_[star] = threat_of(static_cast<Star>(star));
  }
}

const Evaluation& Evaluation::fitted() {
  static const Evaluation evaluation(fitted_weights);
  return evaluation;
}

}  // namespace tictactoe::engine
