#include "web/rooms/reviews.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe::web {
namespace {

std::chrono::milliseconds time_in_crowd(int crowd) {
  return std::max(limits::review_time / crowd, limits::least_review_time);
}

}  // namespace

bool Reviews::Entry::holds_up(int new_crowd) const {
  const bool is_early = 2 * task.judged < task.game.moves().size();
  return is_running() && is_early && time_in_crowd(crowd) >= 4 * time_in_crowd(new_crowd);
}

const ReviewTask* Reviews::open(const std::string& owner, const Game& game) {
  const Key key = key_of(game);
  if (const ReviewTask* const done = finished_.find(key)) return done;
  auto entry = unfinished(key);
  if (entry == unfinished_.end()) entry = unfinished_.insert(entry, Entry{{game, owner}});
  entry->asked = Clock::now();
  give_turns();
  return entry->is_running() ? &entry->task : nullptr;
}

void Reviews::await(const std::string& owner, const Game& game, Tell tell) {
  const ReviewTask* const task = open(owner, game);
  if (task != nullptr && task->review) return tell(&*task->review);
  unfinished(key_of(game))->waiting.push_back(std::move(tell));
  give_turns();
}

std::list<Reviews::Entry>::iterator Reviews::unfinished(const Key& key) {
  return std::ranges::find_if(unfinished_,
                              [&](const Entry& each) { return key_of(each.task.game) == key; });
}

void Reviews::give_turns() {
  std::erase_if(unfinished_, [now = Clock::now()](const Entry& each) {
    return !each.is_running() && each.waiting.empty() &&
           now - each.asked > limits::unwatched_review;
  });
  const auto crowd = static_cast<int>(unfinished_.size());
  for (Entry& entry : unfinished_) {
    if (entry.holds_up(crowd)) std::exchange(entry.thinking, {}).value().request_stop();
  }
  auto running = std::ranges::count_if(unfinished_, &Entry::is_running);
  for (auto entry = unfinished_.begin(); entry != unfinished_.end(); ++entry) {
    if (entry->is_running()) continue;
    entry->crowd = std::max(entry->crowd, crowd);
    if (running >= limits::running_reviews || must_give_way(*entry)) continue;
    start(entry);
    if (entry->is_running()) ++running;
  }
  if (running > 0) return;
  // With none under way, nothing would ever give a download another turn.
  for (Entry& entry : unfinished_) {
    for (const Tell& tell : std::exchange(entry.waiting, {})) tell(nullptr);
  }
}

/// An address gets a second turn only while no other waits.
bool Reviews::must_give_way(const Entry& entry) const {
  bool has_one = false;
  bool others_wait = false;
  for (const Entry& each : unfinished_) {
    const bool own = each.task.owner == entry.task.owner;
    has_one = has_one || (own && each.is_running());
    others_wait = others_wait || (!own && !each.is_running());
  }
  return has_one && others_wait;
}

void Reviews::start(std::list<Entry>::iterator entry) {
  const auto tell = [this, entry](Finding finding, bool last) {
    if (const auto* const judged = std::get_if<Judged>(&finding))
      entry->task.judged = judged->positions;
    if (const auto* const failed = std::get_if<Failed>(&finding)) report(failed->cause.text());
    if (!last) return;
    const auto waiting = std::move(entry->waiting);
    const Review* const review = std::get_if<Review>(&finding);
    if (review != nullptr) {
      entry->task.review = *review;
      finished_.add(key_of(entry->task.game), entry->task);
    }
    unfinished_.erase(entry);  // If it failed, its page will ask again.
    for (const Tell& each : waiting) each(review);
    give_turns();
  };
  const Game& game = entry->task.game;
  const auto each = time_in_crowd(entry->crowd) / (static_cast<int>(game.moves().size()) + 1);
  entry->thinking =
      scheduler_.run(entry->task.owner, ReviewGame::of(game), tell,
                     std::clamp(each, std::chrono::milliseconds(1), limits::thinking_time / 2));
}

void Reviews::stop() {
  for (Entry& entry : unfinished_) {
    if (entry.thinking) entry.thinking->request_stop();
  }
  unfinished_.clear();
}

}  // namespace tictactoe::web
