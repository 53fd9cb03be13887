#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "runtime/autosave.hpp"
#include "runtime/game_options.hpp"
#include "runtime/job_follower.hpp"
#include "runtime/running_task.hpp"
#include "runtime/thread_runner.hpp"

namespace tictactoe {

/// For each position, unless less is asked for.
constexpr std::chrono::milliseconds review_time{500};

/// A session at one keyboard, with what the session leaves out: a thinking thread and files.
class Table {
 public:
  /// `wake` runs on another thread when `collect` or a review has something new.
  Table(Session session, const GameOptions& options, std::function<void()> wake = {});

  /// Each change of the table replaces it, so copy what must outlast one.
  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] bool is_exercise() const { return session_.is_exercise(); }
  /// After a restart, the autosave keeps the old game as unfinished.
  Result<void, Refusal> apply(Command command);
  void set_coach(bool on);
  /// Gives the sentence that says from when it holds.
  Result<Message> set_level(Level level);

  /// Takes in the computer's move, a hint or a verdict if it is ready. Returns whether it was.
  bool collect();
  /// The same, but waits for it. Both throw if the computer cannot move.
  void await();

  [[nodiscard]] Budget review_budget() const;
  [[nodiscard]] std::unique_ptr<RunningTask> review();
  /// Keeps the slips that a review of this game found in the people's own moves. Imported moves
  /// count only for a side that they name.
  void keep_slips(const Review& review, std::optional<Mark> side = {});
  [[nodiscard]] bool has_imported_moves() const { return imported_moves_ > 0; }
  /// The lesson to suggest now, if any.
  std::optional<Lesson> suggestion();
  /// A leading "~/" means the home folder. Never replaces a different file.
  Result<void> save(std::string_view file_name);
  /// Thinking that failed, and what went wrong with the autosave. Each is given once.
  Message take_warning() { return std::exchange(warning_, {}) + progress_.take_notice(); }

 private:
  void follow_session();

  Session session_;
  Budget budget_;
  std::function<void()> wake_;
  Autosave autosave_;
  bool autosaves_;
  std::uint64_t saved_revision_ = 0;
  std::optional<Game> last_saved_;
  Message warning_;
  bool warned_ = false;
  ProgressFile progress_;
  std::size_t imported_moves_;
  View view_;  // Blank at first, so that a lesson counts as begun once it is opened.
  ThreadRunner runner_;
  JobFollower jobs_;
  std::optional<RunningTask> thinking_;  // On the job that is followed.
};

}  // namespace tictactoe
