// Where the search saves itself work. None of it is sound, which is why the search proves nothing:
// each rule is a bet that wins more games than it loses.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/search/parameters.hpp"

namespace tictactoe::engine {

/// A `standing` is what a position seems worth before its moves are searched. A `lag` is how much
/// less urgent a move is than the most urgent one.
class Pruning {
 public:
  explicit Pruning(const Margins& margins) : margins_(margins) {}

  /// Razoring: so shallow a search is unlikely to bring this standing up to beta, except by fours.
  [[nodiscard]] bool razoring_applies(int standing, int beta, int depth) const {
    return standing + margins_.razoring + margins_.razoring_per_ply * depth / ply_depth < beta;
  }

  /// Reverse futility pruning: nor is it likely to bring this standing down below beta.
  [[nodiscard]] bool reverse_futility_applies(int standing, int beta, int depth) const {
    return standing - margins_.futility - margins_.futility_per_ply * depth / ply_depth >= beta;
  }

  /// Futility pruning: a move that threatens nothing is unlikely to bring the network's score up
  /// to alpha.
  [[nodiscard]] bool quiet_move_is_futile(int appraisal, int alpha, int plies, int lag) const {
    const int hope = margins_.quiet_hope + margins_.quiet_hope_per_ply * plies;
    return appraisal + hope - lag * margins_.lag_futility / 100 < alpha;
  }

  /// Late-move pruning: how many moves are tried.
  [[nodiscard]] int move_count(int plies) const {
    return (margins_.move_count + plies * (plies + margins_.move_count_per_ply)) / 8;
  }

  [[nodiscard]] int longest_lag(int plies) const {
    return margins_.longest_lag + margins_.longest_lag_per_ply * plies;
  }

  /// Late-move reductions: later moves and deeper searches are reduced more.
  [[nodiscard]] int reduction(int plies, int tried, int lag) const {
    return margins_.reduction_scale * log_of(plies + 1) * log_of(tried) / (10 * 64 * 64) +
           lag * margins_.lag_reduction / 100;
  }

 private:
  /// Natural logarithms in 64ths. They are rounded, so that every machine reduces alike.
  static int log_of(int number) {
    static const auto logs = [] {
      std::array<int, 64> table{};
      for (std::size_t i = 1; i < table.size(); ++i)
        table[i] = static_cast<int>(std::lround(64 * std::log(i)));
      return table;
    }();
    return logs[std::min(number, 63)];
  }

  const Margins& margins_;
};

}  // namespace tictactoe::engine
