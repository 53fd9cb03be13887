#include "engine/coach/campaign.hpp"

#include <algorithm>

#include "engine/coach/analyst.hpp"
#include "engine/coach/parameters.hpp"
#include "engine/helpers.hpp"

namespace tictactoe::engine {
namespace {

using State = Front::State;

/// Work that is done counts for an attack, or the search would hop between two that are alike.
template <class Fronts>
auto& chosen_attack(Fronts& attacks) {
  return *std::ranges::max_element(attacks, {}, [](const Front& front) {
    if (front.state == State::won) return INT32_MAX;
    if (front.state == State::hopeless) return INT32_MIN;
    return front.score + (front.state == State::unseen ? 0 : tuned::loyalty(front.settled));
  });
}

void sum_up_attacks(Front& front) {
  const Front& chosen = chosen_attack(front.next);
  front.score = chosen.score;
  front.settled = chosen.settled;
  if (chosen.state == State::won || chosen.state == State::hopeless) front.state = chosen.state;
}

void sum_up_replies(Front& front) {
  double settled = 0;
  int least = INT32_MAX;
  for (const Front& reply : front.next) {
    settled += reply.settled;
    if (reply.state != State::won) least = std::min(least, reply.score);
    if (reply.state == State::hopeless) front.state = State::hopeless;
  }
  front.settled = settled / static_cast<double>(front.next.size());
  least == INT32_MAX ? void(front.state = State::won) : void(front.score = least);
}

}  // namespace

Campaign::Campaign(Position root, Mark attacker, Shelf& shelf, const Supplies& supplies)
    : position_(std::move(root)),
      attacker_(attacker),
      shelf_(shelf),
      root_{.score = tuned::hopeful_score} {
  for (int i = 0; i < std::max(supplies.threads, 1); ++i)
    scouts_.emplace_back(attacker, shelf, supplies);
}

bool Campaign::has_hope() const {
  return root_.state != State::hopeless && root_.score >= tuned::hopeful_score;
}

void Campaign::advance(Effort& effort, const std::function<void(double)>& report) {
  Helpers helpers;
  for (Scout& scout : std::span(scouts_).subspan(1)) {
    if (!helpers.start(effort, [&](Effort& share) { work(scout, share, {}); })) break;
  }
  work(scouts_.front(), effort, report);
}

void Campaign::work(Scout& scout, Effort& effort, const std::function<void(double)>& report) {
  std::unique_lock lock(mutex_);
  while (!effort.look()) {
    Path path = {&root_};
    if (!find_job(path, position_.to_move(), false)) {
      if (busy_ == 0 || is_won()) return;
      changed_.wait_for(lock, std::chrono::milliseconds(10));
      continue;
    }
    Position position = position_;
    for (const Front* front : std::span(path).subspan(1)) position = after(position, front->move);
    Front front = *path.back();
    path.back()->state = State::busy;
    ++busy_;
    const double settled = root_.settled;
    lock.unlock();
    if (report) report(settled);
    try {
      scout.explore(front, position, effort);
    } catch (const std::bad_alloc&) {
      front.state = State::hopeless;
    }
    lock.lock();
    --busy_;
    *path.back() = std::move(front);
    back_up(path);
    changed_.notify_all();
  }
}

/// Lengthens the path to a front that is unseen. Until the attacker has had a choice, there is no
/// move to find out, so the easiest reply goes first and progress shows early.
bool Campaign::find_job(Path& path, Mark mover, bool in_doubt) {
  Front& front = *path.back();
  if (front.state != State::split) return front.state == State::unseen;
  Path choices;
  if (mover == attacker_) {
    choices = {&chosen_attack(front.next)};
    in_doubt = in_doubt || front.next.size() > 1;
  } else {
    for (Front& reply : front.next) choices.push_back(&reply);
    std::ranges::stable_sort(choices, {}, [&](const Front* reply) {
      return in_doubt ? std::pair(0, reply->score)
                      : std::pair(reply->state == State::split ? 1 : 0, -reply->score);
    });
  }
  for (Front* choice : choices) {
    path.push_back(choice);
    if (find_job(path, other(mover), in_doubt)) return true;
    path.pop_back();
  }
  return false;
}

void Campaign::back_up(const Path& path) {
  for (auto ply = path.size(); ply-- > 0;) {
    Front& front = *path[ply];
    const bool attacking = (ply % 2 == 0) == (position_.to_move() == attacker_);
    if (front.state == State::split) attacking ? sum_up_attacks(front) : sum_up_replies(front);
    if (front.state == State::won) front.settled = 1;
  }
}

std::vector<Position> Campaign::open_positions() const {
  if (is_won() || root_.state == State::hopeless) return {};
  Position position = position_;
  for (const Front* front = &root_; front->state == State::split;) {
    std::vector<const Front*> open;
    for (const Front& next : front->next) {
      if (position.to_move() == attacker_ ? &next == &chosen_attack(front->next)
                                          : next.state != State::won)
        open.push_back(&next);
    }
    if (open.size() > 1) {
      std::vector<Position> positions;
      positions.reserve(open.size());
      for (const Front* reply : open) positions.push_back(after(position, reply->move));
      return positions;
    }
    front = open.front();
    position = after(position, front->move);
  }
  return {position};
}

Play Campaign::play_from(const Front& front, Mark mover) const {
  Play longest = front.play;
  for (const Front& next : front.next) {
    if (mover == attacker_ && &next != &chosen_attack(front.next)) continue;
    Play play = play_from(next, other(mover));
    play.cells.insert(play.cells.begin(), next.move);
    const int moves = play.win_in.value() + (mover == attacker_ ? 1 : 0);
    longest.win_in = std::max(longest.win_in.value_or(0), moves);
    if (play.cells.size() > longest.cells.size()) longest.cells = std::move(play.cells);
  }
  return longest;
}

void Campaign::write(Scribe& scribe) const {
  Lines written;
  write(root_, position_, scribe, written);
}

void Campaign::write(const Front& front, const Position& position, Scribe& scribe,
                     Lines& written) const {
  const auto [first, is_new] = written.try_emplace(position.board().diagram(), scribe.next_line());
  if (!is_new) return scribe.cite(first->second);
  if (front.next.empty()) {
    const auto proof = shelf_.proof_of(position);
    if (!proof) throw Interrupted();
    return scribe.paste(proof->steps);
  }
  if (position.to_move() == attacker_) {
    const Front& attack = chosen_attack(front.next);
    scribe.say("move").name(attack.move);
    return write(attack, after(position, attack.move), scribe, written);
  }
  if (!front.pass.empty()) scribe.say("if pass").paste(front.pass);
  for (const Front& reply : front.next) {
    scribe.say("if").name(reply.move);
    const auto line = scribe.next_line();
    write(reply, after(position, reply.move), scribe, written);
    for (const auto& [cell, symmetry] : reply.images)
      scribe.say("if").name(cell).cite(line, symmetry);
  }
  scribe.say("done");
}

}  // namespace tictactoe::engine
