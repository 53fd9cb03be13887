#pragma once

#include <array>
#include <cstdint>

namespace tictactoe::engine {

/// What one pass over some lines, each given as its gaps, tells about their cells.
template <class Cells>
struct Survey {
  /// Ranks moves: each further gap makes a line count two thirds as much.
  static constexpr auto weights = [] {
    std::array<int, 27> table{1 << 20};
    for (std::size_t gaps = 1; gaps < table.size(); ++gaps) table[gaps] = table[gaps - 1] * 2 / 3;
    return table;
  }();
  /// The potential of a full line. One with n gaps has 2^-n of it.
  static constexpr std::int64_t full = std::int64_t{1} << 26;

  Cells live;
  /// Cells that make a threat, and that make two.
  Cells threats;
  Cells forks;
  std::int64_t potential = 0;
  /// For live cells: the weight of the lines through each, and the cells that all of them share.
  std::array<int, Cells::capacity> weight;
  std::array<Cells, Cells::capacity> companions;

  /// `cells` must include all those of the lines to come.
  void reset(const Cells& cells) {
    live = threats = forks = {};
    potential = 0;
    for (const int cell : cells) {
      weight[cell] = 0;
      companions[cell] = Cells::all();
    }
  }

  /// No line of two gaps may be added twice, or it would pass for a fork.
  void add(const Cells& gaps) {
    const int size = gaps.size();
    live |= gaps;
    potential += full >> size;
    if (size == 2) {
      forks |= threats & gaps;
      threats |= gaps;
    }
    for (const int cell : gaps) {
      weight[cell] += weights[size];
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
