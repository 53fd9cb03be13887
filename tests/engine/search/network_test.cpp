#include <numeric>

#include "engine/search/appraiser.hpp"
#include "engine/search/kernels.hpp"
#include "rules/symmetry.hpp"
#include "support/games.hpp"

namespace tictactoe::test {
namespace {

using namespace engine;

/// The score, and then the urgency of each move.
std::vector<int> view_of(Appraiser& appraiser, const Field& field) {
  std::vector<Spot> empty;
  field.find_empty(empty);
  std::vector<Candidate> moves(empty.size());
  std::ranges::transform(empty, moves.begin(), [](Spot spot) { return Candidate{spot}; });
  appraiser.rate(moves);
  std::vector<int> view = {appraiser.score()};
  for (const Candidate& move : moves) view.push_back(move.urgency);
  return view;
}

/// The network's score, and the move that it finds most urgent.
std::pair<int, Cell> appraise(const Position& position) {
  const Field field(position);
  std::vector<Spot> nearby;
  field.find_nearby(nearby);
  std::vector<Candidate> moves(nearby.size());
  std::ranges::transform(nearby, moves.begin(), [](Spot spot) { return Candidate{spot, 0}; });
  Appraiser appraisal(field);
  appraisal.rate(moves);
  return {appraisal.score(), cell_of(std::ranges::max(moves, {}, &Candidate::urgency).spot)};
}

TEST(Network, SeesWhoIsAheadAndWhereToPlay) {
  const Position won = position_of("h8 a1 i8 a15 j9 o1 j10 o15", gomoku);
  const auto [ahead, attack] = appraise(won);
  EXPECT_GT(ahead, engine::points_per_logit);
  EXPECT_EQ(solve(after(won, attack), nodes(200'000)).value, Outcome::x_wins);
  EXPECT_LT(appraise(position_of("h8 a1 i8 a15 j9 o1 j10", gomoku)).first,
            -engine::points_per_logit);
}

TEST(Network, GivesNothingForEmptySpace) {
  EXPECT_EQ(appraise(position_of("j10 k11 j11 j9", board(20, 20, 5))).first,
            appraise(position_of("m13 n14 m14 m12", board(26, 26, 5))).first);
}

TEST(Network, SeesMirrorImagesAlike) {
  const Position position = position_of("b3 c4 c2 e5 a1 d7 f2", gomoku);
  for (Symmetry symmetry = 1; symmetry < symmetry_count(gomoku); ++symmetry) {
    Position image(gomoku);
    for (const char* name : {"b3", "c4", "c2", "e5", "a1", "d7", "f2"})
      image.play(image_of(cell(name, gomoku), symmetry, gomoku));
    EXPECT_EQ(appraise(image).first, appraise(position).first);
  }
}

TEST(Network, UpdatesToWhatItWouldWorkOutAfresh) {
  Random random(1);
  for (const Rules& rules :
       {gomoku, board(26, 26, 7, Rule::exact), board(7, 9, 3), board(12, 26, 12)}) {
    Field field{Position(rules)};
    Appraiser follower(field);
    for (int step = 0; step < 300; ++step) {
      std::vector<Spot> empty;
      field.find_empty(empty);
      const Spot spot = random.pick(empty);
      if (random.percent(60) && field.empty_cells() > 1 &&
          field.threat(spot, field.to_move()) != five) {
        field.play(spot);
      } else if (field.plies() > 0) {
        field.undo();
      }
      if (random.percent(50)) continue;
      Appraiser fresh(field);
      ASSERT_EQ(view_of(follower, field), view_of(fresh, field)) << step;
    }
  }
}

template <class Kernel>
void expect_plain_numbers(Kernel /*kernel*/) {
  const Network& network = shipped_network();
  Random random(1);
  std::array<short, 2 * trait_count> old{};
  std::array<short, 2 * trait_count> totals{};
  std::set<int> traits;
  for (int round = 0; round < 20'000; ++round) {
    Features features{};
    for (Feature& feature : features) {
      for (auto& view : feature) view = static_cast<std::uint16_t>(random.below(feature_count));
    }
    std::array<short, 2 * trait_count> fresh{};
    Kernel::update(network, features, old.data(), fresh.data(), totals.data());
    old = fresh;
    ASSERT_EQ(totals, fresh);
    for (std::size_t i = 0; i < fresh.size(); ++i) {
      int sum = 0;
      for (const Feature& feature : features)
        sum += network.features[feature[i / trait_count]][i % trait_count];
      sum = std::clamp(sum, 0, weight_unit);
      ASSERT_EQ(fresh[i], (sum * sum + 2048) / 4096);
      traits.insert(fresh[i]);
    }
    std::array<const short*, 4> rows{};
    for (auto& row : rows) row = network.themes.rows[random.below(theme_count)].data();
    const Quad products = Kernel::dots(rows, totals);
    for (int i = 0; i < 4; ++i)
      ASSERT_EQ(int{products[i]}, std::inner_product(totals.begin(), totals.end(), rows[i], 0));
  }
  EXPECT_THAT(traits, testing::SizeIs(trait_unit + 1));
}

TEST(Network, EveryKernelGivesThePlainNumbers) {
  const auto check = [](auto kernel) { expect_plain_numbers(kernel); };
  with_kernel<8>(check);
  with_kernel<16>(check);
  with_kernel<32>(check);
}

}  // namespace
}  // namespace tictactoe::test
