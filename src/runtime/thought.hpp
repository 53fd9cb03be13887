#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <stdexcept>

#include "runtime/thinking_pool.hpp"
#include "tictactoe/engine.hpp"

namespace tictactoe {

/// One call to the engine, running on a pool. Dropping it cancels the call without waiting.
template <class T>
class Thought {
 public:
  /// `call` takes the budget and must own all that it uses. `wake` runs on the pool's thread once
  /// the result is ready.
  template <class Call>
  Thought(ThinkingPool& pool, Budget budget, Call call, const std::function<void()>& wake = {}) {
    auto task = std::make_shared<std::packaged_task<T(const Budget&)>>(std::move(call));
    result_ = task->get_future();
    const auto stop = pool.submit({}, [=](const std::stop_token& token) mutable {
      budget.stop = token;
      (*task)(budget);
      if (wake) wake();
    });
    if (!stop) throw std::runtime_error("too much thinking is waiting");
    stop_ = *stop;
  }
  Thought(const Thought&) = delete;
  Thought& operator=(const Thought&) = delete;
  ~Thought() { stop(); }

  /// Asks for the best that is known now.
  void stop() { stop_.request_stop(); }
  [[nodiscard]] bool ready(std::chrono::milliseconds patience = {}) const {
    return result_.wait_for(patience) == std::future_status::ready;
  }
  /// Waits if need be. Call it once.
  T take() { return result_.get(); }

 private:
  std::future<T> result_;
  std::stop_source stop_{std::nostopstate};
};

}  // namespace tictactoe
