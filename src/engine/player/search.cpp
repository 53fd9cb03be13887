#include "engine/player/search.hpp"

#include <algorithm>
#include <cmath>

namespace tictactoe::engine {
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
int reduction(int plies, int tried) {
  static const auto logs = [] {
    std::array<float, 64> table{};
    for (std::size_t i = 1; i < table.size(); ++i) table[i] = std::log(static_cast<float>(i));
    return table;
  }();
  return static_cast<int>(3.8F * logs[std::min(plies + 1, 63)] * logs[std::min(tried, 63)]);
}

class Search {
 public:
  Search(Field& field, Effort& effort, std::size_t memory)
      : field_(field), effort_(effort), table_(table_size(field, effort, memory)) {}

  Estimate deepen(std::vector<Spot> moves, int max_depth) {
    std::ranges::stable_sort(moves, std::greater(),
                             [&](Spot spot) { return field_.urgency(spot); });
    Estimate estimate{moves.front(), evaluate(), 0};
    int decided = 0;
    while (estimate.depth < max_depth && decided < 3 && !effort_.spent()) {
      deepen_once(moves, estimate);
      decided = is_decisive(estimate.score) || estimate.depth > 2 * field_.empty_cells()
                    ? decided + 1
                    : 0;
    }
    return estimate;
  }

 private:
  static std::size_t table_size(const Field& field, const Effort& effort, std::size_t memory) {
    const auto useful = std::min(effort.nodes_left(1000) / 2,
                                 std::uint64_t{1} << std::min(field.empty_cells(), 24));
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
      const int score =
          try_move(*move, depth - ply_depth, tried == 0 ? -1 : reduction(depth / ply_depth, tried),
                   alpha, beta, 0);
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
    int score = alpha + 1;
    if (cut > 0) score = -node(depth - cut, -alpha - 1, -alpha, ply + 1);
    if (cut >= 0 && score > alpha) score = -node(depth, -alpha - 1, -alpha, ply + 1);
    if (cut < 0 || (score > alpha && score < beta)) score = -node(depth, -beta, -alpha, ply + 1);
    field_.undo();
    return score;
  }

  [[nodiscard]] int evaluate() const { return std::clamp(field_.evaluate(), -6000, 6000); }

  /// A result that the threats on the board settle without a search. With no four to answer it, a
  /// double threat is taken as won, which holds on a roomy board.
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
        win = !result                     ? win_by_fours(ply + 2, spot)
              : *result >= decisive_score ? result
                                          : std::nullopt;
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
      strong += shape_in(field_.star(spot, me), direction) >= Shape::open_two ? 1 : 0;
    }
    return strong > 1;
  }

  int node(int depth, int alpha, int beta, int ply) {
    if (!effort_.spend()) return 0;
    if (const auto result = settled(ply)) return *result;
    const Mark opponent = other(field_.to_move());
    if (field_.count(opponent, five) > 0) {
      return try_move(field_.first(opponent, five), depth, -1, alpha, beta, ply);
    }
    if (alpha >= win_score - ply - 5) return alpha;

    const int standing = evaluate();
    const bool threatened = field_.count(opponent, Threat::fork) > 0;
    if (depth <= (threatened ? -ply_depth : 0)) {
      return standing >= beta ? standing : win_by_fours(ply, no_spot).value_or(standing);
    }

    const Remembered old = recall();
    if (beta - alpha == 1) {
      const int score = shifted(old.score, -ply);
      if (old.depth >= depth && (old.bound & (score >= beta ? at_least : at_most)) != 0)
        return score;
      if (const auto verdict = far_from(beta, standing, std::max(depth, 0), ply, threatened))
        return *verdict;
    }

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

  /// Gives up on a position that so shallow a search is unlikely to bring to beta.
  std::optional<int> far_from(int beta, int standing, int depth, int ply, bool threatened) {
    if (is_decisive(beta)) return std::nullopt;
    if (standing + 120 + 30 * depth < beta) return win_by_fours(ply, no_spot).value_or(standing);
    if (!threatened && standing - 30 - 9 * depth >= beta) return standing;
    return std::nullopt;
  }

  void list_moves(bool threatened, Spot remembered) {
    const auto start = spots_.size();
    threatened ? field_.find_fork_defences(spots_) : field_.find_nearby(spots_);
    const auto& history = history_[static_cast<std::size_t>(field_.to_move())];
    for (auto at = start; at < spots_.size(); ++at) {
      const Spot spot = spots_[at];
      const int urgency = field_.urgency(spot) + history[spot] * 3 / 16;
      candidates_.push_back({spot, spot == remembered ? INT32_MAX : urgency});
    }
    spots_.resize(start);
  }

  std::pair<int, Spot> try_moves(int depth, int alpha, int beta, int ply, Spot remembered) {
    const bool threatened = field_.count(other(field_.to_move()), Threat::fork) > 0;
    const int next_depth = depth - (threatened ? ply_depth / 2 : ply_depth);
    const int leniency = beta - alpha == 1 ? 0 : ply_depth;
    const int plies = std::max(depth, 0) / ply_depth;
    const int enough = threatened ? spot_count : 3 + plies * (plies + 10) / 8;
    const auto start = candidates_.size();
    list_moves(threatened, remembered);

    int best = ply + 4 - win_score;
    Spot best_move = no_spot;
    for (auto at = start; at < candidates_.size() && best < beta && !effort_.spent(); ++at) {
      const int tried = static_cast<int>(at - start);
      // While every move so far loses, a defence may hide further down the list.
      if (tried >= (best > -decisive_score ? enough : 3 * enough + 8)) break;
      const auto rest = candidates_.begin() + static_cast<std::ptrdiff_t>(at);
      std::iter_swap(rest,
                     std::ranges::max_element(rest, candidates_.end(), {}, &Candidate::urgency));
      const Spot spot = rest->spot;

      const int cut = tried == 0 ? -1 : std::max(reduction(plies, tried + 1) - leniency, 0);
      const int score = try_move(spot, next_depth, cut, std::max(alpha, best), beta, ply);
      if (score > best) {
        best = score;
        best_move = spot;
      }
      if (score >= beta) learn(start, at, plies);
    }
    candidates_.resize(start);
    return {best, best_move};
  }

  /// Moves that refuted one line are tried earlier in others, and those that failed, later.
  void learn(std::size_t start, std::size_t winner, int plies) {
    auto& history = history_[static_cast<std::size_t>(field_.to_move())];
    const int amount = std::min(8 * plies * plies + 8, 400);
    for (auto at = start; at <= winner; ++at) {
      int& entry = history[candidates_[at].spot];
      entry += (at == winner ? amount : -amount) - entry * amount / 1024;
    }
  }

  Field& field_;
  Effort& effort_;
  Zeroed<Remembered> table_;
  std::vector<Spot> spots_;            // A stack of move lists.
  std::vector<Candidate> candidates_;  // The same, for moves that are tried in order.
  std::array<std::array<int, spot_count>, 2> history_{};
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
