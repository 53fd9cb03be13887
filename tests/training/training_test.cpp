#include <sstream>

#include "engine/search/appraiser.hpp"
#include "support/games.hpp"
#include "training/fit.hpp"

namespace tictactoe::training {
namespace {

Player shipped() { return {std::make_shared<Network>(shipped_network()), shipped_margins()}; }

std::vector<Game> some_games(std::size_t count) {
  std::vector<Game> games;
  for (std::uint64_t seed = 0; seed < count; ++seed)
    games.push_back(self_play(shipped(), 50, Random(seed)));
  return games;
}

TEST(Training, TheIntegerNetworkAgreesWithTheTrainers) {
  const auto net = net_of(shipped_network());
  Pass pass;
  std::vector<double> score_errors;
  std::vector<double> urgency_errors;
  for (const Game& game : some_games(20)) {
    Field field{Position(game.rules)};
    Appraiser appraiser(field);
    for (const Move& move : game.moves) {
      if (move.best != no_spot) {
        pass.forward(*net, lesson_of(field, 0, move.best));
        score_errors.push_back(
            std::abs(double{pass.score()} - 1.0 * appraiser.score() / points_per_logit));
        const auto [spots, choices] = spots_to_learn(field, move.best);
        for (std::size_t at = 0; at < choices; ++at) {
          std::array rated = {Candidate{spots[at]}};
          appraiser.rate(rated);
          urgency_errors.push_back(
              std::abs(double{pass.urgencies()[at]} - 1.0 * rated[0].urgency / urgency_unit));
        }
      }
      field.play(move.played);
    }
  }
  // In logits. Rounding each trait of each cell is all that parts the two.
  for (auto* errors : {&score_errors, &urgency_errors}) {
    ASSERT_GT(errors->size(), 300U);
    std::ranges::sort(*errors);
    EXPECT_LT((*errors)[errors->size() / 2], 0.05);
    EXPECT_LT(errors->back(), 0.5);
  }
}

TEST(Training, SlopesAreThoseOfTheLoss) {
  std::vector<Lesson> lessons;
  add_lessons(some_games(1).front(), 0.9F, lessons);
  Lesson& lesson = lessons.front();
  ASSERT_GT(lesson.choices, 1U);
  const auto net = net_of(shipped_network());
  Pass pass;
  const auto loss = [&] {
    Loss parts;
    pass.forward(*net, lesson);
    pass.add_loss(lesson, parts);
    return parts.score + double{move_importance} * parts.move;
  };
  const auto slopes = std::make_unique<Net>();
  loss();
  pass.backward(*net, lesson, *slopes);
  int tried = 0;
  int wrong = 0;
  for (std::size_t at = 0; at < numbers_of(*net).size(); at += 7) {
    const double slope = numbers_of(*slopes)[at];
    if (std::abs(slope) < 0.01) continue;
    constexpr float nudge = 0.001F;
    numbers_of(*net)[at] += nudge;
    const double above = loss();
    numbers_of(*net)[at] -= 2 * nudge;
    const double measured = (above - loss()) / (2 * double{nudge});
    numbers_of(*net)[at] += nudge;
    ++tried;
    wrong += std::abs(measured - slope) > 0.1 * std::abs(slope) ? 1 : 0;
  }
  EXPECT_GT(tried, 30);
  // A nudge may cross the kink of a neuron.
  EXPECT_LE(wrong, tried / 20);
}

TEST(Training, FittingLowersTheLossOnGamesThatItHasNotSeen) {
  const auto games = some_games(60);
  const auto held_out = std::span(games).first(15);
  Random random(1);
  const auto net = random_net(random);
  const Loss before = loss_on(*net, held_out, 1);
  fit(*net, {games.begin() + 15, games.end()}, {.passes = 12, .rate = 0.02F, .lambda = 1}, random);
  EXPECT_LT(loss_on(*net, held_out, 1).move, before.move * 0.8);
}

TEST(Training, GamesAreReadBackAndOtherLinesRefused) {
  const std::string line = line_of(some_games(1).front());
  std::istringstream good(line + line);
  EXPECT_EQ(line_of(read_games(good).at(1)), line);
  for (const char* other : {"", "15 15 5", "99 15 5 0", "15 15 5 0 0 0 0 0 0 0", "15 15 5 0 -1 0 0",
                            "15 15 5 0 7 7", "15 15 5 0 7 7 7 x"}) {
    std::istringstream bad(line + other + '\n');
    EXPECT_THAT([&] { read_games(bad); },
                testing::ThrowsMessage<std::runtime_error>("line 2 is no game"))
        << other;
  }
}

}  // namespace
}  // namespace tictactoe::training
