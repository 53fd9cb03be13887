#pragma once

#include <algorithm>

#include "tictactoe/rules.hpp"

namespace tictactoe {

inline bool in_winning_line(const Position& position, Cell cell) {
  return std::ranges::any_of(position.winning_lines(), [&](const Line& line) {
    return std::ranges::find(line, cell) != line.end();
  });
}

}  // namespace tictactoe
