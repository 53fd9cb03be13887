#include "web/rooms/analyses.hpp"

#include "runtime/running_analysis.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::web {
namespace {

constexpr int shown_moves = 3;
/// Up to this many cells, each has room for its value, and a chance of being proven.
constexpr int valued_board = 25;

}  // namespace

/// Thinking that starts again goes over old ground first.
void Analyses::Task::improve(const Solution& solution) {
  if (solution.nodes < analysis.solution.nodes) return;
  analysis.solution = solution;
  ++analysis.version;
}

void Analyses::Task::answer() {
  for (const Tell& tell : std::exchange(waiting, {})) tell(analysis);
}

void Analyses::Task::stop() {
  if (thinking) thinking->request_stop();
  thinking.reset();
}

std::shared_ptr<Analyses::Task> Analyses::watch(const Position& position) {
  const auto known = std::ranges::find_if(
      tasks_, [&](const auto& task) { return task->analysis.position == position; });
  if (known != tasks_.end()) {
    tasks_.splice(tasks_.begin(), tasks_, known);
  } else {
    tasks_.push_front(std::make_shared<Task>(Task{{position}}));
  }
  if (tasks_.size() > limits::kept_analyses) {
    tasks_.back()->stop();
    tasks_.back()->answer();
    tasks_.pop_back();
  }
  tasks_.front()->watched = Clock::now();
  return tasks_.front();
}

void Analyses::start(const std::string& owner, const std::shared_ptr<Task>& task) {
  if (task->thinking || task->analysis.finished) return;
  bool deep = true;
  for (const auto& each : tasks_) {
    if (each->thinking && each->owner == owner) return;
    if (each->thinking && each->deep) deep = false;
  }
  if (!deep && task->analysis.version > 0) return;

  const auto work = [task, deep, position = task->analysis.position](const Budget& budget,
                                                                     const Post& post) {
    const auto report = [&](const Solution& solution, bool last) {
      post([task, solution, last, stop = budget.stop] {
        if (stop.stop_requested()) return;
        task->improve(solution);
        if (last) task->thinking.reset();
        task->analysis.finished = last && task->deep;
        task->answer();
      });
    };
    AnalysisOptions options{budget, shown_moves, position.rules().area() <= valued_board,
                            [&](const Solution& so_far) { report(so_far, false); }};
    if (deep) options.budget.threads = RunningAnalysis::threads_for(position.rules());
    report(analyse(position, options), true);
  };
  task->owner = owner;
  task->deep = deep;
  task->thinking = thinker_.run(owner, deep ? limits::analysis_time : limits::thinking_time, work);
}

const Analysis& Analyses::open(const std::string& owner, const Position& position) {
  const auto task = watch(position);
  for (const auto& each : tasks_) {
    if (each != task && each->owner == owner) each->stop();
  }
  start(owner, task);
  return task->analysis;
}

void Analyses::await(const std::string& owner, const Position& position, int seen, Tell tell) {
  const auto task = watch(position);
  start(owner, task);
  task->waiting.push_back(std::move(tell));
  if (task->analysis.version != seen || task->analysis.finished) task->answer();
}

void Analyses::tick(Clock::time_point now) {
  for (const auto& task : tasks_) {
    if (task->waiting.empty() && now - task->watched > limits::unwatched_analysis) task->stop();
    if (!task->waiting.empty()) task->watched = now;
    task->answer();
  }
}

std::size_t Analyses::running() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(tasks_, [](const auto& task) { return task->thinking.has_value(); }));
}

}  // namespace tictactoe::web
