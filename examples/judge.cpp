#include <iostream>
#include <tictactoe/rules.hpp>

int main() {
  using namespace tictactoe;
  for (std::string grid; std::cin >> grid;) {
    const auto position = Board::parse(grid).and_then(Position::judge);
    const auto outcome = position ? position->outcome() : std::nullopt;
    std::cout << (!position ? position.error() : outcome ? word(*outcome) : "in play") << '\n';
  }
}
