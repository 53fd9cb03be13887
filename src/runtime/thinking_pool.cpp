#include "runtime/thinking_pool.hpp"

#include <algorithm>
#include <csignal>

namespace tictactoe {
namespace {

void leave_signals_to_the_face() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT}) {
    sigaddset(&signals, signal);
  }
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

}  // namespace

ThinkingPool::ThinkingPool(std::size_t threads, std::size_t capacity)
    : max_threads_(threads), capacity_(capacity) {}

ThinkingPool::~ThinkingPool() {
  for (auto& thread : threads_) thread.request_stop();
}

std::optional<std::stop_source> ThinkingPool::submit(const std::string& owner, Task task) {
  const std::lock_guard lock(mutex_);
  if (waiting_.size() >= capacity_) return std::nullopt;
  waiting_.push_back({owner, std::move(task), {}});
  if (waiting_.size() > idle_ && threads_.size() < max_threads_) {
    threads_.emplace_back([this](const std::stop_token& closing) { work(closing); });
  }
  arrived_.notify_one();
  return waiting_.back().stop;
}

void ThinkingPool::work(const std::stop_token& closing) {
  leave_signals_to_the_face();
  while (true) {
    std::unique_lock lock(mutex_);
    ++idle_;
    arrived_.wait(lock, closing, [this] { return !waiting_.empty(); });
    --idle_;
    if (closing.stop_requested()) return;
    Entry entry = std::move(waiting_.front());
    waiting_.pop_front();
    // Having had a turn, this owner goes behind everybody else.
    std::stable_partition(waiting_.begin(), waiting_.end(),
                          [&](const Entry& next) { return next.owner != entry.owner; });
    lock.unlock();

    const std::stop_callback on_closing(closing, [&] { entry.stop.request_stop(); });
    entry.task(entry.stop.get_token());
  }
}

}  // namespace tictactoe
