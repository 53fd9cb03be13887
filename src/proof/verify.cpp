// Checks the steps of the real game. They show that one side, the hero, wins or does not lose.
#include <bitset>
#include <cstring>
#include <functional>

#include "proof/blocking.hpp"
#include "rules/lines.hpp"

namespace tictactoe::proof {
namespace {

/// Each step gives a slack for every cell. The step still holds if the rival has extra marks, so
/// long as none is on a cell without slack, and on any stretch they number at most the largest
/// slack among them. The cells without slack are its zone.
using Slack = std::vector<std::uint8_t>;
constexpr std::uint8_t ample = 255;

enum Owner : std::uint8_t { hero, rival, nobody };

/// Gives each of `count` bytes a new value, from itself and the number in its place in `with`. The
/// loop is plain, so that a compiler takes many at once.
template <class Number, class Combine>
void combine(std::uint8_t* __restrict bytes, const Number* with, int count, Combine value) {
#pragma GCC unroll 4
  for (int i = 0; i < count; ++i) bytes[i] = static_cast<std::uint8_t>(value(bytes[i], with[i]));
}
constexpr auto least = [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); };

/// A stretch, as many cells in a row as win, is numbered by its direction and its first cell.
template <class Cells>
class RealGame {
 public:
  RealGame(Steps& steps, const Claim& claim, Mark heros_mark)
      : steps_(steps),
        rules_(claim.position.rules()),
        may_draw_(claim.value == Outcome::draw),
        abridged_(claim.abridged) {
    for (const Cell step : directions) {
      for (const Cell start : rules_.cells()) add_stretch(start, step);
    }
    for (const Cell cell : rules_.cells()) {
      if (const auto mark = claim.position.board().at(cell))
        change(steps_.index_of(cell), mark == heros_mark ? hero : rival, 1);
    }
  }

  Slack step(bool heros_turn, std::size_t depth) {
    const auto word = steps_.next(depth);
    const auto start = steps_.line();
    const auto again = [&] { return step(heros_turn, depth + 1); };
    Slack slack = word == "see"                  ? see(heros_turn)
                  : word == "again" && abridged_ ? steps_.again(word, again)
                  : word == "block"              ? block(heros_turn, depth)
                  : heros_turn                   ? move(word, depth)
                                                 : replies(word, depth);
    if (steps_.is_cited(start)) steps_.keep(kept_, start, {board_, heros_turn, slack});
    if (steps_.outline)
      steps_.outline->steps[start] = {
          steps_.line(), steps_.cells_where([&](int cell) { return slack[cell] == 0; })};
    return slack;
  }

 private:
  struct Kept {
    std::vector<Owner> board;
    bool heros_turn;
    Slack slack;
    [[nodiscard]] std::size_t bytes() const { return 2 * board.size() + sizeof *this; }
  };
  /// What a mark that spoils a stretch adds to its gaps.
  static constexpr std::int16_t dead = 64;

  void add_stretch(Cell start, Cell step) {
    const bool fits = rules_.contains(along(start, step, rules_.line() - 1));
    const int stretch = static_cast<int>(gaps_[hero].size());
    for (auto& gaps : gaps_) gaps.push_back(static_cast<std::int16_t>(fits ? rules_.line() : dead));
    cells_.emplace_back();
    for (int n = -1; fits && n <= rules_.line(); ++n) {
      const bool is_flank = n < 0 || n == rules_.line();
      const Cell cell = along(start, step, n);
      if (!is_flank) cells_.back().set(steps_.index_of(cell));
      if (!is_flank || (rules_.rule() == Rule::exact && rules_.contains(cell)))
        (is_flank ? flanked_ : through_)[steps_.index_of(cell)].push_back(stretch);
    }
  }

  /// Puts a mark down, with a `sign` of 1, or takes it away, with -1. Returns whether it wins.
  bool change(int cell, Owner owner, int sign) {
    steps_.need(sign < 0 || board_[cell] == nobody, "that cell is taken");
    board_[cell] = sign > 0 ? owner : nobody;
    const auto add = [&](std::int16_t& gaps, int more) {
      return gaps = static_cast<std::int16_t>(gaps + sign * more);
    };
    bool wins = false;
    for (const int stretch : flanked_[cell]) add(gaps_[owner][stretch], dead);
    for (const int stretch : through_[cell]) {
      add(gaps_[1 - owner][stretch], dead);
      wins |= add(gaps_[owner][stretch], -1) == 0;
    }
    return wins;
  }

  Slack move(std::string_view word, std::size_t depth) {
    steps_.need(word == "move", "the hero's turn needs move, block or see");
    const int cell = steps_.cell();
    Slack slack = change(cell, hero, 1) ? Slack(area_, ample) : step(false, depth + 1);
    change(cell, hero, -1);
    // Extra marks must leave this cell free, and must not have made a line already.
    slack[cell] = 0;
    steps_.spend(area_);
    const auto most = static_cast<std::uint8_t>(rules_.line() - 1);
    const int count = (area_ + 15) / 16 * 16;  // Whole vectors. No stretch ends beyond the board.
    Slack spare(2 * count, most);
    Slack bounds(count, most);
    for (int first = 0; const Cell step : directions) {
      combine(bounds.data(), &gaps_[rival][first], area_,
              [top = std::int16_t{most}](auto, std::int16_t gaps) {
                return std::min(top, static_cast<std::int16_t>(gaps - 1));
              });
      for (int n = 0; n <= most && n * steps_.index_of(step) < area_; ++n)
        combine(&spare[n * steps_.index_of(step)], bounds.data(), count, least);
      first += area_;
    }
    combine(spare.data(), board_.data(), area_,
            [most](std::uint8_t some, Owner owner) { return owner == nobody ? some : most; });
    combine(slack.data(), spare.data(), area_, least);
    return slack;
  }

  Slack replies(std::string_view word, std::size_t depth) {
    steps_.need(word == "if", "the rival's turn needs if, block or see");
    Slack slack(area_, ample);
    Slack open(area_);
    combine(open.data(), board_.data(), area_, [](auto, Owner owner) { return owner == nobody; });
    for (; word == "if"; word = steps_.next(depth)) {
      if (steps_.take_pass()) {
        // A reply that has slack is one extra mark, which uses up one of it.
        const Slack left = step(true, depth + 1);
        combine(open.data(), left.data(), area_, [](auto is, auto has) { return is & (has == 0); });
        combine(slack.data(), left.data(), area_, [](std::uint8_t own, std::uint8_t some) {
          return least(own, static_cast<std::uint8_t>(some - least(some, 1)));
        });
        continue;
      }
      const int cell = steps_.cell();
      steps_.need(!change(cell, rival, 1), "that reply wins");
      combine(slack.data(), step(true, depth + 1).data(), area_, least);
      change(cell, rival, -1);
      open[cell] = 0;
    }
    steps_.need(word == "done", "a list of replies needs if or done");
    if (std::memchr(open.data(), 1, open.size()) == nullptr) return slack;
    check_dominated(open);
    return Slack(area_);
  }

  /// A reply is no better than an answered one that lies on every live stretch through it. Neither
  /// may be a flank of a live stretch, where a mark can hurt its owner.
  void check_dominated(const Slack& open) {
    const auto is_live = [&](int on) {
      return std::min(gaps_[hero][on], gaps_[rival][on]) <= rules_.line();
    };
    const auto is_flank = [&](int cell) { return std::ranges::any_of(flanked_[cell], is_live); };
    const auto fit = steps_.cells_where(
        [&](int cell) { return board_[cell] == nobody && open[cell] == 0 && !is_flank(cell); });
    for (int cell = 0; cell < area_; ++cell) {
      if (open[cell] == 0) continue;
      auto live = through_[cell];
      steps_.spend(fit.size() + live.size());
      std::erase_if(live, std::not_fn(is_live));
      const auto is_better = [&](int on) { return std::ranges::includes(through_[on], live); };
      const auto better = std::ranges::find_if(fit, is_better);
      if (is_flank(cell) || better == fit.end()) steps_.refuse_open(cell);
      if (steps_.outline) steps_.outline->better[{steps_.line(), cell}] = *better;
    }
  }

  Slack block(bool heros_turn, std::size_t depth) {
    steps_.need(may_draw_, "blocking does not win");
    steps_.spend(area_);
    Cells usable;
    for (int cell = 0; cell < area_; ++cell) usable[cell] = board_[cell] == nobody;
    while (steps_.has_words()) usable.reset(steps_.cell());
    std::vector<Cells> lines;
    for (int stretch = 0; stretch < std::ssize(gaps_[rival]); ++stretch) {
      if (gaps_[rival][stretch] <= rules_.line()) blocking_.add(lines, cells_[stretch] & usable);
    }
    const Cells zone = blocking_.step(std::move(lines), heros_turn, depth + 1);
    Slack slack(area_);
    for (int cell = 0; cell < area_; ++cell) slack[cell] = zone[cell] ? 0 : ample;
    return slack;
  }

  Slack see(bool heros_turn) {
    auto [kept, symmetry] = steps_.recall(kept_, heros_turn);
    steps_.turn(kept.board, symmetry);
    steps_.turn(kept.slack, symmetry);
    steps_.need(kept.board == board_, "that step has other marks");
    return std::move(kept.slack);
  }

  Steps& steps_;
  Rules rules_;
  bool may_draw_;
  bool abridged_;
  int area_ = rules_.area();
  std::vector<Owner> board_ = std::vector(area_, nobody);
  /// By stretch: its cells, and the marks that each side lacks there, which exceed the line unless
  /// it is live.
  std::vector<Cells> cells_;
  std::array<std::vector<std::int16_t>, 2> gaps_;
  /// By cell: the stretches through it, and under the exact rule those that it is a flank of.
  std::vector<std::vector<int>> through_{board_.size()};
  std::vector<std::vector<int>> flanked_{board_.size()};
  std::unordered_map<std::size_t, Kept> kept_;
  Blocking<Cells> blocking_{steps_};
};

template <std::size_t cells>
void check(Steps& steps, const Claim& claim, Mark mark) {
  RealGame<std::bitset<cells>>(steps, claim, mark).step(claim.position.to_move() == mark, 1);
}

}  // namespace

Result<Verdict> verify(std::string_view text, Outline* outline) {
  const auto claim = read_head(text);
  if (!claim) return tl::make_unexpected(claim.error());
  const auto outcome = claim->position.outcome();
  // Smaller sets of cells are only quicker.
  const int area = claim->position.rules().area();
  const auto check_for = area <= 64    ? check<64>
                         : area <= 128 ? check<128>
                                       : check<Rules::max_side * Rules::max_side>;
  try {
    Steps steps(text, claim->position.rules(), outline);
    steps.need(!outcome || outcome == claim->value, "the game is over, with another result");
    for (const Mark mark : {Mark::x, Mark::o}) {
      if (!outcome && claim->value != win_for(other(mark))) check_for(steps, *claim, mark);
    }
    steps.finish();
  } catch (const Fault& fault) {
    return Verdict{*claim, fault.reason};
  }
  return Verdict{*claim, std::nullopt};
}

}  // namespace tictactoe::proof
