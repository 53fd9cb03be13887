// Both record formats come through one door; the seeds decide which of them a run explores.
#include "fuzz.hpp"
#include "tictactoe/game.hpp"

void try_input(const std::string& input) {
  using namespace tictactoe;
  const auto game = read_record(input, input.size() % 2 == 0 ? Rule::freestyle : Rule::exact);
  require(game ? read_record(write_record(*game)) == *game : is_plain(game.error().cause));
}
