// A player, and its files. They are those that the engine is compiled from.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "engine/search/search.hpp"

namespace tictactoe::training {

using namespace engine;

/// A margin, and how far the tuner moves it to see what happens.
struct Knob {
  const char* name;
  int Margins::*margin;
  int step;
};

std::span<const Knob> knobs();

struct Player {
  std::shared_ptr<const Network> network;
  Margins margins;

  /// Reads weights.inc and margins.inc. Throws std::runtime_error for a faulty file.
  static Player read(const std::filesystem::path& folder);
  /// `origin` heads both files, as a comment.
  void write(const std::filesystem::path& folder, const std::string& origin) const;
};

/// All the numbers of a set of weights, in order.
template <class Number>
auto& numbers_of(Weights<Number>& weights) {
  return reinterpret_cast<std::array<Number, sizeof(Network) / sizeof(std::int16_t)>&>(weights);
}

}  // namespace tictactoe::training
