#include "tictactoe/practice.hpp"

#include "engine/solver/threats.hpp"
#include "support/minimax.hpp"
#include "support/played.hpp"
#include "support/referee.hpp"

namespace tictactoe::test {
namespace {

using Slip = ReviewedMove::Slip;

TEST(WinSearch, CountsTheMovesOfAWinExactly) {
  using namespace engine;
  Random random(1);
  std::set<int> lengths;
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    const Rules rules =
        board(4 + round % 3, 4, 3 + round / 3 % 2, static_cast<Rule>(round / 6 % 2));
    const Position position = quiet_position(rules, 8 + random.below(4), random);
    for (const Mark mark : {Mark::x, Mark::o}) {
      Field field(position);
      Effort effort(nodes(10'000'000));
      const auto win = WinSearch(field, effort, WinSearch::Breadth::every_move).find(mark, 4);
      EXPECT_TRUE(!win || referee::wins_within(position, mark, win->moves)) << diagram(position);
      EXPECT_FALSE(referee::wins_within(position, mark, win ? win->moves - 1 : 4))
          << diagram(position);
      lengths.insert(win ? win->moves : 0);
    }
  }
  EXPECT_EQ(lengths.size(), 5U);
}

void expect_sound(const Rules& rules, int moves, std::uint64_t seed) {
  const Puzzle puzzle = make_puzzle(rules, moves, seed).value();
  const Position& position = puzzle.position;
  SCOPED_TRACE(diagram(position) + " in " + std::to_string(moves));
  const Mark me = position.to_move();
  EXPECT_FALSE(referee::wins_within(position, me, moves - 1));
  int solutions = 0;
  int wrong = 0;
  for (const Cell cell : position.legal_moves()) {
    const bool right = referee::wins_within(after(position, cell), me, moves - 1);
    solutions += right ? 1 : 0;
    // Refuting every wrong move of a large board would take long, and show nothing new.
    if (!right && !rules.is_classic() && ++wrong != 5) continue;
    const ReviewedMove attempt = judge_attempt(puzzle, cell);
    ASSERT_EQ(attempt.slip, right ? Slip::none : Slip::misses_puzzle);
    if (right) continue;
    const Position refuted = after(attempt.why.from, attempt.variation.at(0));
    EXPECT_FALSE(referee::wins_within(refuted, me, moves - 1));
    referee::expect_true(attempt.why.from, attempt.variation, std::nullopt);
  }
  EXPECT_THAT(solutions, testing::AllOf(testing::Ge(1), testing::Le(3)));
  const Advice hint = advise_on_puzzle(puzzle);
  EXPECT_EQ(hint.why.win_in, moves);
  referee::expect_true(hint.why, win_for(me));
}

TEST(Puzzle, OnTheClassicBoardIsSound) {
  for (int seed = 0; seed < 30; ++seed) expect_sound({}, 1 + seed % 3, seed);
}

TEST(Puzzle, OnLargerBoardsIsSound) {
  for (const Rule rule : {Rule::freestyle, Rule::exact}) {
    expect_sound(board(5, 5, 4, rule), 4, 1);
    expect_sound(board(7, 7, 5, rule), 3, 2);
    expect_sound(board(15, 15, 5, rule), 2, 3);
  }
}

TEST(Puzzle, OfFiveMovesComesFromItsSeed) {
  const Puzzle puzzle = make_puzzle(gomoku, 5, 1).value();
  EXPECT_EQ(make_puzzle(gomoku, 5, 1)->position, puzzle.position);
  EXPECT_NE(make_puzzle(gomoku, 5, 2)->position, puzzle.position);
  referee::expect_true(advise_on_puzzle(puzzle).why, win_for(puzzle.position.to_move()));
}

TEST(Puzzle, AMissPlaysOnToItsOwnWinOnlyWithTheLengthOfThat) {
  int slow_wins = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    const Puzzle puzzle = make_puzzle(gomoku, 3, seed).value();
    const ReviewedMove miss = judge_attempt(puzzle, cell("a1", gomoku));
    Position end = miss.why.from;
    for (const Step& step : miss.why.steps) end.play(step.cell);
    if (end.outcome() != win_for(miss.mark)) continue;
    ++slow_wins;
    EXPECT_EQ(miss.after, win_for(miss.mark));
    EXPECT_GT(miss.win_in, std::ssize(miss.why.steps) / 2);
    EXPECT_GT(miss.win_in, puzzle.moves);
  }
  EXPECT_GT(slow_wins, 0);
}

TEST(Puzzle, ThatTheBoardCannotGiveIsRefused) {
  EXPECT_THAT(make_puzzle({}, 4, 1).error().text(), HasSubstr("from 1 to 3"));
  EXPECT_THAT(make_puzzle(gomoku, 0, 1).error().text(), HasSubstr("from 1 to"));
  EXPECT_THAT(make_puzzle(board(9, 9, 9), 2, 1).error().text(), HasSubstr("no puzzle"));
}

TEST(EvenOpening, IsAFewMarksThatLookLevel) {
  const Position opening = even_opening(gomoku, 1).value();
  EXPECT_THAT(opening.marks(), testing::AllOf(testing::Ge(3), testing::Le(5)));
  EXPECT_LT(std::abs(choose_best_move(opening, 1, nodes(200'000)).standing), 0.4);
  EXPECT_EQ(Minimax(even_opening({}, 1).value()).value(), Outcome::draw);
}

TEST(EvenOpening, IsFoundOnTheLargestBoard) {
  for (const std::uint64_t seed : {1, 2, 3})
    EXPECT_TRUE(even_opening(board(26, 26, 5), seed)) << seed;
}

}  // namespace
}  // namespace tictactoe::test
