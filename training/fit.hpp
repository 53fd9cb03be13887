#pragma once

#include "training/pass.hpp"

namespace tictactoe::training {

std::unique_ptr<Net> random_net(Random& random);
std::unique_ptr<Net> net_of(const Network& network);
std::shared_ptr<const Network> rounded(const Net& net);

struct Course {
  int passes;
  /// Steps begin at this size, and shrink to nothing.
  float rate;
  /// From 0 to 1: whether a position learns its own search's score, or the game's result.
  float lambda;
};

void fit(Net& net, std::vector<Game> games, const Course& course, Random random);
Loss loss_on(const Net& net, std::span<const Game> games, float lambda);

}  // namespace tictactoe::training
