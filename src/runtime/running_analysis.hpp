#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>

#include "runtime/thought.hpp"

namespace tictactoe {

/// An analysis whose answer can be read while it still improves. Dropping it stops it.
class RunningAnalysis {
 public:
  /// The cores, up to a few, unless the board is so small that one is enough.
  static int threads_for(const Rules& rules);

  /// `wake` runs on the pool's thread with each new answer, and at the end.
  RunningAnalysis(ThinkingPool& pool, const Position& position, const AnalysisOptions& options,
                  const std::function<void()>& wake = {});

  /// Nothing until the first answer.
  [[nodiscard]] std::optional<Solution> latest() const;
  [[nodiscard]] bool finished() const { return thought_.ready(); }

 private:
  struct Answers {
    std::mutex mutex;
    std::optional<Solution> latest;
  };

  std::shared_ptr<Answers> answers_ = std::make_shared<Answers>();
  Thought<void> thought_;
};

}  // namespace tictactoe
