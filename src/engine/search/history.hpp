// What a search learns about each cell as it goes, for use in other positions.
#pragma once

#include <algorithm>
#include <array>

#include "engine/field/field.hpp"
#include "engine/search/parameters.hpp"

namespace tictactoe::engine {

/// For each side and cell, a running score between -`max_history` and `max_history`.
class History {
 public:
  /// The score, scaled to lie between -`most` and `most`.
  [[nodiscard]] int of(Mark mark, Spot spot, int most) const {
    return entries_[static_cast<std::size_t>(mark)][spot] * most / tuned::max_history;
  }

  /// The old score shrinks in proportion to `amount`, so that the sum never leaves its range.
  void add(Mark mark, Spot spot, int amount) {
    amount = std::clamp(amount, -tuned::max_history_change, tuned::max_history_change);
    int& entry = entries_[static_cast<std::size_t>(mark)][spot];
    entry += amount - entry * std::abs(amount) / tuned::max_history;
  }

 private:
  std::array<std::array<int, spot_count>, 2> entries_{};
};

/// Correction history: where the network misjudged a position, it is likely to misjudge others that
/// the same moves have led to. So there is a score for each of the last two moves.
class Corrections {
 public:
  /// In points, for the side to move.
  [[nodiscard]] int of(const Field& field, const Margins& margins) const {
    return last_.of(field.to_move(), played(field, 1), margins.correction) +
           last_but_one_.of(field.to_move(), played(field, 2), margins.earlier_correction);
  }

  void add(const Field& field, int amount) {
    last_.add(field.to_move(), played(field, 1), amount);
    last_but_one_.add(field.to_move(), played(field, 2), amount);
  }

 private:
  static Spot played(const Field& field, std::size_t ago) {
    return field.plies() >= ago ? field.move(field.plies() - ago) : no_spot;
  }

  History last_;
  History last_but_one_;
};

}  // namespace tictactoe::engine
