// Values and ranked moves, for `solve` and the analysis board.
#include <algorithm>

#include "engine/coach/parameters.hpp"
#include "engine/coach/variation.hpp"

namespace tictactoe {
namespace {

using namespace engine;

class Ranking {
 public:
  /// `known` may be empty.
  Ranking(Analyst& analyst, const std::vector<MoveValue>& known)
      : analyst_(analyst), known_(known), me_(analyst.position().to_move()) {}

  /// The best move that has not been given yet. `whole` is what the proofs were paid from.
  RatedMove next(Effort& part, const Effort& whole) {
    if (given_.empty() && analyst_.value()) return give(keeping_the_value(part, whole));
    RatedMove move = rated(analyst_.estimate(part, Random(0), shunned()), me_);
    move.value = value_after(move.cell, part);
    show_proof(move, analyst_, whole);
    // No move is better than the position.
    if (analyst_.value() == Outcome::draw && for_player(me_, move.standing) > 0) move.standing = 0;
    return give(move);
  }

 private:
  RatedMove give(RatedMove move) {
    given_.push_back(move.cell);
    return move;
  }

  /// The play-out knows the quickest win and the slowest loss, which the solver does not.
  RatedMove keeping_the_value(Effort& effort, const Effort& whole) {
    const Outcome value = analyst_.value().value();
    if (value != Outcome::draw) {
      const auto [cells, win_in] = play_out(analyst_, analyst_.position(), value, whole);
      if (!cells.empty()) return {cells.front(), value, standing_of(value), cells, win_in};
    }
    const auto proven = analyst_.proven_move();
    RatedMove move{proven ? *proven : cell_of(analyst_.estimate(effort, Random(0)).best), value};
    show_proof(move, analyst_, whole);
    return move;
  }

  /// The moves given, and those that are proven worse than one that is left.
  [[nodiscard]] std::vector<Cell> shunned() const {
    auto left = known_;
    std::erase_if(left,
                  [&](const MoveValue& move) { return std::ranges::count(given_, move.cell) > 0; });
    auto shunned = losing_moves(left, me_);
    if (std::ranges::count(left, Value(win_for(me_)), &MoveValue::value) > 0) {
      shunned.clear();
      for (const auto& [cell, value] : left) {
        if (value != win_for(me_)) shunned.push_back(cell);
      }
    }
    shunned.insert(shunned.end(), given_.begin(), given_.end());
    std::ranges::sort(shunned);
    return shunned;
  }

  Value value_after(Cell cell, const Effort& spent) {
    if (analyst_.value() == win_for(other(me_))) return analyst_.value();
    const auto known = std::ranges::find(known_, cell, &MoveValue::cell);
    if (known != known_.end() && known->value) return known->value;
    const Position next = after(analyst_.position(), cell);
    if (next.outcome()) return next.outcome();
    const Budget budget{
        .time = {}, .nodes = spent.nodes() / 4 + tuned::step_nodes, .stop = analyst_.stop()};
    Effort effort(budget);
    Analyst child(next, budget);
    child.try_threats(effort);
    return child.value();
  }

  Analyst& analyst_;
  const std::vector<MoveValue>& known_;
  Mark me_;
  std::vector<Cell> given_;
};

std::vector<RatedMove> best_moves(Analyst& analyst, const std::vector<MoveValue>& known, int count,
                                  Effort& effort) {
  const Mark me = analyst.position().to_move();
  Ranking ranking(analyst, known);
  std::vector<RatedMove> top;
  for (int left = std::clamp(count, 1, static_cast<int>(analyst.position().legal_moves().size()));
       left > 0; --left) {
    // With no limit to take a share of, as after a proof, the guess must still end.
    const auto most =
        effort.nodes_left(1000) > Effort::no_limit / 2 ? tuned::guess_nodes : Effort::no_limit;
    Effort part(effort, 0.8 / left,
                analyst.value() && analyst.is_small() ? tuned::formality_nodes : most);
    top.push_back(ranking.next(part, effort));
  }
  // Of equal moves the quicker win goes first, and the slower loss. A proven best stays in front.
  const auto rank = [&](const RatedMove& move) {
    const double standing = for_player(me, move.standing);
    return std::pair(-standing, standing * move.win_in.value_or(0));
  };
  std::ranges::stable_sort(top.begin() + (analyst.value() ? 1 : 0), top.end(), {}, rank);
  return top;
}

/// Spends `share` of the effort on proof. Gives the value of every move, if that is wanted.
std::vector<MoveValue> prove(Analyst& analyst, const AnalysisOptions& options, double share,
                             Effort& effort) {
  Effort proof(effort, share);
  const bool every_move = options.every_move || (options.top > 1 && analyst.is_small());
  {
    Effort root(proof, every_move ? 0.5 : 1);
    analyst.prove(root);
  }
  return every_move ? analyst.prove_moves(proof) : std::vector<MoveValue>();
}

Solution conclude(Analyst& analyst, const AnalysisOptions& options, std::vector<MoveValue> moves,
                  Effort& effort) {
  Solution solution;
  solution.top = best_moves(analyst, moves, options.top, effort);
  const RatedMove& best = solution.top.front();
  const bool wins = best.value == win_for(analyst.position().to_move());
  solution.value = wins ? best.value : analyst.value();
  solution.best = best.cell;
  if (!options.every_move) return solution;
  for (const RatedMove& move : solution.top)
    std::ranges::find(moves, move.cell, &MoveValue::cell)->value = move.value;
  solution.moves = std::move(moves);
  return solution;
}

bool is_final(const Solution& solution) {
  const auto proven = [](const auto& move) { return move.value.has_value(); };
  return solution.value && std::ranges::all_of(solution.top, proven) &&
         std::ranges::all_of(solution.moves, proven);
}

/// On a large board the solver is too slow for an answer that must come at once.
Solution one_round(Analyst& analyst, const AnalysisOptions& options, Effort& whole,
                   std::uint64_t nodes) {
  Effort effort(whole, 1, nodes);
  if (analyst.is_small())
    return conclude(analyst, options, prove(analyst, options, tuned::proof_share, effort), effort);
  analyst.try_proofs(effort);
  std::vector<MoveValue> unproven;
  for (const Cell cell : analyst.position().legal_moves()) unproven.push_back({cell, {}});
  return conclude(analyst, options, unproven, effort);
}

/// Rounds of growing length. One that is cut short may know less than the last, and is dropped.
Solution in_rounds(Analyst& analyst, const AnalysisOptions& options, Effort& effort) {
  Solution solution;
  for (auto nodes = tuned::first_round_nodes;; nodes *= tuned::round_growth) {
    const bool short_of_nodes =
        options.budget.nodes && effort.nodes() + nodes > *options.budget.nodes;
    Solution found = one_round(analyst, options, effort, nodes);
    found.nodes = effort.nodes();
    const bool cut_short = short_of_nodes || effort.look();
    if (solution.best && cut_short && (!found.value || solution.value)) return solution;
    solution = std::move(found);
    options.progress(solution);
    if (cut_short || is_final(solution) || nodes > Effort::no_limit / tuned::round_growth)
      return solution;
  }
}

}  // namespace

Solution analyse(const Position& position, const AnalysisOptions& options) {
  if (const auto outcome = position.outcome()) {
    if (options.proof) Scribe({position, *outcome}, options.proof).finish();
    return {.value = outcome, .has_proof = static_cast<bool>(options.proof)};
  }
  Effort effort(options.budget);
  Analyst analyst(position, options);
  const double share = options.top > 1 ? tuned::proof_share : tuned::solve_share;
  Solution solution =
      options.progress ? in_rounds(analyst, options, effort)
                       : conclude(analyst, options, prove(analyst, options, share, effort), effort);
  solution.nodes = effort.nodes();
  solution.open = analyst.open_positions();
  if (solution.value) analyst.keep_proof(*solution.value, solution.best.value());
  if (options.proof && solution.value)
    solution.has_proof = analyst.write_proof(*solution.value, solution.best.value(), options.proof);
  return solution;
}

Solution solve(const Position& position, const Budget& budget) {
  return analyse(position, {budget});
}

Solution solve_moves(const Position& position, const Budget& budget) {
  return analyse(position, {.budget = budget, .every_move = true});
}

}  // namespace tictactoe
