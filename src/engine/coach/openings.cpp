// Even openings: a few random marks, kept only if ever longer looks agree that they are level.
#include <algorithm>
#include <cmath>

#include "engine/coach/coach.hpp"
#include "engine/coach/judgement.hpp"
#include "engine/coach/parameters.hpp"
#include "engine/search/appraiser.hpp"

namespace tictactoe {
namespace {

using namespace engine;

Position scattered(const Rules& rules, Random& random) {
  auto cells = rules.cells();
  std::erase_if(cells, [&](Cell cell) {
    return std::max(std::abs(cell.row - rules.height() / 2),
                    std::abs(cell.column - rules.width() / 2)) > tuned::opening_reach;
  });
  random.shuffle(cells);
  const int marks = rules.area() <= tuned::tabulated_board ? 2 : 3 + random.below(3);
  Position position(rules);
  for (int i = 0; i < marks; ++i) position.play(cells[i]);
  return position;
}

/// How far from level the network thinks a position is, with no search.
int lopsidedness(const Position& position) {
  if (position.outcome()) return win_score;
  const Field field(position);
  return std::abs(Appraiser(field).score());
}

/// The larger the board, the rarer a level scattering is. The network picks one out far more
/// quickly than a search.
Position promising(const Rules& rules, Random& random) {
  if (rules.area() <= tuned::small_board) return scattered(rules, random);
  std::vector<std::pair<int, Position>> rated;
  while (std::ssize(rated) < tuned::opening_glances) {
    const Position position = scattered(rules, random);
    rated.emplace_back(lopsidedness(position), position);
  }
  return std::ranges::min(rated, {}, &std::pair<int, Position>::first).second;
}

}  // namespace

Result<Position> even_opening(const Rules& rules, std::uint64_t seed, const Budget& budget) {
  Random random(seed);
  for (int tries = 0; tries < tuned::opening_tries && !budget.stop.stop_requested(); ++tries) {
    const Position position = promising(rules, random);
    const auto looks_level = [&](std::uint64_t nodes) {
      return std::abs(judge(position, counted(nodes, budget)).standing) < tuned::even;
    };
    if (!position.outcome() && std::ranges::all_of(tuned::opening_looks, looks_level))
      return position;
  }
  return refuse(tr("no level opening was found on this board"));
}

}  // namespace tictactoe
