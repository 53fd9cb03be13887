#include "engine/coach/analyst.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <stdexcept>

#include "engine/coach/parameters.hpp"
#include "engine/solver/geometry.hpp"

namespace tictactoe::engine {
namespace {

void settle_by_threats(Inquiry& inquiry, Field& field, Effort& effort) {
  const Mark me = field.to_move();
  if (const auto win = WinSearch(field, effort, breadth_for(field)).find(me)) {
    inquiry.about(me) = {true, true, cell_of(win->move), Inquiry::By::threats};
  } else if (WinSearch(field, effort, breadth_for(field)).find(other(me))) {
    inquiry.about(other(me)) = {true, true, {}, Inquiry::By::threats};
  }
}

/// Four times the square of the larger Erdős-Selfridge potential: 10 for an empty 9x9 with a line
/// of six, which is a draw, and over 1,000 for gomoku.
std::uint64_t tension_of(const Position& position) {
  std::uint64_t most = 0;
  for (const Mark mark : {Mark::x, Mark::o}) {
    std::uint64_t potential = 0;
    for (const OpenLine& line : open_lines(position.board(), mark))
      potential += std::uint64_t{1} << (Rules::max_side - line.gaps.size());
    most = std::max(most, potential >> (Rules::max_side - 8));
  }
  return most * most >> 14;
}

}  // namespace

Analyst::Analyst(const Position& position, const Budget& budget)
    : Analyst(position, AnalysisOptions{budget}) {}

Analyst::Analyst(const Position& position, const AnalysisOptions& options)
    : root_(position),
      memory_(options.budget.memory),
      threads_(options.budget.threads),
      stop_(options.budget.stop),
      shelf_(options),
      report_(options.settled) {
  if (position.outcome()) throw std::invalid_argument("the game is over");
  recall(root_);
}

Field& Analyst::field() {
  if (!field_) field_ = std::make_unique<Field>(root_.position);
  return *field_;
}

Solver& Analyst::solver() {
  if (solver_) return *solver_;
  // A quarter of the memory is for estimates, and on a large board half is for quiet wins.
  solver_ = Solver::for_position(root_.position, memory_ * 3 / 4, threads_);
  if (solver_->live_cells() > tuned::small_board)
    solver_ = Solver::for_position(root_.position, memory_ / 4, threads_);
  return *solver_;
}

QuietSearch& Analyst::quiet(Mark attacker) {
  auto& search = quiet_[static_cast<std::size_t>(attacker)];
  if (!search) search = std::make_unique<QuietSearch>(attacker, network_intuition);
  return *search;
}

void Analyst::settle_quietly(Inquiry& inquiry, Mark attacker, QuietSearch::Cost limit,
                             Effort& effort) {
  if (inquiry.value() || inquiry.about(attacker).wins || effort.look()) return;
  KeyedField field(inquiry.position);
  const auto memory = memory_ / 2 - std::min(quiet(other(attacker)).bytes(), memory_ / 4);
  if (!quiet(attacker).prove(field, limit, memory, effort)) return;
  inquiry.about(attacker) = {true, true, {}, Inquiry::By::quiet};
  if (field->to_move() == attacker)
    inquiry.about(attacker).move = cell_of(quiet(attacker).strategy().move(field));
}

bool Analyst::is_small() { return solver().live_cells() <= tuned::small_board; }

void Analyst::try_threats(Effort& effort) { settle_by_threats(root_, field(), effort); }

void Analyst::try_proofs(Effort& effort) {
  const bool small = is_small();
  {
    Effort threats(effort, tuned::threat_share,
                   small ? tuned::small_threat_nodes : tuned::threat_nodes);
    try_threats(threats);
  }
  if (!small && !value()) try_quiet_wins(effort);
  Effort proof(effort, small ? tuned::proof_share : tuned::glance_share,
               small ? Effort::no_limit : tuned::glance_nodes);
  prove(proof);
}

/// A quick score. It is not wasted, since it fills the table for the next estimate.
int Analyst::hunch(Effort& effort) {
  table_for(effort);
  Effort share(effort, tuned::hunch_share, tuned::hunch_nodes);
  return estimate(share, Random(0)).score;
}

void Analyst::try_quiet_wins(Effort& effort) {
  const int score = hunch(effort);
  // With a line of four, the network has seen too few large boards to be believed.
  const bool short_line = root_.position.rules().line() < 5;
  if (std::abs(score) < tuned::promising_score && !short_line) return;
  const Mark me = root_.position.to_move();
  const bool mine = score > -tuned::promising_score;
  Effort share(effort, mine ? tuned::quiet_share : tuned::quiet_loss_share);
  const auto nodes =
      std::min(share.nodes_left(tuned::quiet_nodes_per_millisecond), tuned::quiet_nodes);
  Effort capped(share, 1, nodes);
  settle_quietly(root_, mine ? me : other(me), nodes / tuned::nodes_per_cost, capped);
}

void Analyst::prove(Effort& effort) { settle(root_, effort); }

void Analyst::settle(Inquiry& inquiry, Effort& effort) {
  while (!inquiry.value() && !effort.look()) advance(inquiry, effort);
}

std::optional<Cell> Analyst::proven_move() const {
  const Position& position = root_.position;
  const Mark me = position.to_move();
  if (value() == win_for(me)) return root_.about(me).move;
  if (value() != Outcome::draw) return std::nullopt;
  return root_.about(other(me)).move.value_or(position.legal_moves().front());
}

std::vector<MoveValue> Analyst::prove_moves(Effort& effort) {
  auto moves = prove_moves(root_, effort);
  // What is known of the moves may settle the position, and the other way round.
  const Mark me = root_.position.to_move();
  const auto first_with = [&](Value value) {
    return std::ranges::find(moves, value, &MoveValue::value);
  };
  if (const auto win = first_with(win_for(me)); win != moves.end() && !value()) {
    root_.about(me) = {true, true, win->cell, Inquiry::By::moves};
  } else if (!value() && first_with(std::nullopt) == moves.end()) {
    const auto draw = first_with(Outcome::draw);
    root_.about(me).wins = false;
    root_.about(other(me)).wins = draw == moves.end();
    root_.about(other(me)).by = Inquiry::By::moves;
    if (draw != moves.end()) root_.about(other(me)).move = draw->cell;
  }
  if (const auto cell = proven_move())
    std::ranges::find(moves, *cell, &MoveValue::cell)->value = value();
  return moves;
}

std::vector<MoveValue> Analyst::prove_moves(const Inquiry& parent, Effort& effort) {
  const Position& position = parent.position;
  const Mark me = position.to_move();
  const auto symmetries = symmetries_of(position.board());
  const auto first_alike = [&](Cell cell) {
    Cell first = cell;
    for (const Symmetry symmetry : symmetries)
      first = std::min(first, symmetry.image(cell, position.rules()));
    return first;
  };

  const auto cells = position.legal_moves();
  std::map<Cell, Inquiry> inquiries;
  for (const Cell cell : cells) {
    if (first_alike(cell) != cell) continue;
    Inquiry& inquiry = inquiries.emplace(cell, after(position, cell)).first->second;
    if (parent.about(me).wins == false) inquiry.about(me).wins = false;
    if (parent.about(other(me)).wins == true) inquiry.about(other(me)).wins = true;
  }
  for (bool open = true; open && !effort.look();) {
    open = false;
    for (auto& [cell, inquiry] : inquiries) {
      if (!inquiry.value() && !effort.look()) advance(inquiry, effort);
      open = open || !inquiry.value();
    }
  }
  std::vector<MoveValue> moves;
  moves.reserve(cells.size());
  for (const Cell cell : cells) moves.push_back({cell, inquiries.at(first_alike(cell)).value()});
  return moves;
}

void Analyst::advance(Inquiry& inquiry, Effort& effort) {
  if (&inquiry != &root_ && inquiry.allowance == solver_parameters::first_allowance)
    recall(inquiry);
  if (inquiry.value()) return;
  if (&inquiry == &root_ && report_ && !campaign_)
    report_(root_.about(Mark::x).wins || root_.about(Mark::o).wins ? 0.5 : 0);
  if (is_small()) return solver().advance(inquiry, effort);
  advance_on_a_large_board(inquiry, effort);
  // Even a round that needs no search has read the whole board several times.
  effort.surcharge(static_cast<std::uint64_t>(inquiry.position.rules().area()));
}

/// Here the solver is slow to see what the searches for wins show quickly.
void Analyst::advance_on_a_large_board(Inquiry& inquiry, Effort& effort) {
  {
    Field field(inquiry.position);
    Effort round(effort, 1, inquiry.allowance * tuned::threat_nodes_per_solver_node);
    settle_by_threats(inquiry, field, round);
  }
  if (inquiry.value()) return;

  // The more lines are open, the likelier a quiet win, and the less chance the solver has.
  const std::uint64_t tension = tension_of(inquiry.position);
  const KeyedField field(inquiry.position);
  Mark favourite = inquiry.position.to_move();
  if (quiet(other(favourite)).cost(field) < quiet(favourite).cost(field))
    favourite = other(favourite);
  const auto nodes = inquiry.allowance * std::min(tension, tuned::high_tension);
  const bool campaigns =
      &inquiry == &root_ && tension > tuned::high_tension && advance_campaign(nodes, effort);
  if (campaigns && (inquiry.value() || campaign_->has_hope())) return inquiry.lengthen();
  for (const Mark attacker : {favourite, other(favourite)}) {
    Effort round(effort, 1, attacker == favourite ? nodes : nodes / tuned::underdog_cut);
    settle_quietly(inquiry, attacker, QuietSearch::hopeless, round);
  }
  if (inquiry.value() || effort.look()) return;

  auto most = effort.nodes_left(UINT32_MAX) / tuned::large_node_cost + 1;
  if (tension > tuned::high_tension) {
    most = std::min(most, inquiry.allowance * tuned::high_tension / tension / tuned::underdog_cut);
    if (most < solver_parameters::first_allowance) return inquiry.lengthen();
  }
  Effort round(effort, 1, most);
  solver().advance(inquiry, round);
  round.surcharge(round.nodes() * (tuned::large_node_cost - 1));
}

int Analyst::losing_replies(Cell move, Effort& effort) {
  const Mark me = root_.position.to_move();
  Inquiry next(after(root_.position, move));
  next.about(other(me)).wins = false;
  const auto replies = prove_moves(next, effort);
  return static_cast<int>(std::ranges::count(replies, Value(win_for(me)), &MoveValue::value));
}

Estimate Analyst::estimate(Effort& effort, Random random, const std::vector<Cell>& shunned) {
  const auto is_shunned = [&](Spot spot) {
    return std::ranges::binary_search(shunned, cell_of(spot));
  };
  auto moves = sensible_moves(field());
  if (std::ranges::all_of(moves, is_shunned)) {
    moves.clear();
    for (const Cell cell : root_.position.legal_moves()) moves.push_back(spot_of(cell));
  }
  std::erase_if(moves, is_shunned);
  random.shuffle(moves);
  return search(field(), moves, effort, table_for(effort), {.threads = threads_});
}

TranspositionTable& Analyst::table_for(const Effort& effort) {
  const auto wanted = TranspositionTable::size_for(field(), effort, memory_ / 4);
  auto& table = *table_;
  if (!table || table->size() < wanted / 2 || table->bytes() > memory_ / 4) {
    table.reset();
    table = std::make_shared<TranspositionTable>(wanted);
  }
  return *table;
}

std::vector<Cell> losing_moves(const std::vector<MoveValue>& moves, Mark mover) {
  std::vector<Cell> losing;
  for (const auto& [cell, value] : moves) {
    if (value == win_for(other(mover))) losing.push_back(cell);
  }
  return losing.size() < moves.size() ? losing : std::vector<Cell>();
}

Position after(Position position, Cell move) {
  [[maybe_unused]] const auto played = position.play(move);
  assert(played);
  return position;
}

Variation cells_of(const std::vector<Spot>& spots) {
  Variation cells(spots.size());
  std::ranges::transform(spots, cells.begin(), cell_of);
  return cells;
}

double standing_of(Outcome outcome) {
  return outcome == Outcome::draw ? 0 : outcome == Outcome::x_wins ? 1 : -1;
}

RatedMove rated(const Estimate& estimate, Mark mover) {
  return {.cell = cell_of(estimate.best),
          .value = {},
          .standing = for_player(mover, standing_of(estimate.score)),
          .variation = cells_of(estimate.variation),
          .depth = estimate.depth};
}

WinSearch::Breadth breadth_for(const Field& field) {
  return field.empty_cells() <= tuned::countable_cells ? WinSearch::Breadth::every_move
                                                       : WinSearch::Breadth::threats;
}

}  // namespace tictactoe::engine
