#pragma once

#include "training/player.hpp"

namespace tictactoe::training {

/// Margins that play better than the player's, found in so many pairs of games.
Margins tune(const Player& player, std::size_t pairs, std::uint64_t nodes, Random random);

}  // namespace tictactoe::training
