// The line prompt: one move or command per line.
#pragma once

#include <istream>
#include <ostream>

#include "runtime/table.hpp"

namespace tictactoe::prompt {

struct Console {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool unicode = false;
  /// A terminal shows the player's Enter; on a pipe the prompt ends its own line.
  bool echoes = false;
  bool shows_progress = false;
};

/// Returns when the players leave, the input ends or the output fails.
void run(const Console& console, const GameOptions& options);

}  // namespace tictactoe::prompt
