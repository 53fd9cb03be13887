#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/coach/campaign.hpp"
#include "engine/search/search.hpp"
#include "engine/solver/solver.hpp"
#include "engine/solver/threats.hpp"
#include "rules/random.hpp"

namespace tictactoe::engine {

/// Brings the searches to bear on one unfinished position: threats, quiet wins, a campaign and the
/// solver for proof, and alpha-beta for an estimate where there is none.
class Analyst {
 public:
  /// Throws std::invalid_argument if the game is over.
  Analyst(const Position& position, const Budget& budget);
  Analyst(const Position& position, const AnalysisOptions& options);

  /// Whether the solver has a fair chance in the time of a move.
  bool is_small();
  [[nodiscard]] Value value() const { return root_.value(); }
  [[nodiscard]] const Position& position() const { return root_.position; }
  [[nodiscard]] const std::stop_token& stop() const { return stop_; }
  Field& field();
  QuietSearch& quiet(Mark attacker);

  /// Seeks a win by threats, for either side.
  void try_threats(Effort& effort);
  /// That, and then the other proofs, each for the part of the effort that the board makes
  /// worthwhile.
  void try_proofs(Effort& effort);
  /// Runs the solver until the value is proven or the effort is spent.
  void prove(Effort& effort);
  /// The same for every move, with the effort shared evenly.
  std::vector<MoveValue> prove_moves(Effort& effort);
  /// A move that keeps a proven win or draw.
  [[nodiscard]] std::optional<Cell> proven_move() const;
  /// How many replies to `move` are proven to lose.
  int losing_replies(Cell move, Effort& effort);

  /// Works on this position, or one that follows from it, until it is proven or the effort is
  /// spent.
  void settle(Inquiry& inquiry, Effort& effort);

  /// Writes the proof of a value that is known, if only from the position after `best`. It takes
  /// what time it needs, and returns false if it was stopped.
  bool write_proof(Outcome value, Cell best, const Scribe::Sink& sink);

  /// Puts the proof of a value that is known into the checkpoint, if there is one.
  void keep_proof(Outcome value, Cell best);
  /// The play of a win that a campaign has proven, or that is on the shelf.
  std::optional<Play> known_play(const Position& position);
  [[nodiscard]] std::vector<Position> open_positions() const {
    return campaign_ && !value() ? campaign_->open_positions() : std::vector<Position>();
  }

  /// Estimates use this table, while it is about the right size, and leave theirs in it.
  void use_table(std::shared_ptr<TranspositionTable>& table) { table_ = &table; }
  /// The best of the sensible moves that are not in `shunned`. `random` orders the equal ones.
  Estimate estimate(Effort& effort, Random random, const std::vector<Cell>& shunned = {});

 private:
  Solver& solver();
  void write_win(const Inquiry& inquiry, Mark winner, Scribe& scribe, Effort& effort);
  void settle_quietly(Inquiry& inquiry, Mark attacker, QuietSearch::Cost limit, Effort& effort);
  void advance(Inquiry& inquiry, Effort& effort);
  int hunch(Effort& effort);
  void try_quiet_wins(Effort& effort);
  void recall(Inquiry& inquiry);
  bool advance_campaign(std::uint64_t nodes, Effort& effort);
  TranspositionTable& table_for(const Effort& effort);
  void advance_on_a_large_board(Inquiry& inquiry, Effort& effort);
  std::vector<MoveValue> prove_moves(const Inquiry& parent, Effort& effort);

  Inquiry root_;
  std::size_t memory_;
  int threads_;
  std::stop_token stop_;
  std::unique_ptr<Field> field_;
  std::unique_ptr<Solver> solver_;
  std::array<std::unique_ptr<QuietSearch>, 2> quiet_;
  std::shared_ptr<TranspositionTable> own_table_;
  std::shared_ptr<TranspositionTable>* table_ = &own_table_;
  Shelf shelf_;
  std::unique_ptr<Campaign> campaign_;
  std::function<void(double)> report_;
};

/// The moves that are proven to lose, unless all of them are.
std::vector<Cell> losing_moves(const std::vector<MoveValue>& moves, Mark mover);

Position after(Position position, Cell move);
Variation cells_of(const std::vector<Spot>& spots);
/// -1, 0 or 1: X's standing.
double standing_of(Outcome outcome);
/// Turns X's standing into `mark`'s, or back.
constexpr double for_player(Mark mark, double standing) {
  return mark == Mark::x ? standing : -standing;
}
/// An estimate for `mover`, as an unproven move.
RatedMove rated(const Estimate& estimate, Mark mover);
/// The breadth at which a search for a win is cheap.
WinSearch::Breadth breadth_for(const Field& field);

}  // namespace tictactoe::engine
