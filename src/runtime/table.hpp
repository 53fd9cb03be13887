#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "runtime/autosave.hpp"
#include "runtime/thought.hpp"
#include "tictactoe/session.hpp"

namespace tictactoe {

/// What the command line says about a game at a terminal.
struct GameOptions {
  Rules rules;
  std::optional<Player> x;
  std::optional<Player> o;
  /// From --load or --resume. It has its own rules, and already has `x` and `o` seated.
  std::optional<Game> loaded;
  std::uint64_t seed = 0;
  Budget budget;
  bool numpad = false;
  bool colour = false;
  Result<Path> state = tl::make_unexpected("there is no state folder");
};

/// A review in progress.
class PendingReview : public Thought<Review> {
 public:
  static constexpr std::chrono::milliseconds usual_time{500};

  /// `wake` also runs whenever another position has been judged.
  PendingReview(ThinkingPool& pool, const Game& game, const Budget& budget,
                const std::function<void()>& wake = {});

  /// "Reviewing: 12 of 40 positions".
  [[nodiscard]] std::string progress() const;

 private:
  using Counter = std::shared_ptr<std::atomic<std::size_t>>;
  PendingReview(ThinkingPool& pool, const Game& game, const Budget& budget,
                const std::function<void()>& wake, Counter judged);

  Counter judged_;
  std::size_t positions_;
};

/// A session at one keyboard, with what the session leaves out: a thinking thread and files.
class Table {
 public:
  /// `wake` runs on another thread when `collect` or a review has something new.
  Table(Game game, const GameOptions& options, std::function<void()> wake = {});

  [[nodiscard]] View view() const { return session_.view(Actor::both); }
  Result<void, Refusal> apply(Command command);

  /// Takes in the computer's move or the hint if it is ready. Returns whether it was.
  bool collect();
  /// The same, but waits for it.
  void await();

  [[nodiscard]] std::unique_ptr<PendingReview> review();
  /// A leading "~/" means the home folder. Never replaces a different file.
  Result<void> save(std::string_view file_name);
  /// The first failure of the autosave, once.
  std::optional<std::string> take_warning();

 private:
  void follow_session();

  Session session_;
  Budget budget_;
  std::function<void()> wake_;
  Autosave autosave_;
  std::uint64_t saved_revision_ = 0;
  std::string last_saved_;
  std::optional<std::string> warning_;
  bool warned_ = false;
  ThinkingPool pool_{1, 1024};
  std::optional<Thought<Answer>> thought_;
};

}  // namespace tictactoe
