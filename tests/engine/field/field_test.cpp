#include "engine/field/field.hpp"

#include "support/games.hpp"

namespace tictactoe::test {
namespace {

unsigned leaps(const Board& board, Cell at) {
  unsigned count = 0;
  for (const Cell cell : board.rules().cells()) {
    if (board.at(cell) && std::abs((cell.row - at.row) * (cell.column - at.column)) == 2)
      count += board.at(cell) == Mark::x ? 1 : 16;
  }
  return count;
}

TEST(Field, KeepsUpWithTheRulesThroughPlayAndUndo) {
  using namespace engine;
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const int side = round % 10 == 0 ? 26 : 9;
    const Rules rules = board(side, side, 3 + random.below(6), static_cast<Rule>(random.below(2)));
    Position position(rules);
    Field field(position);
    for (Cell move = {}; !after(position, move).outcome();
         move = random.pick(position.legal_moves())) {
      position.play(move);
      field.play(spot_of(move));
      field.play(spot_of(position.legal_moves().back()));
      field.undo();
    }
    const Field fresh(position);
    ASSERT_EQ(field.hash(), fresh.hash());
    std::vector<std::uint8_t> bounds(side * row_stride, 255);
    const auto loser = static_cast<Mark>(random.below(2));
    field.limit_to_lacking(loser, bounds);
    for (const Cell at : position.legal_moves()) {
      ASSERT_EQ(bounds[spot_of(at)],
                std::min(lacking(field.star(spot_of(at), loser)), rules.line() - 1));
      ASSERT_EQ(field.leaps(spot_of(at)), leaps(position.board(), at));
      for (const Mark mark : {Mark::x, Mark::o}) {
        ASSERT_EQ(field.star(spot_of(at), mark), fresh.star(spot_of(at), mark));
        ASSERT_EQ(field.threat(spot_of(at), mark) == five,
                  !position.board().lines_won_by(at, mark).empty());
      }
    }
  }
}

}  // namespace
}  // namespace tictactoe::test
