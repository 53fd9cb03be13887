#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

namespace tictactoe::engine {

/// A map from Zobrist keys, by open addressing. A search mostly asks for keys that are not there,
/// and those cost one read of memory. Values stay in their places until `erase_if`.
template <class Value>
class KeyMap {
 public:
  /// Null if it is not there.
  [[nodiscard]] const Value* find(std::uint64_t key) const {
    const auto number = slots_[place_of(key)].number;
    return number == 0 ? nullptr : &entries_[number - 1].second;
  }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&slots_[key & (slots_.size() - 1)]); }

  /// The value, and whether it is new.
  std::pair<Value&, bool> find_or_add(std::uint64_t key) {
    if (2 * size() >= slots_.size()) {
      slots_.resize(2 * slots_.size());
      index();
    }
    Slot& slot = slots_[place_of(key)];
    if (slot.number != 0) return {entries_[slot.number - 1].second, false};
    entries_.emplace_back(key, Value());
    slot = {check_of(key), static_cast<std::uint32_t>(size())};
    return {entries_.back().second, true};
  }

  /// It needs no memory, so it can be the answer to running out.
  template <class Test>
  void erase_if(Test goes) {
    std::erase_if(entries_, [&](auto& entry) { return goes(entry.second); });
    index();
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  /// There are up to four slots for each entry, and six while they are doubled.
  [[nodiscard]] std::size_t bytes() const { return size() * (sizeof(Entry) + 6 * sizeof(Slot)); }

 private:
  using Entry = std::pair<std::uint64_t, Value>;
  struct Slot {
    std::uint32_t check = 0;
    std::uint32_t number = 0;  // Of its entry, from 1.
  };

  static std::uint32_t check_of(std::uint64_t key) { return static_cast<std::uint32_t>(key >> 32); }

  /// The key's slot, or the free one that it would get.
  [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
    for (auto at = static_cast<std::size_t>(key);; ++at) {
      const auto [check, number] = slots_[at &= slots_.size() - 1];
      if (number == 0 || (check == check_of(key) && entries_[number - 1].first == key)) return at;
    }
  }

  void index() {
    std::ranges::fill(slots_, Slot());
    for (std::uint32_t number = 0; const auto& [key, value] : entries_)
      slots_[place_of(key)] = {check_of(key), ++number};
  }

  std::deque<Entry> entries_;
  std::vector<Slot> slots_ = std::vector<Slot>(64);
};

}  // namespace tictactoe::engine
