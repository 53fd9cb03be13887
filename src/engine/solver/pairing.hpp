#pragma once

#include <optional>
#include <vector>

#include "engine/solver/survey.hpp"

namespace tictactoe::engine {

/// Looks for pairs of cells, none shared, such that every line holds a pair. The blocker then
/// answers each mark with its partner. Returns the paired cells; the search is greedy, so it may
/// miss a pairing. `lines` is used up.
template <class Cells>
std::optional<Cells> find_pairing(std::vector<Cells>& lines) {
  Cells paired;
  while (!lines.empty()) {
    // The line with the least choice goes first.
    const Cells* tightest = nullptr;
    int least = Cells::capacity + 1;
    for (const Cells& line : lines) {
      if (const int size = line.size(); size < least) {
        least = size;
        tightest = &line;
      }
    }
    if (least < 2) return std::nullopt;

    // The best pair serves the most lines, and takes the least from the others.
    Cells best;
    std::int64_t best_gain = INT64_MIN;
    for (Cells firsts = *tightest; firsts; firsts = firsts.rest()) {
      for (const int second : firsts.rest()) {
        const Cells pair = Cells::of(firsts.first()) | Cells::of(second);
        std::int64_t gain = 0;
        for (const Cells& line : lines) {
          if (line & pair) gain += pair.within(line) ? 6 : -(64 >> std::min(line.size(), 6));
        }
        if (gain > best_gain) {
          best_gain = gain;
          best = pair;
        }
      }
    }
    paired |= best;
    std::erase_if(lines, [&](const Cells& line) { return best.within(line); });
    for (Cells& line : lines) line -= best;
  }
  return paired;
}

}  // namespace tictactoe::engine
