#include "engine/solver/key_map.hpp"

#include "support/games.hpp"

namespace tictactoe::test {
namespace {

TEST(KeyMap, KeepsValuesInPlaceAsItGrowsAndTellsCloseKeysApart) {
  // All of these want one slot, and half of them have the same check too.
  const auto key = [](std::uint64_t number) { return number << 20 | (number % 2) * number << 40; };
  engine::KeyMap<int> map;
  const int* const first = &map.find_or_add(key(0)).first;
  for (int number = 1; number < 300; ++number) {
    const auto [value, is_new] = map.find_or_add(key(number));
    EXPECT_TRUE(is_new);
    value = number;
  }
  EXPECT_EQ(map.find(key(0)), first);
  EXPECT_FALSE(map.find_or_add(key(7)).second);

  map.erase_if([](int value) { return value % 3 == 0; });
  EXPECT_EQ(map.size(), 200U);
  for (int number = 0; number < 300; ++number) {
    const int* const value = map.find(key(number));
    EXPECT_EQ(value != nullptr ? *value : -1, number % 3 == 0 ? -1 : number);
  }
}

}  // namespace
}  // namespace tictactoe::test
