// Fits the player's weights to its own games. Each round plays better games than the last:
//
//   bench_fit GAMES NODES SEED >> games.txt
//   bench_fit < games.txt > src/engine/player/weights.hpp
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <numeric>
#include <sstream>

#include "engine/player/search.hpp"
#include "rules/random.hpp"

namespace {

using namespace tictactoe;
using namespace engine;
using Vector = std::vector<double>;

constexpr int pairs = Weights::pairs;
constexpr int unsearched = win_score + 1;

Position gomoku() { return Position(Rules::make(15, 15).value()); }

double chance(double logit) { return 1 / (1 + std::exp(-logit)); }

Estimate think(const Position& position, std::uint64_t nodes, Random& random) {
  const Budget budget{.time = {}, .nodes = nodes};
  Effort effort(budget);
  Field field(position);
  auto moves = sensible_moves(field);
  random.shuffle(moves);
  return search(field, moves, effort, budget.memory);
}

/// One line of "spot score" pairs. It starts from a few random marks that leave the game open.
void play_game(std::uint64_t nodes, Random& random) {
  Position position;
  std::string line;
  const auto play = [&](Cell cell, int score) {
    if (position.play(cell)) line += fmt::format("{} {} ", spot_of(cell), score);
  };
  do {
    position = gomoku();
    line.clear();
    const Cell corner = {random.below(10), random.below(10)};
    for (int marks = 3 + random.below(6); marks > 0; --marks) {
      play({corner.row + random.below(6), corner.column + random.below(6)}, unsearched);
    }
  } while (std::abs(think(position, 1000, random).score) > 200);
  for (int ply = 0; ply < 100 && !position.outcome(); ++ply) {
    const Estimate estimate = think(position, nodes, random);
    play(cell_of(estimate.best), estimate.score);
  }
  std::cout << line << std::endl;
}

/// A position's features, and the chance that the side to move wins it.
struct Standing {
  std::vector<std::pair<std::int16_t, std::int16_t>> counts;
  double target;
};

/// The stars of each move, the chosen one first.
using Decision = std::vector<std::array<Star, 2>>;

constexpr int value_features = 2 * pairs + 2 * threat_kinds + 1;

Standing standing_in(const Field& field, double target) {
  std::array<std::int16_t, value_features> counts{};
  for (int side = 0; side < 2; ++side) {
    const Mark mark = side == 0 ? field.to_move() : other(field.to_move());
    for (const Cell cell : field.rules().cells()) {
      if (!field.is_empty(spot_of(cell))) continue;
      for (const int pair : Weights::pairs_in(field.star(spot_of(cell), mark)))
        ++counts[side * pairs + pair];
    }
    for (int kind = 0; kind < threat_kinds; ++kind) {
      counts[2 * pairs + side * threat_kinds + kind] =
          field.count(mark, static_cast<Threat>(1 << kind)) > 0 ? 1 : 0;
    }
  }
  counts.back() = 1;
  Standing standing{{}, target};
  for (std::int16_t i = 0; i < value_features; ++i) {
    if (counts[i] != 0) standing.counts.emplace_back(i, counts[i]);
  }
  return standing;
}

void read_game(const std::string& line, std::vector<Standing>& standings,
               std::vector<Decision>& decisions) {
  std::vector<std::pair<Spot, int>> moves;
  std::istringstream in(line);
  for (Spot spot = 0, score = 0; in >> spot >> score;) moves.emplace_back(spot, score);
  // Each position learns from the searches that follow it, the nearer the more.
  Vector targets(moves.size());
  for (auto ply = moves.size(); ply-- > 0;) {
    const double searched = chance(moves[ply].second / Evaluation::even_odds);
    targets[ply] =
        ply + 1 == moves.size() ? searched : 0.15 * searched + 0.85 * (1 - targets[ply + 1]);
  }
  Field field(gomoku());
  for (std::size_t ply = 0; ply + 3 < moves.size(); field.play(moves[ply++].first)) {
    const auto [chosen, score] = moves[ply];
    const Mark me = field.to_move();
    if (score == unsearched || field.count(other(me), five) + field.count(me, Threat::fork) > 0)
      continue;
    standings.push_back(standing_in(field, targets[ply]));
    if (score <= -decisive_score) continue;
    Decision& decision = decisions.emplace_back();
    for (const Spot spot : sensible_moves(field)) {
      decision.push_back({field.star(spot, me), field.star(spot, other(me))});
      if (spot == chosen) std::swap(decision.front(), decision.back());
    }
  }
}

/// Gaussian elimination. Each row ends with its right-hand side.
Vector solve_equations(std::vector<Vector> rows) {
  for (std::size_t pivot = 0; pivot < rows.size(); ++pivot) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t i = pivot; i <= rows.size(); ++i) rows[row][i] -= factor * rows[pivot][i];
    }
  }
  Vector solution;
  for (std::size_t row = 0; row < rows.size(); ++row)
    solution.push_back(rows[row].back() / rows[row][row]);
  return solution;
}

/// Logistic regression by Newton's method.
Vector fit_values(const std::vector<Standing>& standings) {
  Vector weights(value_features);
  for (int round = 0; round < 6; ++round) {
    std::vector<Vector> rows(value_features, Vector(value_features + 1));
    for (const auto& [counts, target] : standings) {
      double logit = 0;
      for (const auto& [i, count] : counts) logit += weights[i] * count;
      const double p = chance(logit);
      for (const auto& [i, count] : counts) {
        rows[i].back() += (target - p) * count;
        const double slope = p * (1 - p) * count;
        for (const auto& [j, second] : counts) rows[i][j] += slope * second;
      }
    }
    // Rare pairs stay small. Faint ones must cancel between the sides, or empty space would count
    // for the side to move, and more so on a larger board.
    for (int i = 0; i < value_features; ++i) {
      const double small = i < 2 * pairs ? 60 : 1;
      rows[i][i] += small;
      rows[i].back() -= small * weights[i];
      if (constexpr int faint_pairs = 15; i < 2 * pairs && i % pairs < faint_pairs) {
        const int twin = (i + pairs) % (2 * pairs);
        rows[i][i] += 1e12;
        rows[i][twin] += 1e12;
        rows[i].back() -= 1e12 * (weights[i] + weights[twin]);
      }
    }
    std::ranges::transform(weights, solve_equations(rows), weights.begin(), std::plus());
  }
  return weights;
}

/// Softmax regression by gradient steps that shrink for the pairs seen most (AdaGrad).
Vector fit_urgencies(std::vector<Decision> decisions) {
  Vector weights(2 * pairs);
  Vector squares(2 * pairs, 1);
  const auto for_pairs = [](const std::array<Star, 2>& stars, auto visit) {
    for (const int pair : Weights::pairs_in(stars[0])) visit(pair);
    for (const int pair : Weights::pairs_in(stars[1])) visit(pairs + pair);
  };
  Random random(1);
  for (const double rate : {0.3, 0.15, 0.05}) {
    random.shuffle(decisions);
    for (const Decision& decision : decisions) {
      Vector odds;
      for (const auto& stars : decision) {
        double logit = 0;
        for_pairs(stars, [&](int i) { logit += weights[i]; });
        odds.push_back(std::exp(logit));
      }
      const double total = std::reduce(odds.begin(), odds.end());
      Vector gradient(2 * pairs);
      for (std::size_t move = 0; move < decision.size(); ++move) {
        for_pairs(decision[move],
                  [&](int i) { gradient[i] += (move == 0 ? 1 : 0) - odds[move] / total; });
      }
      for (int i = 0; i < 2 * pairs; ++i) {
        squares[i] += gradient[i] * gradient[i];
        weights[i] += rate * gradient[i] / std::sqrt(squares[i]);
      }
    }
  }
  return weights;
}

std::string both_sides(const Vector& weights, int first, int count, double scale) {
  std::array<std::vector<long>, 2> sides;
  for (int i = 0; i < 2 * count; ++i)
    sides[i / count].push_back(std::lround(weights[first + i] * scale));
  return fmt::format("{{{{{{{}}}, {{{}}}}}}}", fmt::join(sides[0], ", "),
                     fmt::join(sides[1], ", "));
}

void fit() {
  std::vector<Standing> standings;
  std::vector<Decision> decisions;
  for (std::string line; std::getline(std::cin, line);) read_game(line, standings, decisions);
  const Vector values = fit_values(standings);
  const double scale = Evaluation::even_odds * Evaluation::value_scale;
  fmt::print(
      R"(// Written by bench/fit.cpp from {} positions of self-play. Run that instead of editing this.
#pragma once

#include "engine/player/evaluation.hpp"

namespace tictactoe::engine {{

constexpr Weights fitted_weights = {{.value = {}, .urgency = {}, .threat = {}, .tempo = {}}};

}}  // namespace tictactoe::engine
)",
      standings.size(), both_sides(values, 0, pairs, scale),
      both_sides(fit_urgencies(decisions), 0, pairs, Evaluation::urgency_scale),
      both_sides(values, 2 * pairs, threat_kinds, scale), std::lround(values.back() * scale));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4) {
    fit();
    return 0;
  }
  Random random(std::stoull(argv[3]));
  for (int games = std::stoi(argv[1]); games > 0; --games) play_game(std::stoull(argv[2]), random);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
