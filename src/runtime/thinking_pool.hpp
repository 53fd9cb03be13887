#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

namespace tictactoe {

/// The threads that the engine runs on, so that no face ever waits for it. Owners take turns,
/// and threads start only when there is work for them.
class ThinkingPool {
 public:
  using Task = std::function<void(const std::stop_token&)>;

  /// `capacity` bounds the tasks that wait.
  ThinkingPool(std::size_t threads, std::size_t capacity);
  ThinkingPool(const ThinkingPool&) = delete;
  ThinkingPool& operator=(const ThinkingPool&) = delete;
  /// Stops the running tasks and waits for them. Waiting ones never run.
  ~ThinkingPool();

  /// Nothing when the queue is full. A stop requested through the result never waits; a task that
  /// is stopped before its turn still runs, to finish at once.
  std::optional<std::stop_source> submit(const std::string& owner, Task task);

 private:
  struct Entry {
    std::string owner;
    Task task;
    std::stop_source stop;
  };

  void work(const std::stop_token& closing);

  std::size_t max_threads_;
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Entry> waiting_;
  std::size_t idle_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace tictactoe
