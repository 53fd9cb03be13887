#include <bitset>
#include <numeric>
#include <span>
#include <unordered_map>

#include "proof/steps.hpp"
#include "rules/lines.hpp"

namespace tictactoe::proof {
namespace {

/// The game in which the rival wants to fill a line and the hero only blocks. A line is the set of
/// its gaps. A step gives a zone: the hero succeeds even if the rival is given all other cells.
template <class Cells>
class Blocking {
 public:
  using Lines = std::vector<Cells>;

  explicit Blocking(Steps& steps) : steps_(steps) {}

  /// Keeps no line that includes another: to block the smaller is to block both.
  void add(Lines& lines, const Cells& line) {
    steps_.need(line.any(), "the rival fills a line");
    steps_.spend(lines.size());
    if (includes_any(line, lines)) return;
    std::erase_if(lines, [&](const Cells& old) { return (line & old) == line; });
    lines.push_back(line);
  }

  Cells step(Lines lines, bool heros_turn, std::size_t depth) {
    if (lines.empty()) return {};
    const auto word = steps_.next(depth);
    const auto first = steps_.line();
    steps_.spend(lines.size());
    const Cells zone = word == "pairs"   ? pairs(lines, heros_turn, depth)
                       : word == "count" ? count(lines)
                       : word == "see"   ? see(lines, heros_turn)
                       : heros_turn      ? move(lines, word, depth)
                                         : replies(lines, word, depth);
    steps_.end(kept_, first, heros_turn, std::array{zone}, lines);
    return zone;
  }

 private:
  static bool includes_any(const Cells& line, std::span<const Cells> parts) {
    return std::ranges::any_of(parts, [&](const Cells& part) { return (part & line) == part; });
  }

  Lines after_rival_takes(const Lines& lines, const Cells& cells) {
    Lines next = lines;
    std::erase_if(next, [&](const Cells& line) { return (line & cells).any(); });
    for (const Cells& line : lines) {
      if ((line & cells).any()) add(next, line & ~cells);
    }
    return next;
  }

  Cells move(Lines lines, std::string_view word, std::size_t depth) {
    steps_.need(word == "move", "the hero's turn needs move, pairs, count or see");
    const int cell = steps_.cell();
    std::erase_if(lines, [&](const Cells& line) { return line[cell]; });
    return step(std::move(lines), false, depth + 1).set(cell);
  }

  /// The hero answers one cell of a pair with the other, and so blocks each line that holds both.
  Cells pairs(Lines lines, bool heros_turn, std::size_t depth) {
    Cells paired;
    while (paired.none() || steps_.has_words()) {
      const std::array pair = {steps_.cell(), steps_.cell()};
      steps_.need(pair[0] != pair[1] && !paired[pair[0]] && !paired[pair[1]], "the pairs overlap");
      paired.set(pair[0]).set(pair[1]);
      std::erase_if(lines, [&](const Cells& line) { return line[pair[0]] && line[pair[1]]; });
    }
    return paired | step(after_rival_takes(lines, paired), heros_turn, depth + 1);
  }

  /// The Erdős-Selfridge criterion: the sum of 2^-gaps is under a half.
  Cells count(const Lines& lines) {
    double sum = 0;
    for (const Cells& line : lines) {
      sum += 1.0 / (1 << line.count());
      if (steps_.outline) steps_.outline->counted[steps_.line()].push_back(steps_.listed(line));
    }
    steps_.need(sum < 0.5, "the lines count for a half or more");
    return std::accumulate(lines.begin(), lines.end(), Cells(), std::bit_or());
  }

  Cells see(const Lines& lines, bool heros_turn) {
    const Lines kept = steps_.recall(kept_, heros_turn);
    steps_.spend(lines.size() * (kept.size() - 1));
    for (const Cells& line : lines)
      steps_.need(includes_any(line, std::span(kept).subspan(1)), "that step leaves a line open");
    return kept.front();
  }

  /// An answer to one reply also answers every reply outside its zone.
  Cells replies(const Lines& lines, std::string_view word, std::size_t depth) {
    steps_.need(word == "if", "the rival's turn needs if, pairs, count or see");
    Cells open = std::accumulate(lines.begin(), lines.end(), Cells(), std::bit_or());
    Cells zone;
    for (; word == "if"; word = steps_.next(depth)) {
      const Cells reply = Cells().set(steps_.cell());
      const Cells used = step(after_rival_takes(lines, reply), true, depth + 1);
      open &= used & ~reply;
      zone |= used;
    }
    steps_.need(word == "done", "a list of replies needs if or done");
    // A reply is no better than one that lies on all of its lines.
    while (steps_.has_words()) {
      const int worse = steps_.cell();
      const int better = steps_.cell();
      const auto is_shared = [&](const Cells& line) { return !line[worse] || line[better]; };
      steps_.need(!open[better] && std::ranges::all_of(lines, is_shared),
                  "the second cell must be answered, and lie on every line through the first");
      if (steps_.outline && open[worse]) steps_.outline->better[{steps_.line(), worse}] = better;
      open.reset(worse);
      zone.set(better);
    }
    if (open.any()) steps_.refuse(steps_.listed(open).front());
    return zone;
  }

  Steps& steps_;
  std::unordered_map<std::size_t, Lines> kept_;
};

/// The real game, in which the hero wins or does not lose. A step gives each cell a slack. It holds
/// even if the rival has extra marks, so long as none is on a cell without slack, and on a stretch
/// (as many cells in a row as win) they number at most the largest slack among them.
template <class Cells>
class RealGame {
 public:
  /// A cell's slack is the number of the first set that holds it, or ample. Set 0 is the zone.
  using Slack = std::vector<Cells>;

  RealGame(Steps& steps, const Claim& claim, Mark heros_mark) : steps_(steps), claim_(claim) {
    stretches_.reserve(directions.size() * steps.rules.area());
    for (const Cell step : directions) {
      for (const Cell start : steps.rules.cells()) add_stretch(start, step);
    }
    for (const Cell cell : steps.rules.cells()) {
      const auto mark = claim.position.board().at(cell);
      if (mark) change(steps.index_of(cell), mark == heros_mark ? hero : rival, 1);
    }
  }

  /// Only a pass uses slack up, so a slack above the `passes` that led here is as good as ample.
  /// A cited step has the same marks and turn, and so as many passes.
  Slack step(bool heros_turn, std::size_t depth, int passes) {
    const auto word = steps_.next(depth);
    const auto first = steps_.line();
    steps_.spend(steps_.rules.area());
    const auto again = [&] { return step(heros_turn, depth + 1, passes); };
    Slack slack = word == "see"                        ? see(heros_turn)
                  : word == "again" && claim_.abridged ? steps_.again(word, again)
                  : word == "block"                    ? block(heros_turn, depth)
                  : heros_turn                         ? move(word, depth, passes)
                                                       : replies(word, depth, passes);
    steps_.end(kept_, first, heros_turn, slack, marks_);
    return slack;
  }

 private:
  enum Owner : std::uint8_t { hero, rival, nobody };
  static constexpr int dead = 64;  // More than any line.
  struct Stretch {
    std::array<int, 2> gaps;  // For the hero and the rival, plus `dead` for each spoiling mark.
    Cells cells;
  };

  void add_stretch(Cell start, Cell step) {
    if (!steps_.rules.contains(along(start, step, line_ - 1))) return;
    Stretch& stretch = stretches_.emplace_back(Stretch{{line_, line_}, {}});
    for (int n = -1; n <= line_; ++n) {
      const bool is_flank = n < 0 || n == line_;
      const Cell cell = along(start, step, n);
      if (!is_flank) stretch.cells.set(steps_.index_of(cell));
      if (!is_flank || (steps_.rules.rule() == Rule::exact && steps_.rules.contains(cell)))
        (is_flank ? flanked_ : through_)[steps_.index_of(cell)].push_back(&stretch);
    }
  }

  /// Puts a mark down, with a `sign` of 1, or takes it away, with -1. Returns whether it wins.
  bool change(int cell, Owner owner, int sign) {
    steps_.need(sign < 0 || marks_[nobody][cell], "that cell is taken");
    for (const Owner flipped : {owner, nobody}) marks_[flipped].flip(cell);
    bool wins = false;
    for (Stretch* stretch : flanked_[cell]) stretch->gaps[owner] += sign * dead;
    for (Stretch* stretch : through_[cell]) {
      stretch->gaps[1 - owner] += sign * dead;
      wins |= (stretch->gaps[owner] -= sign) == 0;
    }
    return wins;
  }

  Slack move(std::string_view word, std::size_t depth, int passes) {
    steps_.need(word == "move", "the hero's turn needs move, block or see");
    const int cell = steps_.cell();
    Slack slack = change(cell, hero, 1) ? Slack(line_) : step(false, depth + 1, passes);
    change(cell, hero, -1);
    // Extra marks must leave this cell free, and must not have made a line already.
    slack.front().set(cell);
    slack.back().set();
#pragma GCC unroll 8
    for (const auto& [gaps, cells] : stretches_) {
      if (gaps[rival] <= passes + 1) slack[gaps[rival] - 1] |= cells & marks_[nobody];
    }
    return slack;
  }

  Slack replies(std::string_view word, std::size_t depth, int passes) {
    steps_.need(word == "if", "the rival's turn needs if, block or see");
    Slack slack(line_);
    Cells open = marks_[nobody];
    for (; word == "if"; word = steps_.next(depth)) {
      if (steps_.take_pass()) {
        const Slack left = step(true, depth + 1, std::min(passes + 1, line_ - 1));
        // A reply that has slack is one extra mark, which uses up one of it.
        open &= left.front();
        for (int n = 0; n < line_; ++n) slack[std::max(n - 1, 0)] |= left[n];
      } else {
        const int cell = steps_.cell();
        steps_.need(!change(cell, rival, 1), "that reply wins");
        std::ranges::transform(slack, step(true, depth + 1, passes), slack.begin(), std::bit_or());
        change(cell, rival, -1);
        open.reset(cell);
      }
    }
    steps_.need(word == "done", "a list of replies needs if or done");
    if (open.any()) slack.front() = check_dominated(open);
    return slack;
  }

  /// A reply is no better than an answered one that lies on every live stretch through it. Neither
  /// may be a flank of a live stretch, where a mark can hurt its owner. The zone is then all cells.
  Cells check_dominated(const Cells& open) {
    const auto is_live = [&](Stretch* on) { return std::ranges::min(on->gaps) <= line_; };
    Cells fit;
    for (const int cell : steps_.listed(marks_[nobody]))
      fit[cell] = std::ranges::none_of(flanked_[cell], is_live);
    for (const int cell : steps_.listed(open)) {
      steps_.spend(through_[cell].size());
      Cells better = fit & ~open;
      for (Stretch* stretch : through_[cell]) better &= is_live(stretch) ? stretch->cells : fit;
      if (!fit[cell] || better.none()) steps_.refuse(cell);
      if (steps_.outline) steps_.outline->better[{steps_.line(), cell}] = steps_.listed(better)[0];
    }
    return ~Cells();
  }

  Slack block(bool heros_turn, std::size_t depth) {
    steps_.need(claim_.value == Outcome::draw, "blocking does not win");
    Cells usable = marks_[nobody];
    while (steps_.has_words()) usable.reset(steps_.cell());
    std::vector<Cells> lines;
    for (const auto& [gaps, cells] : stretches_) {
      if (gaps[rival] <= line_) blocking_.add(lines, cells & usable);
    }
    return Slack(line_, blocking_.step(std::move(lines), heros_turn, depth + 1));
  }

  Slack see(bool heros_turn) {
    const Slack kept = steps_.recall(kept_, heros_turn);
    steps_.need(std::ranges::equal(std::span(kept).last(3), marks_), "that step has other marks");
    return {kept.begin(), kept.begin() + line_};
  }

  Steps& steps_;
  const Claim& claim_;
  int line_ = steps_.rules.line();
  std::array<Cells, 3> marks_{Cells(), Cells(), ~(~Cells() << steps_.rules.area())};  // By owner.
  std::vector<Stretch> stretches_;  // Reserved whole, so that they never move.
  /// By cell: the stretches through it, and under the exact rule those that it is a flank of.
  std::array<std::vector<Stretch*>, Cells().size()> through_, flanked_;
  std::unordered_map<std::size_t, Slack> kept_;
  Blocking<Cells> blocking_{steps_};
};

/// Smaller sets of cells are only quicker.
template <int most = 64>
void check(Steps& steps, const Claim& claim, Mark mark) {
  constexpr int more = most < 256 ? 2 * most : Rules::max_side * Rules::max_side;
  if (steps.rules.area() > most) return check<more>(steps, claim, mark);
  RealGame<std::bitset<most>>(steps, claim, mark).step(claim.position.to_move() == mark, 1, 0);
}

}  // namespace

Result<Claim> read_head(std::string_view& text) try {
  constexpr std::size_t longest_line = 1000;
  std::array<std::string_view, head_lines> fields = {
      "tictactoe-proof ", "size: ", "line: ", "rule: ", "position: ", "value: ", ""};
  for (std::size_t i = 0; i < head_lines; ++i) {
    if (text.substr(0, longest_line).find('\n') >= longest_line || !text.starts_with(fields[i]))
      return tl::make_unexpected("line " + std::to_string(i + 1) + " must be \"" +
                                 std::string(fields[i]) + (fields[i].empty() ? "\"" : "...\""));
    fields[i] = text::take_until(text, "\n").substr(fields[i].size());
  }
  const auto [version, size, line, rule, diagram, value, blank] = fields;
  if (version != "1" && version != "2") return tl::make_unexpected("the version must be 1 or 2");
  if (!blank.empty()) return tl::make_unexpected("a blank line must follow the value");
  const Rules rules = Rules::parse(size, line, parse_rule(rule).value()).value();
  const Board board = Board::parse(diagram, rules.line(), rules.rule()).value();
  if (board.rules() != rules) return tl::make_unexpected("the position is not of that size");
  return Claim{Position::judge(board).value(), parse_outcome(value).value(), version == "2"};
} catch (const tl::bad_expected_access<std::string>& refusal) {
  return tl::make_unexpected(refusal.error());
}

Result<Verdict> verify(std::string_view text, Outline* outline) {
  const auto claim = read_head(text);
  if (!claim) return tl::make_unexpected(claim.error());
  const auto outcome = claim->position.outcome();
  try {
    Steps steps(text, claim->position.rules(), outline);
    steps.need(!outcome || outcome == claim->value, "the game is over, with another result");
    for (const Mark mark : {Mark::x, Mark::o}) {
      if (!outcome && claim->value != win_for(other(mark))) check(steps, *claim, mark);
    }
    steps.need(steps.is_over(), "the proof is complete here, but the file goes on");
  } catch (const std::invalid_argument& fault) {
    return Verdict{*claim, fault.what()};
  }
  return Verdict{*claim, std::nullopt};
}

}  // namespace tictactoe::proof
