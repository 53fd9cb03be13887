// Checks the steps of the real game. They show that one side, the hero, wins or does not lose.
#include "proof/verify.hpp"

#include <array>
#include <utility>
#include <variant>

#include "proof/blocking.hpp"

namespace tictactoe::proof {
namespace {

/// Each step gives a slack for every cell. The step still holds if the rival has extra marks, so
/// long as none is on a cell without slack, and on any stretch they number at most the largest
/// slack among them. The cells without slack are its zone.
using Slack = std::vector<std::uint8_t>;
constexpr std::uint8_t ample = 255;

enum class Owner : std::uint8_t { nobody, hero, rival };

/// As many cells in a row as win. Under the exact rule its owner's mark on a flank spoils it.
struct Stretch {
  std::vector<int> cells;
  std::vector<int> flanks;
  /// How many of its cells each Owner has.
  std::array<int, 3> owned{};

  [[nodiscard]] int count(Owner owner) const { return owned[static_cast<std::size_t>(owner)]; }
};

std::vector<Stretch> stretches_of(const Rules& rules) {
  std::vector<Stretch> stretches;
  for (const Cell start : rules.cells()) {
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
      Stretch stretch;
      for (int n = -1; n <= rules.line(); ++n) {
        const Cell cell{start.row + n * step.row, start.column + n * step.column};
        const bool is_flank = n < 0 || n == rules.line();
        if (!rules.contains(cell) || (is_flank && rules.rule() == Rule::freestyle)) continue;
        (is_flank ? stretch.flanks : stretch.cells)
            .push_back(cell.row * rules.width() + cell.column);
      }
      if (std::ssize(stretch.cells) == rules.line()) stretches.push_back(stretch);
    }
  }
  return stretches;
}

/// Smaller sets of cells are only quicker.
using AnyBlocking = std::variant<Blocking<64>, Blocking<128>,
                                 Blocking<std::size_t{Rules::max_side} * Rules::max_side>>;

AnyBlocking blocking_for(Steps& steps, int area) {
  if (area <= 64) return AnyBlocking(std::in_place_index<0>, steps);
  return area <= 128 ? AnyBlocking(std::in_place_index<1>, steps)
                     : AnyBlocking(std::in_place_index<2>, steps);
}

class RealGame {
 public:
  RealGame(Steps& steps, const Position& position, Mark hero, bool may_draw)
      : steps_(steps),
        may_draw_(may_draw),
        line_(position.rules().line()),
        board_(static_cast<std::size_t>(position.rules().area())),
        stretches_(stretches_of(position.rules())),
        through_(board_.size()),
        blocking_(blocking_for(steps, position.rules().area())) {
    for (Stretch& stretch : stretches_) {
      stretch.owned = {line_, 0, 0};
      for (const int cell : stretch.cells) through_[cell].push_back(&stretch);
    }
    for (int number = 0; const Cell cell : position.rules().cells()) {
      const auto mark = position.board().at(cell);
      set(number++, !mark ? Owner::nobody : mark == hero ? Owner::hero : Owner::rival);
    }
  }

  Slack step(bool heros_turn, std::size_t depth) {
    steps_.descend(depth);
    const auto word = steps_.next();
    const auto start = steps_.line();
    Slack slack;
    if (word == "see") {
      slack = see(heros_turn);
    } else if (word == "block") {
      steps_.need(may_draw_, "blocking does not win");
      slack = block(heros_turn, depth);
    } else if (heros_turn) {
      steps_.need(word == "move", "the hero's turn needs move, block or see");
      slack = move(depth);
    } else {
      slack = replies(word, depth);
    }
    if (steps_.is_cited(start)) {
      steps_.keep(2 * board_.size());
      kept_[start] = {board_, heros_turn, slack};
    }
    return slack;
  }

 private:
  struct Kept {
    std::vector<Owner> board;
    bool heros_turn;
    Slack slack;
  };
  static constexpr int dead = -1;

  /// How many marks `owner` lacks there, or `dead` if it can never be their line.
  [[nodiscard]] int gaps(const Stretch& stretch, Owner owner) const {
    if (stretch.count(owner) + stretch.count(Owner::nobody) < line_) return dead;
    const auto spoils = [&](int flank) { return board_[flank] == owner; };
    return std::ranges::any_of(stretch.flanks, spoils) ? dead : stretch.count(Owner::nobody);
  }

  [[nodiscard]] bool is_live(const Stretch& stretch) const {
    return gaps(stretch, Owner::hero) != dead || gaps(stretch, Owner::rival) != dead;
  }

  void set(int cell, Owner owner) {
    const Owner old = std::exchange(board_[cell], owner);
    for (Stretch* stretch : through_[cell]) {
      --stretch->owned[static_cast<std::size_t>(old)];
      ++stretch->owned[static_cast<std::size_t>(owner)];
    }
  }

  /// Returns whether the mark wins.
  bool put(int cell, Owner owner) {
    steps_.need(board_[cell] == Owner::nobody, "that cell is taken");
    set(cell, owner);
    return std::ranges::any_of(through_[cell],
                               [&](const Stretch* stretch) { return gaps(*stretch, owner) == 0; });
  }

  Slack move(std::size_t depth) {
    const int cell = steps_.cell();
    Slack slack = put(cell, Owner::hero) ? Slack(board_.size(), ample) : step(false, depth + 1);
    set(cell, Owner::nobody);
    // Extra marks must leave this cell free, and must not have made a line already.
    slack[cell] = 0;
    const auto most = static_cast<std::uint8_t>(line_ - 1);
    for (std::uint8_t& left : slack) left = std::min(left, most);
    steps_.spend(stretches_.size());
    for (const Stretch& stretch : stretches_) {
      const int lacking = stretch.count(Owner::rival) > 0 ? gaps(stretch, Owner::rival) : dead;
      if (lacking == dead) continue;
      for (const int on : stretch.cells) {
        if (board_[on] == Owner::nobody)
          slack[on] = std::min(slack[on], static_cast<std::uint8_t>(lacking - 1));
      }
    }
    return slack;
  }

  Slack replies(std::string_view word, std::size_t depth) {
    steps_.need(word == "if", "the rival's turn needs if, block or see");
    Slack slack(board_.size(), ample);
    std::vector<bool> answered(board_.size());
    for (; word == "if"; word = steps_.next()) {
      Slack left;
      if (steps_.take("pass")) {
        // A reply that has slack is one extra mark, which uses up one of it.
        left = step(true, depth + 1);
        for (std::size_t cell = 0; cell < left.size(); ++cell) {
          if (left[cell] == 0) continue;
          answered[cell] = true;
          --left[cell];
        }
      } else {
        const int cell = steps_.cell();
        steps_.need(!put(cell, Owner::rival), "that reply wins");
        left = step(true, depth + 1);
        set(cell, Owner::nobody);
        answered[cell] = true;
      }
      std::ranges::transform(slack, left, slack.begin(),
                             [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); });
    }
    steps_.need(word == "done", "a list of replies needs if or done");
    std::vector<int> open;
    for (int cell = 0; cell < std::ssize(board_); ++cell) {
      if (board_[cell] == Owner::nobody && !answered[cell]) open.push_back(cell);
    }
    if (open.empty()) return slack;
    check_dominated(open, answered);
    std::ranges::fill(slack, 0);
    return slack;
  }

  /// A reply is no better than an answered one that lies on every live stretch through it. Neither
  /// may be a flank of a live stretch, where a mark can hurt its owner.
  void check_dominated(const std::vector<int>& open, const std::vector<bool>& answered) {
    std::vector<bool> is_flank(board_.size());
    for (const Stretch& stretch : stretches_) {
      for (const int flank : stretch.flanks) is_flank[flank] = is_flank[flank] || is_live(stretch);
    }
    std::vector<int> fit;
    for (int cell = 0; cell < std::ssize(board_); ++cell) {
      if (board_[cell] == Owner::nobody && answered[cell] && !is_flank[cell]) fit.push_back(cell);
    }
    for (const int cell : open) {
      steps_.spend(fit.size() + through_[cell].size());
      auto better = fit;
      for (const Stretch* stretch : through_[cell]) {
        if (!is_live(*stretch)) continue;
        std::erase_if(better, [&](int on) { return std::ranges::count(stretch->cells, on) == 0; });
      }
      if (is_flank[cell] || better.empty()) steps_.refuse_open(cell);
    }
  }

  Slack block(bool heros_turn, std::size_t depth) {
    std::vector<std::vector<int>> lines;
    for (const Stretch& stretch : stretches_) {
      if (gaps(stretch, Owner::rival) == dead) continue;
      std::erase_if(lines.emplace_back(stretch.cells),
                    [&](int cell) { return board_[cell] != Owner::nobody; });
    }
    steps_.spend(stretches_.size());
    Slack slack(board_.size());
    const auto check = [&](auto& blocking) {
      const auto zone = blocking.begin(lines, heros_turn, depth);
      for (std::size_t cell = 0; cell < slack.size(); ++cell) slack[cell] = zone[cell] ? 0 : ample;
    };
    std::visit(check, blocking_);
    return slack;
  }

  Slack see(bool heros_turn) {
    const auto [line, images, is_last] = steps_.citation();
    const auto kept = kept_.find(line);
    steps_.need(kept != kept_.end() && kept->second.heros_turn == heros_turn,
                "no finished step of this game and turn starts on that line");
    Slack slack(board_.size());
    for (std::size_t cell = 0; cell < slack.size(); ++cell) {
      steps_.need(board_[images[cell]] == kept->second.board[cell], "that step has other marks");
      slack[images[cell]] = kept->second.slack[cell];
    }
    if (is_last) {
      steps_.drop(2 * board_.size());
      kept_.erase(kept);
    }
    return slack;
  }

  Steps& steps_;
  bool may_draw_;
  int line_;
  std::vector<Owner> board_;
  std::vector<Stretch> stretches_;
  std::vector<std::vector<Stretch*>> through_;
  std::unordered_map<std::size_t, Kept> kept_;
  AnyBlocking blocking_;
};

}  // namespace

Result<Verdict> verify(std::string_view text) {
  const auto claim = read_head(text);
  if (!claim) return tl::make_unexpected(claim.error());
  const Position& position = claim->position;
  const bool draw = claim->value == Outcome::draw;
  try {
    Steps steps(text, position.rules());
    steps.need(!position.outcome() || position.outcome() == claim->value,
               "the game is over, with another result");
    for (const Mark hero : {Mark::x, Mark::o}) {
      if (!position.outcome() && (draw || claim->value == win_for(hero)))
        RealGame(steps, position, hero, draw).step(position.to_move() == hero, 1);
    }
    steps.finish();
  } catch (const Refusal& refusal) {
    return Verdict{*claim, refusal.reason};
  }
  return Verdict{*claim, std::nullopt};
}

}  // namespace tictactoe::proof
