// From a value to the play that shows it.
#pragma once

#include "engine/coach/analyst.hpp"

namespace tictactoe::engine {

/// The play from the analyst's position, or one that follows from it, whose value is proven. Every
/// move keeps that value. `effort` has been spent on the proof, and the play may cost as much
/// again.
Play play_out(Analyst& analyst, Position position, Outcome value, const Effort& effort);

/// Gives a move of the analyst's position its standing and variation, if its value is proven.
void show_proof(RatedMove& move, Analyst& analyst, const Effort& effort);

}  // namespace tictactoe::engine
