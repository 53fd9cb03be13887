#include "fuzz.hpp"
#include "tictactoe/rules.hpp"

void try_input(const std::string& input) {
  using namespace tictactoe;
  for (const Rule rule : {Rule::freestyle, Rule::exact}) {
    auto position = Board::parse(input, {}, rule).and_then(Position::judge);
    if (!position || position->outcome()) continue;
    require(position->play(position->legal_moves().front()).has_value());
    const auto next = Position::judge(position->board());
    require(next && next->outcome() == position->outcome());
  }
}
