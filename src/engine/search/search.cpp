#include "engine/search/search.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "engine/helpers.hpp"
#include "engine/search/appraiser.hpp"
#include "engine/search/history.hpp"
#include "engine/search/pruning.hpp"
#include "engine/search/quiescence.hpp"

namespace tictactoe::engine {
namespace {

constexpr std::size_t shortest_variation = 6;
constexpr std::size_t longest_variation = 10;
constexpr int infinity = win_score + 1;

bool is_decisive(int score) { return std::abs(score) >= decisive_score; }

/// The table counts a win from its own position, and the search from the root.
int shifted(int score, int plies) {
  return !is_decisive(score) ? score : score > 0 ? score + plies : score - plies;
}

/// Pulls a score that is over beta part of the way back, since it rests on one move alone. The more
/// plies were searched, the less it is pulled.
int tempered(int score, int beta, int plies) {
  if (score <= beta || is_decisive(score) || is_decisive(beta)) return score;
  return (score * (plies + 1) + beta) / (plies + 2);
}

/// Whether a search's score, which may be only a bound, shows the network's to be wrong.
bool corrects(int score, unsigned bound, int appraisal) {
  return (bound & (score > appraisal ? at_least : at_most)) != 0;
}

class Search {
 public:
  Search(Field& field, Effort& effort, TranspositionTable& table, const SearchOptions& options)
      : field_(field),
        effort_(effort),
        table_(table),
        margins_(options.margins),
        variety_(options.variety),
        appraiser_(field, options.network) {}

  /// Iterative deepening.
  Estimate deepen(const std::vector<Spot>& spots, const SearchOptions& options) {
    auto moves = by_urgency(spots);
    Estimate estimate{.best = moves.front().spot, .score = appraiser_.score()};
    if (options.resumed != nullptr) {
      estimate = *options.resumed;
      const auto best = std::ranges::find(moves, estimate.best, &Candidate::spot);
      std::rotate(moves.begin(), best, best + 1);
    }
    int decided = 0;
    while (estimate.depth < options.max_depth && decided < tuned::decisive_iterations &&
           !effort_.spent()) {
      Estimate deeper{.best = estimate.best, .score = estimate.score, .depth = estimate.depth};
      deepen_once(moves, deeper);
      if (options.whole_iterations && deeper.depth == estimate.depth) break;
      // The next iteration overwrites the table that the variation is read from.
      if (options.whole_iterations) deeper.variation = principal_variation(deeper.best);
      estimate = std::move(deeper);
      decided = is_decisive(estimate.score) || estimate.depth > 2 * field_.empty_cells()
                    ? decided + 1
                    : 0;
    }
    if (estimate.variation.empty()) estimate.variation = principal_variation(estimate.best);
    return estimate;
  }

 private:
  std::vector<Candidate> by_urgency(const std::vector<Spot>& moves) {
    list(moves);
    std::ranges::stable_sort(candidates_, std::greater(), &Candidate::urgency);
    return std::exchange(candidates_, {});
  }

  /// Follows forced moves and the table's best moves. Where the table has none, the network picks
  /// one.
  std::vector<Spot> principal_variation(Spot spot) {
    std::vector<Spot> line;
    while (field_.is_empty(spot) && field_.threat(spot, field_.to_move()) != five &&
           line.size() < longest_variation) {
      line.push_back(spot);
      field_.play(spot);
      const auto forced = field_.forced_moves();
      spot = forced.empty() ? table_.probe(field_.hash()).move : forced.front();
      if (spot == no_spot && line.size() < shortest_variation && field_.empty_cells() > 0) {
        spot = by_urgency(sensible_moves(field_)).front().spot;
      }
    }
    const bool wins = field_.threat(spot, field_.to_move()) == five;
    for (auto played = line.size(); played > 0; --played) field_.undo();
    if (wins) line.push_back(spot);
    return line;
  }

  /// Aspiration window: searches narrowly around the last score, and wider when it falls outside.
  void deepen_once(std::vector<Candidate>& moves, Estimate& estimate) {
    const int depth = (estimate.depth + 1) * ply_depth;
    int discount = 0;
    int margin = estimate.depth < tuned::aspiration_from_ply || is_decisive(estimate.score)
                     ? 2 * infinity
                     : tuned::aspiration_window;
    int alpha = std::max(estimate.score - margin, -infinity);
    int beta = std::min(estimate.score + margin, infinity);
    while (true) {
      const int score = root(moves, std::max(depth - discount, ply_depth), alpha, beta);
      estimate.best = moves.front().spot;
      if (effort_.spent()) return;
      estimate.score = score;
      if (score > alpha && score < beta) break;
      margin *= 2;
      // A move that is better than expected needs less depth to confirm.
      discount = score >= beta && !is_decisive(score) ? discount + tuned::surprise_discount : 0;
      if (score <= alpha) alpha = std::max(score - margin, -infinity);
      if (score >= beta) beta = std::min(score + margin, infinity);
    }
    ++estimate.depth;
  }

  /// Each move that beats the others goes to the front. One that lags far waits for a deeper
  /// search.
  int root(std::vector<Candidate>& moves, int depth, int alpha, int beta) {
    const int plies = depth / ply_depth;
    const int top = std::ranges::max(moves, {}, &Candidate::urgency).urgency;
    int best = -infinity;
    for (auto move = moves.begin(); move != moves.end() && alpha < beta; ++move) {
      const int tried = static_cast<int>(move - moves.begin());
      const int lag = top - move->urgency;
      if (best > -decisive_score && lag > pruning_.longest_lag(plies)) continue;
      const int cut = tried == 0 ? -1 : pruning_.reduction(plies, tried, lag / 2);
      const int bonus =
          variety_ == 0 ? 0 : Random(variety_ + move->spot).below(tuned::variety_margin);
      const auto plus = [](int points, int more) {
        return is_decisive(points) ? points : points + more;
      };
      const int score = plus(
          try_move(move->spot, depth - ply_depth, cut, plus(alpha, -bonus), plus(beta, -bonus), 0),
          bonus);
      if (effort_.spent()) break;
      best = std::max(best, score);
      if (score > alpha) {
        alpha = score;
        std::rotate(moves.begin(), move, move + 1);
      }
    }
    return best;
  }

  /// Principal variation search. The first move of a node has a negative `cut`, and gets the whole
  /// window. Any other must first beat alpha in a null-window search that is shallower by `cut`.
  int try_move(Spot spot, int depth, int cut, int alpha, int beta, int ply) {
    if (field_.threat(spot, field_.to_move()) == five) return win_score - ply - 1;
    table_.prefetch(field_.hash_after(spot));
    field_.play(spot);
    int score = alpha + 1;
    const auto reply = [&](int its_depth, int its_beta, bool expects_cutoff) {
      expects_cutoff_[ply + 1] = expects_cutoff && its_beta - alpha == 1;
      return -node(its_depth, -its_beta, -alpha, ply + 1);
    };
    if (cut > 0) score = reply(depth - cut, alpha + 1, true);
    if (cut >= 0 && score > alpha) score = reply(depth, alpha + 1, !expects_cutoff_[ply]);
    if (cut < 0 || (score > alpha && score < beta))
      score = reply(depth, beta, !expects_cutoff_[ply]);
    field_.undo();
    return score;
  }

  int node(int depth, int alpha, int beta, int ply) {
    assert(alpha < beta);
    if (!effort_.spend()) return 0;
    if (const auto result = quiescence_.settled(ply)) return *result;
    const Mark opponent = other(field_.to_move());
    if (field_.count(opponent, five) > 0) {
      appraisals_[ply + 2] = appraisals_[ply];
      return try_move(field_.first(opponent, five), depth, -1, alpha, beta, ply);
    }
    // Mate distance pruning: any faster win would have been settled above.
    if (alpha >= win_score - ply - 5) return alpha;

    const auto old = table_.probe(field_.hash());
    const bool null_window = beta - alpha == 1;
    if (const int score = shifted(old.score, -ply);
        null_window && old.depth + margins_.table_leniency >= depth &&
        (old.bound & (score >= beta ? at_least : at_most)) != 0) {
      return score;
    }

    const int appraisal = table_.appraisal(field_.hash(), [&] { return appraiser_.score(); }) +
                          corrections_.of(field_, margins_);
    appraisals_[ply + 2] = appraisal;
    const bool knows_better = !is_decisive(old.score) && corrects(old.score, old.bound, appraisal);
    const int standing = knows_better ? old.score : appraisal;
    const bool threatened = field_.count(opponent, Threat::fork) > 0;
    if (depth <= (threatened ? -margins_.threat_extension : 0)) {
      return standing >= beta ? tempered(standing, beta, 0)
                              : quiescence_.vcf(ply).value_or(standing);
    }
    if (null_window && !is_decisive(beta)) {
      if (pruning_.razoring_applies(standing, beta, std::max(depth, 0)))
        return quiescence_.vcf(ply).value_or(standing);
      if (!threatened && pruning_.reverse_futility_applies(standing, beta, depth))
        return tempered(standing, beta, 0);
    }
    // Internal iterative reduction: a position that no earlier search liked is likely to be poor.
    if (old.move == no_spot) depth -= tuned::novelty_reduction(depth);

    choices_.clear();
    if (threatened) {
      field_.find_fork_defences(choices_);
    } else {
      field_.find_nearby(choices_);
    }
    const Spot last = field_.move(field_.plies() - 1);
    Spot& countermove = countermoves_[static_cast<std::size_t>(opponent)][last];
    const auto start = list(choices_, countermove);
    const auto [best, move] = try_moves(start, old.move, depth, alpha, beta, ply);
    const int score = tempered(best, beta, std::max(depth, 0) / ply_depth);
    if (score >= beta) countermove = move;
    candidates_.resize(start);
    if (effort_.spent()) return 0;
    const Bound bound = score >= beta ? at_least : score > alpha ? exactly : at_most;
    if (corrects(score, bound, appraisal))
      corrections_.add(field_, tuned::correction_bonus(score - appraisal, depth));
    table_.store(field_.hash(), {.score = shifted(score, ply),
                                 .depth = depth,
                                 .move = bound == at_most ? old.move : move,
                                 .bound = bound});
    return score;
  }

  /// Pushes the moves with their urgencies, and returns where they start.
  std::size_t list(const std::vector<Spot>& moves, Spot countermove = no_spot) {
    const Mark me = field_.to_move();
    const auto start = candidates_.size();
    candidates_.resize(start + moves.size());
    const auto listed = std::span(candidates_).subspan(start);
    std::ranges::transform(moves, listed.begin(), [&, most = margins_.history_urgency](Spot spot) {
      const int bonus = spot == countermove ? tuned::countermove_urgency : 0;
      return Candidate{spot, history_.of(me, spot, most) + bonus};
    });
    appraiser_.rate(listed);
    return start;
  }

  /// Late-move pruning and reductions, over the candidates from `start` on. The further one lags
  /// behind the most urgent, the less deeply it is searched, and most are not searched at all.
  std::pair<int, Spot> try_moves(std::size_t start, Spot table_move, int depth, int alpha, int beta,
                                 int ply) {
    const bool threatened = field_.count(other(field_.to_move()), Threat::fork) > 0;
    const bool principal = beta - alpha > 1;
    const int leniency = (principal ? margins_.principal_leniency : 0) -
                         tuned::trend_reduction(appraisals_[ply + 2] > appraisals_[ply]) -
                         tuned::cutoff_reduction(expects_cutoff_[ply]);
    const int plies = std::max(depth, 0) / ply_depth;
    const int enough = threatened ? spot_count : pruning_.move_count(plies);
    const int longest_lag = pruning_.longest_lag(plies) + (principal ? tuned::principal_lag : 0);
    const int top = most_urgent(start);

    int best = ply + 4 - win_score;
    Spot best_move = no_spot;
    for (auto at = start; at < candidates_.size() && best < beta && !effort_.spent(); ++at) {
      const int tried = static_cast<int>(at - start);
      // While every move so far loses, a defence may hide further down the list.
      const bool desperate = best <= -decisive_score;
      if (tried >= (desperate ? tuned::desperate_move_count(enough) : enough)) break;
      const auto [spot, urgency] =
          tried == 0 ? bring_forward(at, top, table_move) : bring_forward(at, most_urgent(at));
      const int lag = top - urgency;
      if (!desperate && lag > longest_lag) break;
      const Threat threat = field_.threat(spot, field_.to_move());
      if (!desperate && !threatened && threat == no_threat && !is_decisive(alpha) &&
          pruning_.quiet_move_is_futile(appraisals_[ply + 2], alpha, plies, lag))
        continue;

      const int cut =
          tried == 0 ? -1 : std::max(pruning_.reduction(plies, tried + 1, lag) - leniency, 0);
      const int score = try_move(spot, depth - cost_of(threat, threatened), cut,
                                 std::max(alpha, best), beta, ply);
      if (score > best) {
        best = score;
        best_move = spot;
      }
      if (score >= beta) update_history(start, at, plies);
    }
    return {best, best_move};
  }

  /// The depth that a move uses up. A forcing move costs less than a quiet one.
  [[nodiscard]] int cost_of(Threat threat, bool threatened) const {
    const bool makes_four = (threat & any_four) != 0;
    if (threatened) return margins_.defence_depth + (makes_four ? tuned::delay_surcharge : 0);
    if (threat == no_threat) return ply_depth;
    return ply_depth - (makes_four ? tuned::four_discount : tuned::three_discount);
  }

  [[nodiscard]] int most_urgent(std::size_t from) const {
    int most = INT32_MIN;
    for (const Candidate& move : std::span(candidates_).subspan(from))
      most = std::max(most, move.urgency);
    return most;
  }

  /// One step of a selection sort, since few moves are ever tried. It takes `wanted` if that is
  /// among the rest, and otherwise the first with this urgency.
  Candidate bring_forward(std::size_t at, int urgency, Spot wanted = no_spot) {
    const auto rest = std::span(candidates_).subspan(at);
    auto next = wanted == no_spot ? rest.end() : std::ranges::find(rest, wanted, &Candidate::spot);
    if (next == rest.end()) next = std::ranges::find(rest, urgency, &Candidate::urgency);
    std::iter_swap(rest.begin(), next);
    return rest.front();
  }

  /// History heuristic: moves that refuted one line are tried earlier in others, and those that
  /// failed, later.
  void update_history(std::size_t start, std::size_t winner, int plies) {
    const int bonus = tuned::history_bonus(plies);
    for (auto at = start; at <= winner; ++at)
      history_.add(field_.to_move(), candidates_[at].spot, at == winner ? bonus : -bonus);
  }

  Field& field_;
  Effort& effort_;
  TranspositionTable& table_;
  const Margins margins_;
  Pruning pruning_{margins_};
  std::uint64_t variety_;
  Appraiser appraiser_;
  Quiescence quiescence_{field_, effort_};
  std::vector<Spot> choices_;          // Of the position whose moves are being listed.
  std::vector<Candidate> candidates_;  // A stack of move lists.
  History history_;
  Corrections corrections_;
  std::array<int, max_ply + 2> appraisals_{};  // Along this line, from two plies before the root.
  /// Along this line: whether a node is likely to have a move that beats beta, a *cut node*.
  std::array<bool, max_ply + 2> expects_cutoff_{};
  /// By a move's side and cell: what last refuted it.
  std::array<std::array<Spot, spot_count>, 2> countermoves_{};
};

}  // namespace

double standing_of(int score) { return 0.95 * std::tanh(score / 2.0 / points_per_logit); }

std::vector<Spot> sensible_moves(const Field& field) {
  const Mark me = field.to_move();
  auto moves = field.forced_moves();
  if (moves.empty() && field.count(other(me), fork) > 0) {
    field.find_fork_defences(moves);
    if (moves.empty()) field.find(other(me), fork, moves);
  }
  if (moves.empty()) field.find_nearby(moves);
  return moves;
}

Estimate search(Field& field, const std::vector<Spot>& moves, Effort& effort,
                TranspositionTable& table, const SearchOptions& options) {
  assert(!moves.empty());
  // Lazy SMP: all threads search the same position. They drift apart, and share their work through
  // the table. The one that gets deepest is believed.
  const bool worth_threads = effort.nodes_left(1000) >= tuned::nodes_worth_a_thread;
  std::vector<Estimate> estimates(worth_threads ? std::max(options.threads, 1) : 1);
  {
    Helpers helpers;
    for (Estimate& estimate : std::span(estimates).subspan(1)) {
      const auto help = [&, own = field](Effort& share) mutable {
        estimate = Search(own, share, table, options).deepen(moves, options);
      };
      if (!helpers.start(effort, help)) break;
    }
    estimates.front() = Search(field, effort, table, options).deepen(moves, options);
  }
  return std::ranges::max(estimates, {}, [](const Estimate& estimate) {
    return std::pair(is_decisive(estimate.score), estimate.depth);
  });
}

Estimate search(Field& field, const std::vector<Spot>& moves, Effort& effort, std::size_t memory,
                const SearchOptions& options) {
  TranspositionTable table(TranspositionTable::size_for(field, effort, memory));
  return search(field, moves, effort, table, options);
}

}  // namespace tictactoe::engine
