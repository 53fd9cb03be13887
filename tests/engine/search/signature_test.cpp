// A change that is meant to leave the searches alone leaves these counts alone. One that is meant
// to alter them puts in the new counts, and says so.
#include "engine/prover/intuition.hpp"
#include "engine/search/search.hpp"
#include "engine/solver/threats.hpp"
#include "support/games.hpp"

namespace tictactoe::test {
namespace {

using namespace engine;

template <class Search>
std::uint64_t nodes_over_fixed_positions(Search search) {
  std::uint64_t total = 0;
  for (const Rules& rules : {gomoku, board(20, 20, 5, Rule::exact), board(19, 19, 6)}) {
    for (const char* moves : {"h8 i9 g9 f10 i7 j6", "g7 f6 g5 g8 i5 f7 f8 h6 i6 d5 e6 i4 h5 f5",
                              "h8 a1 i8 a15 h9 o1"}) {
      Field field(position_of(moves, rules));
      Effort effort(nodes(1'000'000));
      search(field, effort);
      total += effort.nodes();
    }
  }
  return total;
}

TEST(Signature, OfAlphaBeta) {
  EXPECT_EQ(nodes_over_fixed_positions([](Field& field, Effort& effort) {
              search(field, sensible_moves(field), effort, 1 << 20, {.max_depth = 6});
            }),
            6943U);
}

TEST(Signature, OfThreatSequences) {
  EXPECT_EQ(nodes_over_fixed_positions([](Field& field, Effort& effort) {
              WinSearch(field, effort, WinSearch::Breadth::threats).find(field.to_move(), 8);
            }),
            13729U);
}

TEST(Signature, OfTheQuietSearch) {
  std::uint64_t total = 0;
  for (const Position& position :
       {position_of("h8 a1 i8 a15", gomoku),
        position_of("h8 a1 i9 a15", board(15, 15, 5, Rule::exact)), Position(board(15, 15, 4))}) {
    Field field(position);
    Effort effort(nodes(1'000'000));
    QuietSearch search(Mark::x, network_intuition);
    // A search that was cut short would count only its budget.
    EXPECT_TRUE(search.prove(field, QuietSearch::hopeless, 1 << 26, effort));
    total += effort.nodes();
  }
  EXPECT_EQ(total, 27878U);
}

TEST(Signature, OfTheSolver) {
  std::uint64_t total = 0;
  for (const Rules& rules :
       {board(5, 5, 4), board(6, 5, 4), board(7, 4, 4), board(5, 4, 4, Rule::exact)}) {
    total += solve(Position(rules), nodes(50'000'000)).nodes;
  }
  EXPECT_EQ(total, 72632U);
}

}  // namespace
}  // namespace tictactoe::test
