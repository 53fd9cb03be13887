#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "web/rooms/cache.hpp"
#include "web/rooms/scheduler.hpp"

namespace tictactoe::web {

/// A review, or how far it has come.
struct ReviewTask {
  Game game;
  std::string owner;
  std::size_t judged = 0;
  std::optional<Review> review;
};

/// The reviews that wait, are under way or are remembered. The more wait, the shorter each is.
class Reviews {
 public:
  /// Gets null if the review could not be made.
  using Tell = std::function<void(const Review*)>;

  explicit Reviews(Scheduler& scheduler) : scheduler_(scheduler) {}

  /// Null while it waits its turn, which it keeps for as long as its page keeps asking. The
  /// pointer holds until the caller returns.
  const ReviewTask* open(const std::string& owner, const Game& game);
  /// For a request that cannot ask again, such as a download. It keeps its turn until it is told.
  void await(const std::string& owner, const Game& game, Tell tell);
  void stop();

 private:
  /// A review depends on where a game ended and how it got there, and not on who played.
  using Key = std::tuple<Position, std::vector<Cell>, std::size_t>;
  static Key key_of(const Game& game) { return {game.position(), game.moves(), game.placed()}; }

  struct Entry {
    ReviewTask task;
    Clock::time_point asked;
    int crowd = 1;  ///< The most that were unfinished at once while it waited.
    std::optional<std::stop_source> thinking;
    std::vector<Tell> waiting;

    [[nodiscard]] bool is_running() const { return thinking.has_value(); }
    /// Whether it began before this crowd came, and had better begin again, shorter.
    [[nodiscard]] bool holds_up(int new_crowd) const;
  };

  [[nodiscard]] bool must_give_way(const Entry& entry) const;
  void start(std::list<Entry>::iterator entry);
  /// Starts those that are due, the oldest first, so that no thread waits for a page to ask again.
  void give_turns();
  [[nodiscard]] std::list<Entry>::iterator unfinished(const Key& key);

  Scheduler& scheduler_;
  std::list<Entry> unfinished_;
  Cache<Key, ReviewTask> finished_{limits::kept_reviews};
};

}  // namespace tictactoe::web
