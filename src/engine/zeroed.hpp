#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <new>

namespace tictactoe::engine {

/// An array of zero bytes that, unlike a vector, costs only the pages that are touched.
template <class T>
class Zeroed {
 public:
  explicit Zeroed(std::size_t size)
      : items_(static_cast<T*>(std::calloc(size, sizeof(T))), std::free), size_(size) {
    if (!items_) throw std::bad_alloc();
  }

  T& operator[](std::size_t index) const { return items_.get()[index]; }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// Spreads hashes evenly over the array, whatever its size.
  [[nodiscard]] T& slot(std::uint64_t hash) const { return (*this)[(hash >> 32) * size_ >> 32]; }

 private:
  std::unique_ptr<T, void (*)(void*)> items_;
  std::size_t size_;
};

}  // namespace tictactoe::engine
