#include "engine/coach/variation.hpp"

#include <algorithm>

#include "engine/coach/parameters.hpp"

namespace tictactoe::engine {
namespace {

/// The move that a player would expect, from a short search.
Cell natural_move(const Position& position, Effort& whole) {
  Field field(position);
  const bool late = field.empty_cells() <= tuned::countable_cells;
  Effort effort(whole, 1, late ? tuned::step_nodes : tuned::early_step_nodes);
  return cell_of(search(field, sensible_moves(field), effort, 0).best);
}

std::optional<Play> chain_of_threats(const Position& position, Mark winner, Effort& whole,
                                     std::uint64_t nodes) {
  Field field(position);
  Effort effort(whole, 0.5, nodes);
  WinSearch search(field, effort, breadth_for(field));
  const auto win = search.find(winner);
  if (!win) return std::nullopt;
  Play play{cells_of(search.variation(winner))};
  play.win_in = std::max(win->moves, static_cast<int>(play.cells.size() + 1) / 2);
  return play;
}

/// A win on a large board that no short chain of threats shows, unless a longer one is quicker.
std::optional<Play> quiet_win(Analyst& analyst, const Position& position, Mark winner,
                              Effort& whole) {
  Inquiry inquiry(position);
  inquiry.about(other(winner)).wins = false;
  {
    Effort effort(whole, 0.5);
    analyst.settle(inquiry, effort);
  }
  if (inquiry.about(winner).by != Inquiry::By::quiet) return std::nullopt;
  KeyedField field(position);
  Strategy& strategy = analyst.quiet(winner).strategy();
  const int moves = strategy.walk(field).moves;
  auto chain = chain_of_threats(position, winner, whole, tuned::formality_nodes);
  if (chain && chain->win_in <= moves) return chain;
  return Play{cells_of(strategy.variation(field)), moves};
}

/// The solver's moves, up to a position where a chain of threats takes over.
Play play_out_win(Analyst& analyst, Position position, Mark winner, Effort& effort) {
  if (const auto play = analyst.known_play(position)) return *play;
  if (!analyst.is_small()) {
    if (const auto play = quiet_win(analyst, position, winner, effort)) return *play;
  }
  // The solver does not count moves, so only the size of the board bounds its wins.
  const int empty = position.rules().area() - position.marks();
  Play play{{}, (empty + (position.to_move() == winner ? 1 : 0)) / 2};
  while (!position.outcome()) {
    const bool brief =
        analyst.is_small() && position.rules().area() - position.marks() > tuned::countable_cells;
    const auto nodes = brief ? tuned::small_chain_nodes : Effort::no_limit;
    if (const auto chain = chain_of_threats(position, winner, effort, nodes)) {
      if (play.cells.empty()) return *chain;
      play.cells.insert(play.cells.end(), chain->cells.begin(), chain->cells.end());
      break;
    }
    Inquiry inquiry(position);
    if (position.to_move() == winner) analyst.settle(inquiry, effort);
    const auto move =
        position.to_move() == winner ? inquiry.about(winner).move : natural_move(position, effort);
    if (!move) break;
    play.cells.push_back(*move);
    position.play(*move);
  }
  return play;
}

/// Natural moves, for as long as each is quickly proven to keep the draw.
Play play_out_draw(Analyst& analyst, Position position, Effort& effort) {
  Play play;
  while (!position.outcome() && play.cells.size() + 1 < tuned::longest_drawn_variation) {
    const Cell move = natural_move(position, effort);
    Inquiry next(after(position, move));
    next.about(position.to_move()).wins = false;
    Effort glance(effort, 1, tuned::step_nodes);
    analyst.settle(next, glance);
    if (next.value() != Outcome::draw) break;
    play.cells.push_back(move);
    position = next.position;
  }
  return play;
}

}  // namespace

Play play_out(Analyst& analyst, Position position, Outcome value, const Effort& effort) {
  if (position.outcome()) return {{}, value == Outcome::draw ? std::nullopt : std::optional(0)};
  // A value must not come without its play because the clock ran out just as it was proven.
  Effort own(Budget{.time = {},
                    .nodes = std::max(2 * effort.nodes(), tuned::play_out_nodes),
                    .stop = analyst.stop()});
  if (value == Outcome::draw) return play_out_draw(analyst, std::move(position), own);
  return play_out_win(analyst, std::move(position), value == Outcome::x_wins ? Mark::x : Mark::o,
                      own);
}

void show_proof(RatedMove& move, Analyst& analyst, const Effort& effort) {
  if (!move.value) return;
  const Position& position = analyst.position();
  const Play play = play_out(analyst, after(position, move.cell), *move.value, effort);
  move.standing = standing_of(*move.value);
  move.variation = {move.cell};
  move.variation.insert(move.variation.end(), play.cells.begin(), play.cells.end());
  move.win_in = play.win_in;
  if (move.value == win_for(position.to_move())) move.win_in = play.win_in.value() + 1;
}

}  // namespace tictactoe::engine
