#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace tictactoe {

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same
/// game everywhere.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  /// Spreads every bit of `bits` over the whole word.
  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }
  constexpr int below(int bound) { return static_cast<int>(next() % static_cast<unsigned>(bound)); }
  constexpr bool percent(int chance) { return below(100) < chance; }

  template <class Items>
  auto pick(const Items& items) {
    return items[static_cast<std::size_t>(next() % items.size())];
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t i = 1; i < items.size(); ++i) std::swap(items[i], items[next() % (i + 1)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace tictactoe
