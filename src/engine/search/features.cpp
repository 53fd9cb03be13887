#include "engine/search/features.hpp"

#include <algorithm>

namespace tictactoe::engine {
namespace {

/// Numbers three cells of a strip, given from the nearest outwards, as `view` sees them: 27 ways
/// without a wall, 9 with a wall in the third, 3 in the second, and 1 in the first.
int side_kind(std::array<unsigned, 3> cells, unsigned view) {
  int kind = 0;
  for (const unsigned cell : cells) {
    if (cell == 0) break;
    kind = 3 * kind + (cell == 3 ? 1 : cell == 1 + view ? 2 : 3);
  }
  return kind;
}

}  // namespace

const FeatureReader& FeatureReader::get() {
  static const FeatureReader reader;
  return reader;
}

FeatureReader::FeatureReader() {
  constexpr int first_leap = 16 * 16;
  constexpr int first_window = first_leap + 9 * 9;
  for (const unsigned view : {0U, 1U}) {
    for (unsigned both = 0; both < shapes_.size(); ++both) {
      const unsigned own = both >> 4 * view & 15;
      const unsigned opposed = both >> 4 * (1 - view) & 15;
      shapes_[both][view] = static_cast<std::uint16_t>(16 * own + opposed);
      leaps_[both][view] = static_cast<std::uint16_t>(first_leap + 9 * own + opposed);
    }
    for (unsigned low = 0; low < 64; ++low) {
      const int before = side_kind({low >> 4, low >> 2 & 3, low & 3}, view);
      for (unsigned high = 0; high < 64; ++high) {
        const int after = side_kind({high & 3, high >> 2 & 3, high >> 4}, view);
        const auto [less, more] = std::minmax(before, after);
        const int number = first_window + more * (more + 1) / 2 + less;
        straights_[high << 6 | low][view] = static_cast<std::uint16_t>(number);
        diagonals_[high << 6 | low][view] = static_cast<std::uint16_t>(number + window_kinds);
      }
    }
  }
}

}  // namespace tictactoe::engine
