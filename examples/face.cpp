// A whole face: it draws the view, sends commands, and runs the thinking that the session asks for.
#include <iostream>
#include <map>
#include <tictactoe/session.hpp>

using namespace tictactoe;

void draw(const View& view, const Notation& notation) {
  const Rules& rules = view.game.rules();
  for (const Cell cell : rules.cells()) {
    const auto mark = view.game.position().board().at(cell);
    std::cout << (mark ? std::string{letter(*mark)} : notation.name(cell))
              << (cell.column + 1 < rules.width() ? ' ' : '\n');
  }
  if (view.hint) std::cout << explain(*view.hint, notation) << '\n';
  std::cout << status_line(view) << ' ' << score_line(view) << '\n';
}

Result<Command> read(const std::string& word, const Notation& notation) {
  const std::map<std::string, Action> actions = {
      {"undo", Action::undo}, {"hint", Action::hint}, {"again", Action::rematch}};
  if (actions.contains(word)) return Command{actions.at(word)};
  return notation.parse(word).map([](Cell cell) { return Command{Action::play, cell}; });
}

int main() {
  Game game;
  game.seat(Mark::o, Player::computer(Level::best));
  const Notation notation(game.rules());
  Session session(game);

  while (true) {
    while (const auto job = session.job()) session.deliver(think(*job));
    const View view = session.view(Actor::first);
    draw(view, notation);

    std::string word;
    if (!(std::cin >> word)) return 0;
    const auto command = read(word, notation);
    if (!command) {
      std::cout << command.error() << '\n';
    } else if (const auto done = session.apply(Actor::first, *command); !done) {
      std::cout << explain(done.error(), *command, view, notation) << '\n';
    }
  }
}
