// A chain of fours of any length is found first, by all that give a value or a move.
#include "engine/solver/fours.hpp"

#include "proof/proofs.hpp"
#include "support/referee.hpp"

namespace tictactoe::test {
namespace {

using namespace referee;

/// A plain search of fours, which knows only the rules.
bool wins_by_fours(Board& grid, Mark me, std::set<std::string>& failed) {
  if (!winning_cells(grid, me).empty()) return true;
  const auto threats = winning_cells(grid, other(me));
  if (threats.size() > 1 || !failed.insert(grid.diagram()).second) return false;
  return std::ranges::any_of(threats.empty() ? empty_cells(grid) : threats, [&](Cell four) {
    grid.set(four, me);
    auto blocks = empty_cells(grid, four);
    std::erase_if(blocks, [&](Cell cell) { return !wins_at(grid, cell, me); });
    bool wins = !blocks.empty();
    if (wins) {
      grid.set(blocks.front(), other(me));
      wins = wins_by_fours(grid, me, failed);
      grid.set(blocks.front(), std::nullopt);
    }
    grid.set(four, std::nullopt);
    return wins;
  });
}

void expect_won(const Position& position) {
  SCOPED_TRACE(diagram(position));
  const Value win = win_for(position.to_move());
  const std::string text = proof_of(position, {nodes(20'000)});
  ASSERT_TRUE(text.starts_with(engine::head_of({position, *win})));
  EXPECT_EQ(fault_in(text), "");
  const Advice hint = advise(position, nodes(20'000));
  EXPECT_EQ(hint.value, win);
  EXPECT_EQ(hint.why.steps.back().makes, Tactic::win);
  EXPECT_EQ(choose_best_move(position, 1, nodes(20'000)).value, win);
  EXPECT_EQ(review_from(position, {hint.cell}, nodes(20'000)).at(0).before, win);
}

TEST(Fours, AreFoundWhereverAPlainSearchFindsThem) {
  Random random(1);
  int wins = 0;
  int longest = 0;
  for (int round = 0; round < 120 && !HasFailure(); ++round) {
    // One draw to a statement, since compilers differ in the order of a call's arguments.
    const int width = 9 + random.below(4);
    const int height = 9 + random.below(4);
    const Rules rules = board(width, height, 5, any_rule(random));
    // Marks that are scattered, but make no fork, leave many fours and counter-fours.
    Position position(rules);
    for (int tries = rules.area() / 2 + random.below(30); tries > 0; --tries) {
      const Cell cell = random.pick(position.legal_moves());
      const Tactic made = tactic_of(position.board(), cell, position.to_move());
      if (made == Tactic::none &&
          !can_fork(with(position.board(), cell, position.to_move()), position.to_move()))
        position.play(cell);
    }
    Board grid = position.board();
    std::set<std::string> failed;
    engine::Effort effort(nodes(1'000'000));
    const auto chain =
        engine::FourSearch(engine::Field(position), position.to_move(), effort).find();
    ASSERT_EQ(!chain.empty(), wins_by_fours(grid, position.to_move(), failed)) << diagram(position);
    if (chain.empty()) continue;
    ++wins;
    longest = std::max(longest, static_cast<int>(chain.size() / 2));
    expect_won(position);
  }
  EXPECT_GT(wins, 10);
  EXPECT_GE(longest, 7);
}

}  // namespace
}  // namespace tictactoe::test
