#pragma once

#include <map>

#include "engine/prover/proof_store.hpp"
#include "proof/steps.hpp"

namespace tictactoe::engine {

/// Follows the steps of a win that the checker has accepted. Lines count as they do in its file.
class WinReader {
 public:
  WinReader(const Position& position, const StoredProof& proof)
      : field_(position), steps_(proof.steps, position.rules()) {
    play_ = step(proof.value == win_for(position.to_move()));
  }

  /// The longest defence that is spelt out, up to the winning line.
  [[nodiscard]] const Play& play() const { return play_; }
  /// Of the step that starts on this line, or 0 if none does.
  [[nodiscard]] std::size_t last_line(std::size_t line) const {
    return line < last_lines_.size() ? last_lines_[line] : 0;
  }
  [[nodiscard]] bool is_cited(std::size_t line) const { return steps_.is_cited(line); }

 private:
  /// There are no cells if every line from here ends in a citation.
  Play step(bool winners_turn) {
    auto word = steps_.next(0);
    const auto line = steps_.line();
    if (last_lines_.size() <= line) last_lines_.resize(2 * line);
    Play longest{{}, 0};
    if (word == "see") {
      longest.win_in = wins_in_.at(line - steps_.number());
      steps_.number();
    }
    for (; word == "move" || word == "if"; word = winners_turn ? "" : steps_.next(0)) {
      const Spot spot = steps_.take_pass() ? no_spot : spot_of(steps_.at(steps_.cell()));
      Play play = after(spot, winners_turn);
      longest.win_in =
          std::max(longest.win_in.value(), play.win_in.value() + (winners_turn ? 1 : 0));
      if (play.cells.size() > longest.cells.size()) longest.cells = std::move(play.cells);
    }
    if (is_cited(line)) wins_in_[line] = longest.win_in.value();
    last_lines_[line] = steps_.line();
    return longest;
  }

  Play after(Spot spot, bool winners_turn) {
    // Whether a move wins is up to the winner's marks alone.
    const Spot played = winners_turn ? spot : no_spot;
    if (field_.threat(played, field_.to_move()) == five) return {{cell_of(spot)}, 0};
    field_.play_or_pass(played);
    Play play = step(!winners_turn);
    field_.take_back(played);
    if (spot == no_spot) play.cells.clear();
    if (!play.cells.empty()) play.cells.insert(play.cells.begin(), cell_of(spot));
    return play;
  }

  Field field_;
  proof::Steps steps_;
  std::map<std::size_t, int> wins_in_;
  std::vector<std::size_t> last_lines_;
  Play play_;
};

}  // namespace tictactoe::engine
