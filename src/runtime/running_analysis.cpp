#include "runtime/running_analysis.hpp"

namespace tictactoe {

RunningAnalysis::RunningAnalysis(ThinkingPool& pool, const Position& position,
                                 const AnalysisOptions& options, const std::function<void()>& wake)
    : thought_(
          pool, options.budget,
          [position, options, wake, answers = answers_](const Budget& budget) {
            const auto post = [&](const Solution& solution) {
              const std::scoped_lock lock(answers->mutex);
              answers->latest = solution;
              if (wake) wake();
            };
            post(analyse(position, {budget, options.top, options.every_move, post}));
          },
          wake) {}

int RunningAnalysis::threads_for(const Rules& rules) {
  constexpr int quick_area = 25;
  constexpr int most = 8;
  const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  return rules.area() <= quick_area ? 1 : std::clamp(cores, 1, most);
}

std::optional<Solution> RunningAnalysis::latest() const {
  const std::scoped_lock lock(answers_->mutex);
  return answers_->latest;
}

}  // namespace tictactoe
