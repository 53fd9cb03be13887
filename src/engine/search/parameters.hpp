// Every tuned number of the alpha-beta search. Scores are in the network's points, urgencies in its
// units, and depths in parts of a ply.
#pragma once

#include <algorithm>

namespace tictactoe::engine {

/// Fractional depth, so that a forcing move can cost less than a quiet one.
constexpr int ply_depth = 16;

/// The numbers that self-play can tune. These are where it starts, and margins.inc has any that it
/// has moved.
struct Margins {
  /// What a defence to a fork costs.
  int defence_depth = 6;
  /// Threat extension: how far past the horizon a side that faces a fork is still searched.
  int threat_extension = 19;
  /// How much shallower a result in the table may be, and still stand in for a search.
  int table_leniency = 23;

  int razoring = 105;
  int razoring_per_ply = 225;
  int futility = 6;
  int futility_per_ply = 76;
  /// What a quiet move may hope to gain, less a percentage of its lag.
  int quiet_hope = 20;
  int quiet_hope_per_ply = 42;
  int lag_futility = 75;

  /// Late-move reductions: tenths of log(plies) times log(moves tried), and a percentage of the lag
  /// behind the most urgent move.
  int reduction_scale = 88;
  int lag_reduction = 13;
  int principal_leniency = 7;

  /// Late-move pruning: how many moves are tried, in eighths, and how far one may lag.
  int move_count = 31;
  int move_count_per_ply = 12;
  int longest_lag = 110;
  int longest_lag_per_ply = 66;

  /// The most urgency that a move's history can add.
  int history_urgency = 129;
  /// The most points by which a move's history can correct the network's score after it, and
  /// after the reply to it.
  int correction = 130;
  int earlier_correction = 90;
};

const Margins& shipped_margins();

namespace tuned {

constexpr int aspiration_from_ply = 4;
constexpr int aspiration_window = 30;
/// The depth that is saved each time that the score is above the window.
constexpr int surprise_discount = 14;

/// With variety, a first move gets a bonus of less than this.
constexpr int variety_margin = 24;

/// A move that makes a threat costs so much less depth.
constexpr int three_discount = 3;
constexpr int four_discount = 7;
/// A four that only puts off the defence to a fork costs so much more than that defence.
constexpr int delay_surcharge = 6;
/// The depth that a position loses if the table has no move for it.
constexpr int novelty_reduction(int depth) { return depth >= 4 * ply_depth ? 8 : 0; }
/// Added to a reduction, by whether the mover stands better than at its last turn.
constexpr int trend_reduction(bool improving) { return improving ? -3 : 4; }
/// Added as well: at a cut node, a late move is seldom the one that is needed.
constexpr int cutoff_reduction(bool expects_cutoff) { return expects_cutoff ? 10 : -5; }
/// How much further a move may lag on the principal variation.
constexpr int principal_lag = 60;
constexpr int countermove_urgency = 64;

constexpr int desperate_move_count(int usual) { return 2 * usual + 6; }

constexpr int history_bonus(int plies) { return 8 * plies * plies + 56; }
constexpr int correction_bonus(int error, int depth) {
  return std::clamp(error, -600, 600) * (std::max(depth, 0) + ply_depth) / (5 * ply_depth);
}
constexpr int max_history_change = 320;
constexpr int max_history = 1024;

/// A shorter search is over before a thread has started.
constexpr unsigned nodes_worth_a_thread = 2000;

/// Iterative deepening ends once so many iterations in a row have been decisive.
constexpr int decisive_iterations = 3;

}  // namespace tuned
}  // namespace tictactoe::engine
