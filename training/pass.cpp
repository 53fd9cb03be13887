#include "training/pass.hpp"

#include <cmath>

namespace tictactoe::training {
namespace {

constexpr float most = float{max_neuron} / weight_unit;

template <std::size_t size>
using Floats = std::array<float, size>;

template <std::size_t size>
void add(Floats<size>& __restrict to, const Floats<size>& from, float times) {
  for (std::size_t i = 0; i < size; ++i) to[i] += from[i] * times;
}

template <std::size_t size>
float dot(const Floats<size>& a, const Floats<size>& b) {
  float sum = 0;
  for (std::size_t i = 0; i < size; ++i) sum += a[i] * b[i];
  return sum;
}

float within(float number, float least, float greatest) {
  return std::min(std::max(number, least), greatest);
}

template <std::size_t inputs, std::size_t outputs>
Floats<outputs> through(const Layer<float, inputs, outputs>& layer, const Floats<inputs>& input) {
  auto sums = layer.biases;
  for (std::size_t i = 0; i < outputs; ++i) sums[i] += dot(layer.rows[i], input);
  return sums;
}

/// Adds the slopes of a layer's weights, and those of its input.
template <std::size_t inputs, std::size_t outputs>
void back_through(const Layer<float, inputs, outputs>& layer, const Floats<inputs>& input,
                  const Floats<outputs>& d_sums, Layer<float, inputs, outputs>& slopes,
                  Floats<inputs>& d_input) {
  add(slopes.biases, d_sums, 1);
  for (std::size_t i = 0; i < outputs; ++i) {
    add(slopes.rows[i], input, d_sums[i]);
    add(d_input, layer.rows[i], d_sums[i]);
  }
}

template <std::size_t size>
Floats<size> neurons(Floats<size> sums) {
  for (float& sum : sums) sum = within(std::max(sum, sum / negative_divisor), -most, most);
  return sums;
}

/// Turns the slopes of neurons into those of their sums.
template <std::size_t size>
void back_through_neurons(const Floats<size>& fired, Floats<size>& slopes) {
  for (std::size_t i = 0; i < size; ++i)
    slopes[i] *= std::abs(fired[i]) >= most ? 0 : fired[i] < 0 ? 1.0F / negative_divisor : 1;
}

void add_up(const Net& net, const Features& features, std::size_t side, float* __restrict roots,
            float* __restrict traits) {
  const auto row = [&](std::size_t at) { return net.features[features[at][side]].data(); };
  for (std::size_t i = 0; i < trait_count; ++i) {
    roots[i] = within(row(0)[i] + row(1)[i] + row(2)[i] + row(3)[i] + row(4)[i] + row(5)[i] +
                          row(6)[i] + row(7)[i] + row(8)[i],
                      0, 1);
    traits[i] = roots[i] * roots[i];
  }
}

}  // namespace

void Pass::forward(const Net& net, const Lesson& lesson) {
  if (cells_.size() < lesson.cells.size()) cells_.resize(lesson.cells.size());
  Traits totals{};
  for (std::size_t at = 0; at < lesson.cells.size(); ++at) {
    for (const std::size_t side : {0U, 1U})
      add_up(net, lesson.cells[at], side, &cells_[at].roots[side * trait_count],
             &cells_[at].traits[side * trait_count]);
    add(totals, cells_[at].traits, 1.0F / total_divisor);
  }
  for (std::size_t i = 0; i < totals.size(); ++i) totals_[i] = std::min(totals[i], most);
  themes_ = through(net.themes, totals_);
  add(themes_, net.games[lesson.kind], 1);
  themes_ = neurons(themes_);
  motives_ = neurons(through(net.motives, themes_));
  score_ = dot(motives_, net.score);

  wishes_ = through(net.wishes, themes_);
  for (float& wish : wishes_) wish = within(wish, -most, most);
  urgencies_.resize(lesson.choices);
  odds_.resize(lesson.choices);
  if (lesson.choices == 0) return;
  for (std::size_t at = 0; at < lesson.choices; ++at)
    urgencies_[at] = wish_gain * dot(cells_[at].traits, wishes_);
  const float top = std::ranges::max(urgencies_);
  float sum = 0;
  for (std::size_t at = 0; at < lesson.choices; ++at)
    sum += odds_[at] = std::exp(std::max(urgencies_[at] - top, -30.0F));
  for (float& odds : odds_) odds /= sum;
}

void Pass::add_loss(const Lesson& lesson, Loss& loss) const {
  loss.score -= std::lerp(std::log(chance_of(-score_)), std::log(chance_of(score_)), lesson.chance);
  ++loss.lessons;
  if (lesson.choices == 0) return;
  loss.move -= std::log(odds_.front());
  ++loss.choices;
}

/// `d_x` is how fast the loss grows with x.
void Pass::backward(const Net& net, const Lesson& lesson, Net& slopes) {
  const float d_score = chance_of(score_) - lesson.chance;
  add(slopes.score, motives_, d_score);
  Row<motive_count> d_motives{};
  add(d_motives, net.score, d_score);
  back_through_neurons(motives_, d_motives);
  Row<theme_count> d_themes{};
  back_through(net.motives, themes_, d_motives, slopes.motives, d_themes);

  const auto d_urgency = [&](std::size_t at) {
    return move_importance * wish_gain * (odds_[at] - (at == 0 ? 1.0F : 0.0F));
  };
  Traits d_wishes{};
  for (std::size_t at = 0; at < lesson.choices; ++at)
    add(d_wishes, cells_[at].traits, d_urgency(at));
  back_through(net.wishes, themes_, d_wishes, slopes.wishes, d_themes);

  back_through_neurons(themes_, d_themes);
  add(slopes.games[lesson.kind], d_themes, 1);
  Traits d_totals{};
  back_through(net.themes, totals_, d_themes, slopes.themes, d_totals);
  for (std::size_t i = 0; i < d_totals.size(); ++i)
    d_totals[i] *= totals_[i] < most ? 1.0F / total_divisor : 0;

  for (std::size_t at = 0; at < lesson.cells.size(); ++at) {
    const float d_move = at < lesson.choices ? d_urgency(at) : 0;
    for (const std::size_t side : {0U, 1U}) {
      Floats<trait_count> d_sum;
      for (std::size_t i = 0, both = side * trait_count; i < trait_count; ++i, ++both) {
        const float root = cells_[at].roots[both];
        d_sum[i] = (root < 1 ? 2 * root : 0) * (d_totals[both] + wishes_[both] * d_move);
      }
      for (const Feature& feature : lesson.cells[at]) add(slopes.features[feature[side]], d_sum, 1);
    }
  }
}

}  // namespace tictactoe::training
