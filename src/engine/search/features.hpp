// What the network sees of an empty cell. Along each of its four lines it sees the shapes that the
// two marks would make there, and the six cells around it. Off those lines it counts the marks that
// are a knight's move away.
#pragma once

#include <array>
#include <cstdint>

#include "engine/field/field.hpp"

namespace tictactoe::engine {

/// A feature has one number as X sees it, and another as O does. So both sides learn from one set
/// of weights, and a change of turn changes nothing that has been added up.
using Feature = std::array<std::uint16_t, 2>;
using Features = std::array<Feature, 9>;

/// A window is two sides of 40 kinds each, in either order. Diagonals have their own.
constexpr int window_kinds = 40 * 41 / 2;
constexpr int feature_count = 16 * 16 + 9 * 9 + 2 * window_kinds;

class FeatureReader {
 public:
  static const FeatureReader& get();

  [[nodiscard]] Features read(const Field& field, Spot spot) const {
    const unsigned for_x = field.star(spot, Mark::x);
    const unsigned for_o = field.star(spot, Mark::o);
    const unsigned even = (for_x & 0x0f0f) | (for_o & 0x0f0f) << 4;
    const unsigned odd = (for_x >> 4 & 0x0f0f) | (for_o & 0xf0f0);
    return {shapes_[even & 255],
            shapes_[odd & 255],
            shapes_[even >> 8],
            shapes_[odd >> 8],
            straights_[field.window(spot, 0)],
            straights_[field.window(spot, 1)],
            diagonals_[field.window(spot, 2)],
            diagonals_[field.window(spot, 3)],
            leaps_[field.leaps(spot)]};
  }

 private:
  FeatureReader();

  std::array<Feature, 256> shapes_{};
  std::array<Feature, 256> leaps_{};
  std::array<Feature, 4096> straights_{};
  std::array<Feature, 4096> diagonals_{};
};

}  // namespace tictactoe::engine
