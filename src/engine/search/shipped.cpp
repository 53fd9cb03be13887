// What training/run has made.
#include "engine/search/network.hpp"
#include "engine/search/parameters.hpp"

// The weights are one flat list of numbers.
#pragma GCC diagnostic ignored "-Wmissing-braces"

namespace tictactoe::engine {

const Network& shipped_network() {
  static constexpr Network network = {
#include "engine/search/weights.inc"
  };
  return network;
}

const Margins& shipped_margins() {
  static constexpr Margins margins = {
#include "engine/search/margins.inc"
  };
  return margins;
}

}  // namespace tictactoe::engine
