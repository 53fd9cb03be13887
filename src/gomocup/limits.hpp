#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "tictactoe/engine.hpp"

namespace tictactoe::gomocup {

/// What the manager has said with INFO. Times are in milliseconds.
struct Limits {
  int turn = 1000;
  int match = 0;  // 0 is no limit.
  std::optional<int> left;
  int memory = 0;  // In bytes; 0 is no limit.
  int rule = 0;

  [[nodiscard]] Result<Rule> rule_of_play() const {
    if (rule == 0 || rule == 1) return rule == 1 ? Rule::exact : Rule::freestyle;
    return tl::make_unexpected("only rule 0 (freestyle) and rule 1 (exact) are played");
  }

  [[nodiscard]] Result<Budget> budget() const {
    constexpr int program_bytes = 16 << 20;
    Budget budget;
    if (memory > 0) {
      if (memory < program_bytes + (1 << 20))
        return tl::make_unexpected("max_memory is under 17 MiB");
      budget.memory = std::min<std::size_t>(budget.memory, memory - program_bytes);
    }
    // Games are mostly decided early, so each move takes a fixed part of what is left.
    constexpr int moves_to_plan_for = 15;
    int time = turn;
    if (match > 0 || left) time = std::min(time, left.value_or(match) / moves_to_plan_for);
    // The margin covers handing back memory, and the pipe.
    budget.time = std::chrono::milliseconds(std::max(time - 10 - time / 50, 1));
    return budget;
  }
};

}  // namespace tictactoe::gomocup
