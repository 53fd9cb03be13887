// The real game, where both sides threaten: depth-first proof-number search for "does the attacker
// win?". It always works on the move that looks cheapest to settle.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/solver/blocking.hpp"

namespace tictactoe::engine {

/// A position as numbered cells.
template <class Cells>
struct Duel {
  struct Stretch {
    Cells gaps;
    Cells flanks;
  };

  /// The open lines of the side to move, and of the other side.
  std::vector<Stretch> own;
  std::vector<Stretch> opposed;
  Cells empty;
  Mark to_move = Mark::x;
  Key marks;

  static Key with_mark(Key key, int cell, Mark mark) {
    key.add(Random::mix(2 * cell + static_cast<int>(mark) + 1));
    return key;
  }

  void become(const Duel& before, int move) {
    const Cells cell = Cells::of(move);
    own.clear();
    opposed.clear();
    for (const Stretch& line : before.own) {
      if (!(line.flanks & cell)) opposed.push_back({line.gaps - cell, line.flanks});
    }
    for (const Stretch& line : before.opposed) {
      if (!(line.gaps & cell)) own.push_back({line.gaps, line.flanks - cell});
    }
    empty = before.empty - cell;
    to_move = other(before.to_move);
    marks = with_mark(before.marks, move, before.to_move);
  }

  [[nodiscard]] std::vector<Cells> gaps_of(Mark mark) const {
    std::vector<Cells> gaps;
    gaps.reserve(std::max(own.size(), opposed.size()));
    for (const Stretch& line : mark == to_move ? own : opposed) gaps.push_back(line.gaps);
    return gaps;
  }
};

template <class Cells>
class ProofNumberSearch {
 public:
  /// How many positions must still be settled, at least, for the side to move to get its way, and
  /// for the other side to. The attacker's way is a win; the defender's is anything else.
  struct Numbers {
    std::uint32_t to_succeed;
    std::uint32_t to_fail;
  };

  struct Answer {
    bool attacker_wins;
    /// A move that gets the side to move its way, unless there is none or any will do.
    std::optional<int> move;
  };

  ProofNumberSearch(std::size_t memory, BlockingSearch<Cells>& blocking, std::size_t max_depth)
      : table(memory), blocking_(blocking), max_depth_(max_depth) {}

  std::optional<Answer> run(const Duel<Cells>& duel, Mark attacker, const Mirrors& mirrors, Effort& effort) {
    attacker_ = attacker;
    effort_ = &effort;
    mirrors_ = &mirrors;
    too_deep_ = false;
    frame(0).duel = duel;
    const Numbers numbers = explore(0, {never, never}, mirrors.all());
    if (numbers.to_succeed != 0 && numbers.to_fail != 0) return std::nullopt;
    const bool succeeds = numbers.to_succeed == 0;
    return Answer{succeeds == (duel.to_move == attacker), succeeds ? frame(0).best : std::nullopt};
  }

  ProofTable<Numbers> table;

 private:
  static constexpr std::uint32_t never = 1'000'000'000;
  static constexpr Numbers success = {0, never};
  static constexpr Numbers failure = {never, 0};

  struct Child {
    int move;
    Numbers numbers;
  };
  struct Frame {
    Duel<Cells> duel;
    std::vector<Child> children;
    std::optional<int> best;
  };

  Frame& frame(std::size_t depth) {
    if (depth == frames_.size()) frames_.push_back(std::make_unique<Frame>());
    return *frames_[depth];
  }

  [[nodiscard]] Key key_of(Key marks, Mark to_move) const {
    marks.add(Random::mix(~std::uint64_t(2 * static_cast<int>(to_move) + static_cast<int>(attacker_))));
    return marks;
  }

  /// Works below this position until it is settled or one of its numbers reaches its limit.
  Numbers explore(std::size_t depth, Numbers limit, unsigned mirrors) {
    Frame& here = frame(depth);
    const Key key = key_of(here.duel.marks, here.duel.to_move);
    const auto start = effort_->nodes();
    too_deep_ = too_deep_ || depth >= max_depth_;
    effort_->spend();
    const auto settled = expand(here, mirrors, depth > 0 && !table.find(key));
    Numbers numbers = settled.value_or(Numbers{});
    while (!settled) {
      Child* best = nullptr;
      std::uint32_t second = never;
      std::uint64_t sum = 0;
      for (Child& child : here.children) {
        sum += child.numbers.to_succeed;
        if (best == nullptr || child.numbers.to_fail < best->numbers.to_fail) {
          if (best != nullptr) second = best->numbers.to_fail;
          best = &child;
        } else {
          second = std::min(second, child.numbers.to_fail);
        }
      }
      here.best = best->move;
      numbers = best->numbers.to_fail == 0 ? success : sum == 0 ? failure
          : Numbers{best->numbers.to_fail, static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, never - 1))};
      if (numbers.to_succeed >= limit.to_succeed || numbers.to_fail >= limit.to_fail ||
          effort_->spent() || too_deep_) {
        break;
      }
      // Going somewhat past the second best saves hopping back and forth between the two.
      const Numbers child_limit = {limit.to_fail - numbers.to_fail + best->numbers.to_succeed,
                                   std::min<std::uint32_t>(limit.to_succeed, second + second * (0.5 + P[24]) + 1)};
      frame(depth + 1).duel.become(here.duel, best->move);
      best->numbers = explore(depth + 1, child_limit, mirrors_->after(mirrors, best->move));
    }
    table.store(key, numbers, effort_->nodes() - start);
    return numbers;
  }

  /// What one side can do at once.
  struct Tactics {
    Cells wins;
    Cells threats;
    Cells forks;
    /// The cells that stop every fork.
    Cells defences = Cells::all();
  };

  Tactics tactics_of(const std::vector<typename Duel<Cells>::Stretch>& lines) {
    Tactics tactics;
    for (const auto& line : lines) {
      const Cells rest = line.gaps.rest();
      if (!rest) tactics.wins |= line.gaps;
      if (!rest || rest.rest()) continue;
      for (const int cell : line.gaps) {
        if (!tactics.threats.has(cell)) follow_ups_[cell] = {};
        follow_ups_[cell] |= line.gaps;
      }
      tactics.threats |= line.gaps;
    }
    for (const int cell : tactics.threats) {
      const int size = follow_ups_[cell].size();
      if (size < 3) continue;
      tactics.forks |= Cells::of(cell);
      tactics.defences &= size == 3 ? follow_ups_[cell] : Cells::of(cell);
    }
    return tactics;
  }

  /// Settles the position if that takes no search, and lists the moves to try otherwise.
  std::optional<Numbers> expand(Frame& here, unsigned mirrors, bool is_new) {
    const Duel<Cells>& duel = here.duel;
    const bool attacking = duel.to_move == attacker_;
    here.best.reset();
    if ((attacking ? duel.own : duel.opposed).empty()) return attacking ? failure : success;
    const Tactics own = tactics_of(duel.own);
    const Tactics opposed = tactics_of(duel.opposed);
    if (own.wins || (own.forks && !opposed.wins)) {
      here.best = (own.wins ? own.wins : own.forks).first();
      return success;
    }
    if (opposed.wins && opposed.wins.rest()) return failure;
    if (is_new && attacking && !opposed.wins && P[25] >= 0) {
      Effort glance(*effort_, 1, 2 + P[25]);
      const auto proof = blocking_.run(duel.gaps_of(attacker_), true, no_mirrors_, glance);
      if (proof && proof->blocked) return failure;
    }

    Cells moves = opposed.wins ? opposed.wins : worthwhile_moves(duel) & (opposed.defences | own.threats);
    here.children.clear();
    for (std::uint32_t rank = 0; moves; ++rank) {
      const int move = opposed.wins ? moves.first() : survey_.heaviest(moves);
      moves -= mirrors_->alike<Cells>(mirrors, move);
      const Key key = key_of(Duel<Cells>::with_mark(duel.marks, move, duel.to_move), other(duel.to_move));
      here.children.push_back({move, table.find(key).value_or(Numbers{1, 1 + static_cast<std::uint32_t>(rank * (attacking ? 1 + P[26] : 1 + P[27]))})});
    }
    return here.children.empty() ? std::optional(failure) : std::nullopt;
  }

  Cells worthwhile_moves(const Duel<Cells>& duel) {
    survey_.reset(duel.empty);
    Cells flanks;
    for (const auto* lines : {&duel.own, &duel.opposed}) {
      const bool attackers = (lines == &duel.own) == (duel.to_move == attacker_);
      for (const auto& line : *lines) {
        survey_.add(line.gaps);
        if (attackers && P[28]) survey_.add(line.gaps);
        flanks |= line.flanks;
      }
    }
    if (!flanks) return survey_.undominated();
    // A mark can spoil its owner's line, so every move counts, and so does one that only waits.
    const Cells idle = duel.empty - survey_.live - flanks;
    return idle ? duel.empty - idle.rest() : duel.empty;
  }

  BlockingSearch<Cells>& blocking_;
  std::size_t max_depth_;
  Mark attacker_ = Mark::x;
  Effort* effort_ = nullptr;
  const Mirrors* mirrors_ = nullptr;
  const Mirrors no_mirrors_;
  bool too_deep_ = false;
  std::vector<std::unique_ptr<Frame>> frames_;
  Survey<Cells> survey_;
  std::array<Cells, Cells::capacity> follow_ups_;
};

}  // namespace tictactoe::engine
