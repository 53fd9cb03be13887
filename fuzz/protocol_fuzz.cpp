#include <sstream>

#include "fuzz.hpp"
#include "gomocup/brain.hpp"

void try_input(const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  tictactoe::gomocup::run(in, out, {.level = tictactoe::Level::hard, .nodes = 20});
  require(is_plain(out.str()));
}
