// Boards and reviews as lines of text.
#pragma once

#include <string>
#include <vector>

#include "tictactoe/session.hpp"

namespace tictactoe::prompt {

struct Style {
  bool unicode = false;
  bool colour = false;
  bool numpad = false;
};

/// "X" or "O", in its colour.
std::string draw_mark(Mark mark, Style style);

/// The last move is drawn as [X] and a winning line as *X*. A cell in `values` shows what a move
/// there leads to: (X), (O), (=) or (?).
std::string draw_board(const Position& position, std::optional<Cell> last_move, Style style,
                       const std::vector<MoveValue>& values = {});

/// The moves with their values and remarks, then where the game turned.
std::string draw_review(const Game& game, const Review& review, Style style);

}  // namespace tictactoe::prompt
