// What the arguments and the environment mean, in the terms of the layers below.
#pragma once

#include <chrono>

#include "cli/arguments.hpp"
#include "prompt/drawing.hpp"
#include "runtime/table.hpp"

namespace tictactoe::cli {

Rule rule_of(const Arguments& arguments);
Result<Rules> rules_of(const Arguments& arguments);
/// Board flags cannot change a record or a diagram, and are not silently ignored either.
Result<void> check_agreement(const Arguments& arguments, const Rules& given);
Result<Game> load_file(const Arguments& arguments);
Budget budget_of(const Arguments& arguments, std::chrono::milliseconds usual_time);
std::uint64_t seed_of(const Arguments& arguments);
/// How standard output may be drawn on.
prompt::Style style_of(const Arguments& arguments);
Result<GameOptions> game_options_of(const Arguments& arguments);

}  // namespace tictactoe::cli
