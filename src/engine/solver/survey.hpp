#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace tictactoe::engine {

/// What one pass over some lines, each given as its gaps, tells about their cells.
template <class Cells>
struct Survey {
  /// A line with n gaps weighs 2^-n of this. Very long lines are rounded up, which is safe.
  static constexpr std::int64_t whole = std::int64_t{1} << 30;
  static std::int64_t weight_of(int gaps) { return whole >> std::min(gaps, 30); }

  Cells live;
  /// Cells that win at once, that make a threat, and that make two.
  Cells wins;
  Cells threats;
  Cells forks;
  std::int64_t potential = 0;
  /// For live cells: the weight of the lines through each, and the cells that all of them share.
  std::array<std::int64_t, Cells::capacity> weight;
  std::array<Cells, Cells::capacity> companions;

  /// `cells` must include all those of the lines to come.
  void reset(const Cells& cells) {
    live = wins = threats = forks = {};
    potential = 0;
    for (const int cell : cells) {
      weight[cell] = 0;
      companions[cell] = Cells::all();
    }
  }

  /// No line of two gaps may be added twice, or it would pass for a fork.
  void add(const Cells& gaps) {
    const int size = gaps.size();
    const auto line_weight = weight_of(size);
    live |= gaps;
    potential += line_weight;
    if (size == 1) wins |= gaps;
    if (size == 2) {
      forks |= threats & gaps;
      threats |= gaps;
    }
    for (const int cell : gaps) {
      weight[cell] += line_weight;
      companions[cell] &= gaps;
    }
  }

  /// The live cells worth playing while an extra mark cannot hurt. A cell is dominated by one that
  /// lies on all of its lines; of cells that lie on the very same lines, the first is kept.
  [[nodiscard]] Cells undominated() const {
    Cells kept = live;
    for (const int cell : live) {
      for (const int rival : companions[cell] - Cells::of(cell)) {
        if (rival < cell || !companions[rival].has(cell)) kept -= Cells::of(cell);
      }
    }
    return kept;
  }

  /// `cells` must be live, and not empty.
  [[nodiscard]] int heaviest(const Cells& cells) const {
    int best = cells.first();
    for (const int cell : cells) best = weight[cell] > weight[best] ? cell : best;
    return best;
  }
};

}  // namespace tictactoe::engine
