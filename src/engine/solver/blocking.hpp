// The blocking game: a maker wants to fill a line, and a blocker only wants to stop that. If the
// blocker succeeds here, without any threats of their own, the maker cannot win the real game
// under either rule. Extra marks never hurt in this game, which allows much more pruning.
#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <vector>

#include "engine/solver/mirrors.hpp"
#include "engine/solver/pairing.hpp"
#include "engine/solver/proof_table.hpp"
#include "engine/solver/survey.hpp"

namespace tictactoe::engine {
extern double P[32];

template <class Cells>
struct Blocking {
  /// The result stands even if the loser is given every cell outside `zone`. So after one move has
  /// failed, only moves inside its zone are worth trying.
  struct Proof {
    bool blocked = false;
    Cells zone;
  };

  /// What the threads of one search share.
  struct Commons {
    explicit Commons(std::size_t memory) : table(memory) {}

    ProofTable<Proof> table;
    /// The moves that some thread is searching, which the others put off.
    std::vector<std::atomic<std::uint64_t>> busy;
    std::atomic<bool> finished = false;
  };
};

/// One thread's depth-first search of the blocking game.
template <class Cells>
class BlockingSearch {
 public:
  using Proof = typename Blocking<Cells>::Proof;
  using Commons = typename Blocking<Cells>::Commons;

  BlockingSearch(Commons& commons, std::size_t max_depth) : commons_(commons), max_depth_(max_depth) {}

  /// Nothing if the effort ran out.
  std::optional<Proof> run(const std::vector<Cells>& lines, bool maker_to_move, const Mirrors& mirrors, Effort& effort) {
    effort_ = &effort;
    mirrors_ = &mirrors;
    first_block_.reset();
    auto& root = frame(0).lines;
    root.clear();
    for (const Cells& line : lines) {
      if (std::ranges::any_of(root, [&](const Cells& kept) { return kept.within(line); })) continue;
      std::erase_if(root, [&](const Cells& kept) { return line.within(kept); });
      root.push_back(line);
      if (root.size() % 64 == 0 && effort.look()) return std::nullopt;
    }
    return turn(0, maker_to_move, mirrors.all());
  }

  /// After a run that the blocker began and won: the move to play, unless any will do.
  [[nodiscard]] std::optional<int> first_block() const { return first_block_; }

 private:
  /// No line here includes another: blocking the smaller would block both.
  struct Frame {
    std::vector<Cells> lines;
    Survey<Cells> survey;
  };

  Frame& frame(std::size_t depth) {
    if (depth == frames_.size()) frames_.push_back(std::make_unique<Frame>());
    return *frames_[depth];
  }

  std::optional<Proof> turn(std::size_t depth, bool making, unsigned mirrors) {
    if (!effort_->spend() || depth >= max_depth_ || commons_.finished.load(std::memory_order_relaxed)) return std::nullopt;
    Frame& here = frame(depth);
    Cells wins;
    for (const Cells& line : here.lines) {
      if (!line.rest()) wins |= line;
    }
    if (wins && making) return Proof{false, Cells::of(wins.first())};
    if (wins && wins.rest()) return Proof{false, Cells::of(wins.first()) | Cells::of(wins.rest().first())};
    if (wins) return forced(depth, false, wins.first());

    const Cells paired = pair_off_twins(here);
    auto proof = making ? maker_turn(depth, mirrors) : blocker_turn(depth, mirrors);
    if (proof && proof->blocked) proof->zone |= paired;
    return proof;
  }

  /// Two cells that lie on the very same lines block them all: the blocker answers one with the
  /// other. Drops those lines, surveys the rest, and returns the cells used.
  static Cells pair_off_twins(Frame& here) {
    Cells paired;
    for (bool again = true; again;) {
      Cells cells;
      for (const Cells& line : here.lines) cells |= line;
      here.survey.reset(cells);
      for (const Cells& line : here.lines) here.survey.add(line);
      Cells twins;
      for (const int cell : cells) {
        if (twins.has(cell)) continue;
        for (const int twin : here.survey.companions[cell] - Cells::of(cell) - twins) {
          if (!here.survey.companions[twin].has(cell)) continue;
          paired |= Cells::of(cell) | Cells::of(twin);
          twins |= Cells::of(cell) | Cells::of(twin);
          break;
        }
      }
      again = static_cast<bool>(twins);
      if (again) std::erase_if(here.lines, [&](const Cells& line) { return static_cast<bool>(line & twins); });
    }
    return paired;
  }

  std::optional<Proof> after(std::size_t depth, bool making, int move, unsigned mirrors) {
    auto& next = frame(depth + 1).lines;
    const auto& lines = frame(depth).lines;
    const Cells cell = Cells::of(move);
    next.clear();
    if (making) {
      for (const Cells& line : lines) {
        if (line & cell) next.push_back(line - cell);
      }
    }
    const auto shortened = next.size();
    for (const Cells& line : lines) {
      bool needless = static_cast<bool>(line & cell);
      for (std::size_t i = 0; i < shortened; ++i) needless |= next[i].within(line);
      if (!needless) next.push_back(line);
    }
    if (depth == 0 && !making) first_block_ = move;
    return turn(depth + 1, !making, mirrors_->after(mirrors, move));
  }

  /// Plays the one move that matters.
  std::optional<Proof> forced(std::size_t depth, bool making, int move, const Cells& because = {}) {
    auto proof = after(depth, making, move, 0);
    if (proof) proof->zone |= Cells::of(move) | because;
    return proof;
  }

  std::optional<Proof> blocker_turn(std::size_t depth, unsigned mirrors) {
    const Frame& here = frame(depth);
    if (here.lines.empty()) return Proof{true, {}};
    Cells moves = here.survey.undominated();
    Cells zone;
    while (moves) {
      const int move = here.survey.heaviest(moves);
      auto proof = after(depth, false, move, mirrors);
      if (proof && proof->blocked) proof->zone |= Cells::of(move);
      if (!proof || proof->blocked) return proof;
      moves = (moves & proof->zone) - mirrors_->alike<Cells>(mirrors, move);
      zone |= mirrors != 0 ? Cells::all() : proof->zone;
    }
    return Proof{false, zone};
  }

  std::optional<Proof> maker_turn(std::size_t depth, unsigned mirrors) {
    const Frame& here = frame(depth);
    const Survey<Cells>& survey = here.survey;
    if (here.lines.empty()) return Proof{true, {}};
    if (survey.forks) return Proof{false, fork_zone(here)};

    Key key;
    for (const Cells& line : here.lines) key.add(line.hash());
    if (const auto known = commons_.table.find(key)) return known;
    const auto start = effort_->nodes();
    const auto proof = search_maker_moves(depth, mirrors, key);
    if (proof) commons_.table.store(key, *proof, effort_->nodes() - start);
    return proof;
  }

  static Cells fork_zone(const Frame& here) {
    Cells zone;
    for (const Cells& line : here.lines) {
      if (line.has(here.survey.forks.first()) && line.size() == 2 && zone.size() < 3) zone |= line;
    }
    return zone;
  }

  std::optional<Proof> search_maker_moves(std::size_t depth, unsigned mirrors, Key key) {
    const Frame& here = frame(depth);
    const Survey<Cells>& survey = here.survey;
    if (P[20] == 0 && double(here.lines.size()) * (1.3 + P[21]) <= survey.live.size()) {
      scratch_ = here.lines;
      if (const auto paired = find_pairing(scratch_)) return Proof{true, *paired};
    }
    // Erdős and Selfridge: the blocker can keep the potential from rising, and a full line weighs 1.
    if (survey.potential + survey.weight[survey.heaviest(survey.live)] < survey.whole) {
      return Proof{true, survey.live};
    }
    // A threat whose answer lies on no other line costs the maker nothing.
    for (const Cells& line : here.lines) {
      if (!line.within(survey.threats) || line.size() != 2) continue;
      for (const int answer : line) {
        if (survey.weight[answer] == survey.weight_of(2)) {
          return forced(depth, true, (line - Cells::of(answer)).first(), line);
        }
      }
    }

    const Cells worthwhile = survey.undominated();
    Cells open = survey.live;
    Cells zone;
    Cells put_off;
    while (const Cells moves = open & worthwhile) {
      const bool may_wait = static_cast<bool>(moves - put_off);
      const int move = survey.heaviest(may_wait ? moves - put_off : moves);
      std::atomic<std::uint64_t>* busy = nullptr;
      if (!commons_.busy.empty() && depth < 8 && may_wait) {
        const auto ticket = Random::mix(key.hash + move);
        busy = &commons_.busy[ticket % commons_.busy.size()];
        if (busy->exchange(ticket, std::memory_order_relaxed) == ticket) {
          put_off |= Cells::of(move);
          continue;
        }
      }
      auto proof = after(depth, true, move, mirrors);
      if (busy != nullptr) busy->store(0, std::memory_order_relaxed);
      if (proof && !proof->blocked) proof->zone |= Cells::of(move);
      if (!proof || !proof->blocked) return proof;
      open = (open & proof->zone) - mirrors_->alike<Cells>(mirrors, move);
      zone |= mirrors != 0 ? Cells::all() : proof->zone;
    }
    // A move that was skipped as dominated fails only while its dominator is in the game.
    for (const int cell : open) zone |= Cells::of((survey.companions[cell] & worthwhile).first());
    return Proof{true, zone};
  }

  Commons& commons_;
  std::size_t max_depth_;
  Effort* effort_ = nullptr;
  const Mirrors* mirrors_ = nullptr;
  std::vector<std::unique_ptr<Frame>> frames_;
  std::vector<Cells> scratch_;
  std::optional<int> first_block_;
};

}  // namespace tictactoe::engine
