#pragma once

#include <chrono>
#include <csignal>
#include <ostream>
#include <string>

#include "runtime/thought.hpp"

namespace tictactoe {

/// While one exists, Ctrl-C stops the engine instead of the process, so that what is known can be
/// printed. Its destructor then lets the signal take its course.
class Interrupt {
 public:
  /// Progress goes to `status`, which may be null.
  explicit Interrupt(std::ostream* status);
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  [[nodiscard]] static bool happened();

  /// Waits for the result, showing `progress()` if it takes a while.
  template <class T, class Progress>
  T await(Thought<T>& thought, Progress progress) {
    constexpr std::chrono::milliseconds tick(20);
    for (int ticks = 1; !thought.ready(tick); ++ticks) {
      if (happened()) thought.stop();
      if (ticks % 10 == 0) show(progress());
    }
    show({});
    return thought.take();
  }

 private:
  void show(const std::string& line);

  std::ostream* status_;
  std::string shown_;
  struct sigaction before_ {};
};

}  // namespace tictactoe
