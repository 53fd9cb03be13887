// The solve and review subcommands. Each returns the exit status.
#pragma once

#include "cli/arguments.hpp"

namespace tictactoe::cli {

int solve_command(const Arguments& arguments);
int review_command(const Arguments& arguments);

}  // namespace tictactoe::cli
