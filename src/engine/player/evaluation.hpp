// What an empty cell is worth, from the four shapes that a mark there would make.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/player/shapes.hpp"

namespace tictactoe::engine {

/// One Shape for each direction, four bits each.
using Star = std::uint16_t;

constexpr Shape shape_in(Star star, int direction) {
  return static_cast<Shape>(star >> 4 * direction & 15);
}

/// The strongest thing that a move makes. Each has a bit, so that several can be sought at once.
enum Threat : std::uint8_t {
  no_threat = 0,
  three = 1,
  double_three = 2,
  four = 4,
  four_three = 8,
  fork = 16,  // Two cells would win.
  five = 32,
};

constexpr int threat_kinds = 6;
constexpr unsigned any_four = four | four_three | fork;

/// A star's worth is the sum of a weight for each of its six pairs of shapes.
struct Weights {
  static constexpr int pairs = 15 * 16 / 2;
  /// Each comes twice: for the side to move, then for its opponent.
  std::array<std::array<int, pairs>, 2> value;
  std::array<std::array<int, pairs>, 2> urgency;
  /// For having any cell of each kind of threat.
  std::array<std::array<int, threat_kinds>, 2> threat;
  int tempo;

  static std::array<int, 6> pairs_in(Star star);
};

/// Weights spread out into a table over all stars.
class Evaluation {
 public:
  /// Values are in 16ths of a point. A lead of `even_odds` points is odds of e to 1.
  static constexpr int value_scale = 16;
  static constexpr double even_odds = 200;
  /// A move that is more urgent by this much is e times as likely to be best.
  static constexpr double urgency_scale = 64;

  struct Worth {
    std::array<std::int16_t, 2> value;
    std::array<std::int16_t, 2> urgency;
  };

  /// With the weights that bench/fit.cpp found.
  static const Evaluation& fitted();

  [[nodiscard]] const Weights& weights() const { return weights_; }
  [[nodiscard]] const Worth& worth(Star star) const { return worths_[star]; }
  [[nodiscard]] Threat threat(Star star) const { return threats_[star]; }

 private:
  explicit Evaluation(const Weights& weights);

  Weights weights_;
  std::vector<Worth> worths_;
  std::vector<Threat> threats_;
};

}  // namespace tictactoe::engine
