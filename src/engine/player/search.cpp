#include "engine/player/search.hpp"

#include <algorithm>
#include <cmath>

namespace tictactoe::engine {
double P[32];
namespace {

constexpr int max_ply = 120;
constexpr int infinity = win_score + 1;

/// Depth is counted in quarters of a ply, so that a forcing move can cost less than a quiet one.
constexpr int ply_depth = 4;

enum Bound : std::uint8_t { at_least = 1, at_most = 2, exactly = at_least | at_most };

struct Remembered {
  std::uint32_t check;
  std::int16_t score;
  std::int16_t move;
  std::int16_t depth;
  std::uint8_t bound;
};

struct Candidate {
  Spot spot;
  int urgency;
};

bool is_decisive(int score) { return std::abs(score) >= decisive_score; }

/// The table counts a win from its own position, and the search from the root.
int shifted(int score, int plies) {
  return !is_decisive(score) ? score : score > 0 ? score + plies : score - plies;
}

/// Later moves and deeper searches are reduced more.
int reduction(int depth, int tried) {
  static const auto logs = [] {
    std::array<float, 64> table{};
    for (std::size_t i = 1; i < table.size(); ++i) table[i] = std::log(static_cast<float>(i));
    return table;
  }();
  return static_cast<int>((2.6F + P[0]) * logs[std::min(depth / ply_depth + 1, 63)] * logs[std::min(tried, 63)]);
}

class Search {
 public:
  Search(Field& field, Effort& effort, std::size_t memory)
      : field_(field), effort_(effort), table_(table_size(field, effort, memory)) {}

  Estimate deepen(std::vector<Spot> moves, int max_depth) {
    std::ranges::stable_sort(moves, std::greater(), [&](Spot spot) { return field_.urgency(spot); });
    Estimate estimate{moves.front(), evaluate(), 0};
    int decided = 0;
    while (estimate.depth < max_depth && decided < 3 && !effort_.spent()) {
      deepen_once(moves, estimate);
      decided = is_decisive(estimate.score) || estimate.depth > 2 * field_.empty_cells() ? decided + 1 : 0;
    }
    return estimate;
  }

 private:
  static std::size_t table_size(const Field& field, const Effort& effort, std::size_t memory) {
    const auto useful = std::min(effort.nodes_left(1000) / 2, std::uint64_t{1} << std::min(field.empty_cells(), 24));
    return std::max<std::size_t>(std::min<std::size_t>(useful, memory / sizeof(Remembered)), 256);
  }

  /// Searches in a narrow window around the last score, and widens it when the score falls outside.
  void deepen_once(std::vector<Spot>& moves, Estimate& estimate) {
    const int depth = (estimate.depth + 1) * ply_depth;
    int margin = estimate.depth < 4 || is_decisive(estimate.score) ? 2 * infinity : 30;
    int alpha = std::max(estimate.score - margin, -infinity);
    int beta = std::min(estimate.score + margin, infinity);
    while (true) {
      const int score = root(moves, depth, alpha, beta);
      estimate.best = moves.front();
      if (effort_.spent()) return;
      estimate.score = score;
      if (score > alpha && score < beta) break;
      margin *= 2;
      if (score <= alpha) alpha = std::max(score - margin, -infinity);
      if (score >= beta) beta = std::min(score + margin, infinity);
    }
    ++estimate.depth;
  }

  /// Each move that beats the others goes to the front.
  int root(std::vector<Spot>& moves, int depth, int alpha, int beta) {
    int best = -infinity;
    for (auto move = moves.begin(); move != moves.end() && alpha < beta; ++move) {
      const int tried = static_cast<int>(move - moves.begin());
      const int score = try_move(*move, depth - ply_depth, tried == 0 ? -1 : reduction(depth, tried), alpha, beta, 0);
      if (effort_.spent()) break;
      best = std::max(best, score);
      if (score > alpha) {
        alpha = score;
        std::rotate(moves.begin(), move, move + 1);
      }
    }
    return best;
  }

  /// The first move of a node has a negative `cut`, and gets the whole window. Any other must first
  /// beat alpha in a search that is shallower by `cut`.
  int try_move(Spot spot, int depth, int cut, int alpha, int beta, int ply) {
    if (field_.threat(spot, field_.to_move()) == five) return win_score - ply - 1;
    field_.play(spot);
    played_[ply + 1] = spot;
    int score = alpha + 1;
    if (cut > 0) score = -node(depth - cut, -alpha - 1, -alpha, ply + 1);
    if (cut >= 0 && score > alpha) score = -node(depth, -alpha - 1, -alpha, ply + 1);
    if (cut < 0 || (score > alpha && score < beta)) score = -node(depth, -beta, -alpha, ply + 1);
    field_.undo();
    return score;
  }

  [[nodiscard]] int evaluate() const { return std::clamp(field_.evaluate(), -6000, 6000); }

  /// A result that the threats on the board settle without a search.
  [[nodiscard]] std::optional<int> settled(int ply) const {
    const Mark me = field_.to_move();
    if (field_.count(me, five) > 0) return win_score - ply - 1;
    if (field_.empty_cells() == 0) return 0;
    if (ply >= max_ply) return evaluate();
    if (const int fives = field_.count(other(me), five); fives > 0) {
      return fives > 1 ? std::optional(ply + 2 - win_score) : std::nullopt;
    }
    if (field_.count(me, fork) > 0) return win_score - ply - 3;
    if (!field_.can_make_four(other(me)) && field_.rules().line() >= 5 &&
        field_.count(me, four_three) + field_.count(me, double_three) > 0) {
      return win_score - ply - 5;
    }
    return std::nullopt;
  }

  /// Whether a chain of fours wins. Each must build on the last, so that the chains stay few.
  std::optional<int> win_by_fours(int ply, Spot last) {
    const Mark me = field_.to_move();
    if (!field_.can_make_four(me)) return std::nullopt;
    const auto start = spots_.size();
    if (field_.count(other(me), five) > 0) {
      const Spot block = field_.first(other(me), five);
      if ((field_.threat(block, me) & any_four) != 0) spots_.push_back(block);
    } else {
      field_.find(me, any_four, spots_);
    }
    std::optional<int> win;
    for (auto at = start; at < spots_.size() && !win; ++at) {
      const Spot spot = spots_[at];
      if (!leads_on(spot, last) || !effort_.spend()) continue;
      field_.play(spot);
      if (field_.count(me, five) > 1) {
        win = win_score - ply - 3;
      } else {
        field_.play(field_.first(me, five));
        const auto result = settled(ply + 2);
        win = !result ? win_by_fours(ply + 2, spot) : *result >= decisive_score ? result : std::nullopt;
        field_.undo();
      }
      field_.undo();
    }
    spots_.resize(start);
    return win;
  }

  /// A four that makes nothing across its own line cannot lead to another.
  [[nodiscard]] bool leads_on(Spot spot, Spot last) const {
    const Mark me = field_.to_move();
    if (field_.threat(spot, me) != four) return true;
    if (last != no_spot) {
      const int rows = std::abs(cell_of(spot).row - cell_of(last).row);
      const int columns = std::abs(cell_of(spot).column - cell_of(last).column);
      const bool in_line = rows == 0 || columns == 0 || rows == columns;
      if (!in_line || std::max(rows, columns) >= field_.rules().line()) return false;
    }
    int strong = 0;
    for (int direction = 0; direction < 4; ++direction) {
      strong += shape_in(field_.star(spot, me), direction) >= (P[1] ? Shape::open_two : Shape::closed_three) ? 1 : 0;
    }
    return strong > 1;
  }

  int node(int depth, int alpha, int beta, int ply) {
    if (!effort_.spend()) return 0;
    if (const auto result = settled(ply)) return *result;
    const Mark me = field_.to_move();
    if (field_.count(other(me), five) > 0) {
      standing_[ply] = ply > 0 ? -standing_[ply - 1] : 0;
      return try_move(field_.first(other(me), five), depth + static_cast<int>(P[2]), -1, alpha, beta, ply);
    }
    if (alpha >= win_score - ply - 5) return alpha;

    const int standing = standing_[ply] = evaluate();
    const bool threatened = field_.count(other(me), fork) > 0;
    if (depth <= 0 && !(threatened && P[3] && depth > -4 * P[3])) {
      return standing >= beta ? standing : win_by_fours(ply, no_spot).value_or(standing);
    }

    const bool narrow = beta - alpha == 1;
    const Remembered old = recall();
    if (const int score = shifted(old.score, -ply); narrow && old.depth >= depth) {
      if ((old.bound & (score >= beta ? at_least : at_most)) != 0) return score;
    }
    if (narrow && !is_decisive(beta)) {
      if (const auto score = shortcut(depth, beta, ply, threatened)) return *score;
    }
    if (old.move == no_spot && depth >= 4 * ply_depth) depth -= ply_depth * (1 + P[4]);

    const auto [score, move] = try_moves(depth, alpha, beta, ply, old.move);
    if (effort_.spent()) return 0;
    const Bound bound = score >= beta ? at_least : score > alpha ? exactly : at_most;
    table_.slot(field_.hash()) = {static_cast<std::uint32_t>(field_.hash()),
                                  static_cast<std::int16_t>(shifted(score, ply)),
                                  static_cast<std::int16_t>(bound == at_most ? old.move : move),
                                  static_cast<std::int16_t>(depth), bound};
    return score;
  }

  [[nodiscard]] Remembered recall() const {
    const Remembered& old = table_.slot(field_.hash());
    const bool same = old.bound != 0 && old.check == static_cast<std::uint32_t>(field_.hash());
    return same ? old : Remembered{0, 0, no_spot, -100, 0};
  }

  /// Gives up on a position that is far from beta: far below, far above, or above even after a pass.
  std::optional<int> shortcut(int depth, int beta, int ply, bool threatened) {
    const int standing = standing_[ply];
    if (standing + (100 + P[5]) + (30 + P[6]) * depth < beta) return win_by_fours(ply, no_spot).value_or(standing);
    if (threatened) return std::nullopt;
    if (standing - (16 + P[7]) * depth - P[8] >= beta) return standing;
    if (P[9] == 0 && standing >= beta && depth >= 3 * ply_depth && played_[ply] != no_spot) {
      field_.pass();
      played_[ply + 1] = no_spot;
      const int score = -node(depth * 3 / 4 - 3 * ply_depth, -beta, 1 - beta, ply + 1);
      field_.pass();
      if (score >= beta) return is_decisive(score) ? beta : score;
    }
    return std::nullopt;
  }

  void list_moves(bool threatened, Spot remembered, int ply) {
    const auto start = spots_.size();
    threatened ? field_.find_fork_defences(spots_) : field_.find_nearby(spots_);
    const auto& history = history_[static_cast<std::size_t>(field_.to_move())];
    for (auto at = start; at < spots_.size(); ++at) {
      const Spot spot = spots_[at];
      const int bonus = spot == remembered ? 100000 : spot == killers_[ply] ? 60 + P[10] : 0;
      candidates_.push_back({spot, field_.urgency(spot) + static_cast<int>(history[spot] * (1 + P[11]) / 16) + bonus});
    }
    spots_.resize(start);
  }

  std::pair<int, Spot> try_moves(int depth, int alpha, int beta, int ply, Spot remembered) {
    const Mark me = field_.to_move();
    const bool threatened = field_.count(other(me), fork) > 0;
    const bool narrow = beta - alpha == 1;
    const auto start = candidates_.size();
    list_moves(threatened, remembered, ply);
    const int plies = std::max(depth, 0) / ply_depth;
    const int enough = 3 + P[12] + plies * (1 + P[13]) + plies * plies / 8;

    int best = ply + 4 - win_score;
    Spot best_move = no_spot;
    int top = 0;
    for (auto at = start; at < candidates_.size() && best < beta && !effort_.spent(); ++at) {
      const int tried = static_cast<int>(at - start);
      // While every move so far loses, a defence may hide anywhere.
      if (tried >= (best > -decisive_score ? enough : 3 * enough + 8 + P[14]) && !threatened) break;
      const auto rest = candidates_.begin() + static_cast<std::ptrdiff_t>(at);
      std::iter_swap(rest, std::ranges::max_element(rest, candidates_.end(), {}, &Candidate::urgency));
      const Spot spot = rest->spot;
      top = tried == 0 ? field_.urgency(spot) : std::max(top, field_.urgency(spot));

      int cost = threatened ? 2 + P[15] : ply_depth;
      int cut = reduction(std::max(depth, 0), tried + 1) - (narrow ? 0 : ply_depth);
      cut += (top - field_.urgency(spot)) * (1 + P[16]) / 32;
      // A four that only puts off the opponent's fork must not push it past the horizon.
      if (threatened && field_.threat(spot, me) == four && (field_.threat(spot, other(me)) & any_four) == 0) cut += 4 + P[17];
      const int score = try_move(spot, depth - cost, tried == 0 ? -1 : std::max(cut, 0), std::max(alpha, best), beta, ply);
      if (score > best) {
        best = score;
        best_move = spot;
      }
      if (score >= beta) learn(start, at, plies, ply);
    }
    candidates_.resize(start);
    return {best, best_move};
  }

  /// Moves that refuted one line are tried earlier in others, and those that failed, later.
  void learn(std::size_t start, std::size_t winner, int plies, int ply) {
    auto& history = history_[static_cast<std::size_t>(field_.to_move())];
    const int amount = std::min(8 * plies * plies + 8, 400);
    for (auto at = start; at <= winner; ++at) {
      int& entry = history[candidates_[at].spot];
      entry += (at == winner ? amount : -amount) - entry * amount / 1024;
    }
    killers_[ply] = candidates_[winner].spot;
  }

  Field& field_;
  Effort& effort_;
  Zeroed<Remembered> table_;
  std::vector<Spot> spots_;            // A stack of move lists.
  std::vector<Candidate> candidates_;  // The same, for moves that are tried in order.
  std::array<std::array<int, spot_count>, 2> history_{};
  std::array<Spot, max_ply + 3> killers_{};
  std::array<Spot, max_ply + 3> played_{};
  std::array<int, max_ply + 3> standing_{};
};

}  // namespace

std::vector<Spot> sensible_moves(const Field& field) {
  const Mark me = field.to_move();
  std::vector<Spot> moves;
  field.find(me, five, moves);
  if (moves.empty()) field.find(other(me), five, moves);
  if (moves.empty()) field.find(me, fork, moves);
  if (moves.empty() && field.count(other(me), fork) > 0) {
    field.find_fork_defences(moves);
    if (moves.empty()) field.find(other(me), fork, moves);
  }
  if (moves.empty()) field.find_nearby(moves);
  return moves;
}

Estimate search(Field& field, std::vector<Spot> moves, Effort& effort, std::size_t memory,
                int max_depth) {
  return Search(field, effort, memory).deepen(std::move(moves), max_depth);
}

}  // namespace tictactoe::engine
