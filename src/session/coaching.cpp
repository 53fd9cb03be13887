// The coach's sentences, written once for every face.
#include <fmt/core.h>

#include <algorithm>

#include "session/wording.hpp"

namespace tictactoe {
namespace {

std::string name_line(const Line& line, const Notation& notation) {
  const Cell from = line.front();
  const Cell to = line.back();
  const char* const kind = from.row == to.row         ? "row"
                           : from.column == to.column ? "column"
                                                      : "diagonal";
  return fmt::format("the {} from {} to {}", kind, notation.name(from), notation.name(to));
}

std::string reason_for(const Advice& advice, const Notation& notation) {
  using Reason = Advice::Reason;
  switch (advice.reason) {
    case Reason::wins: return "it wins by completing " + name_line(advice.line, notation);
    case Reason::blocks: return "it blocks " + name_line(advice.line, notation);
    case Reason::forks: return "it makes two threats at once";
    case Reason::forces_win: return "it starts a forced win";
    case Reason::stops_fork: return "it stops a fork, which is two threats at once";
    case Reason::threatens: return "it makes a threat that must be answered";
    case Reason::holds_draw: return "it keeps you safe";
    case Reason::resists: return "it puts up the most resistance";
    case Reason::promising: return "it looks strongest";
  }
  return {};
}

/// "a corner", "5", "2 or 4", "a1, b2 or c3".
std::string name_choices(const std::vector<Cell>& cells, const Rules& rules,
                         const Notation& notation) {
  if (rules.is_classic()) {
    if (cells == std::vector<Cell>{{0, 0}, {0, 2}, {2, 0}, {2, 2}}) return "a corner";
    if (cells == std::vector<Cell>{{0, 1}, {1, 0}, {1, 2}, {2, 1}}) return "a side";
  }
  const auto count = std::min<std::size_t>(cells.size(), 4);
  std::string names;
  for (std::size_t i = 0; i < count; ++i) {
    names += (i == 0 ? "" : i + 1 == count ? " or " : ", ") + notation.name(cells[i]);
  }
  return names;
}

std::string harm_of(const ReviewedMove& move) {
  if (move.before == Outcome::draw) return "lost the draw";
  return move.after == Outcome::draw ? "let the win slip to a draw" : "turned a win into a loss";
}

}  // namespace

std::string explain(const Advice& advice, const Notation& notation) {
  const std::string verdict =
      advice.value ? "Proven: " + describe(advice.value) : "This is an estimate, not a proof";
  return fmt::format("Play {}: {}. {}.", notation.name(advice.cell), reason_for(advice, notation),
                     verdict);
}

std::string remark(const Game& game, const Review& review, std::size_t index,
                   const Notation& notation) {
  const ReviewedMove& move = review.at(index);
  if (!move.mistake && !move.doubtful) return {};
  std::string text = fmt::format("Move {}, {}'s {}, ", index + 1,
                                 display_name(Match{game}, move.mark), notation.name(move.cell));
  text += move.mistake ? harm_of(move) : "is doubtful (an estimate, not a proof)";
  if (!move.better.empty()) {
    text += "; " + name_choices(move.better, game.rules(), notation);
    text += move.doubtful                  ? " looked better"
            : move.before == Outcome::draw ? " would have held it"
                                           : " would have won";
  }
  return text + '.';
}

std::string summary(const Game& game, const Review& review, const Notation& notation) {
  if (review.empty()) return "There are no moves to review yet.";
  // The last slip is the one that nobody handed back.
  for (auto index = review.size(); index-- > 0;) {
    if (review[index].mistake || review[index].doubtful) {
      return fmt::format("The game {} at move {}. {}",
                         review[index].mistake ? "turned" : "seems to have turned", index + 1,
                         remark(game, review, index, notation));
    }
  }
  const bool all_proven = std::ranges::all_of(
      review, [](const ReviewedMove& move) { return move.before && move.after; });
  return all_proven ? "Nobody made a mistake: every move kept the best result its player had."
                    : "No mistake was found, but not every position could be proven.";
}

}  // namespace tictactoe
