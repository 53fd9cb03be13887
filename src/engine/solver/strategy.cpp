#include "engine/solver/strategy.hpp"

#include <algorithm>

namespace tictactoe::engine {
namespace {

constexpr std::uint8_t ample = 255;

/// For two directions of a star: how many more marks a line would lack after a mark there.
constexpr auto lacking_by_shapes = [] {
  constexpr std::array<std::uint8_t, 16> lacking = {ample, ample, 5, 4, 4, 4, 3, 3,
                                                    3,     3,     2, 2, 2, 1, 1, 0};
  std::array<std::uint8_t, 256> table{};
  for (std::size_t both = 0; both < table.size(); ++both)
    table[both] = std::min(lacking[both & 15], lacking[both >> 4]);
  return table;
}();

std::vector<std::uint8_t> ample_slack(const Field& field) {
  std::vector<std::uint8_t> slack(static_cast<std::size_t>(field.rules().height()) * row_stride);
  std::ranges::fill(slack, ample);
  return slack;
}

}  // namespace

KeyedField::KeyedField(const Position& position) : field_(position) {
  for (const Cell cell : position.rules().cells()) {
    if (const auto mark = position.board().at(cell)) flip(spot_of(cell), *mark);
  }
}

void KeyedField::flip(Spot spot, Mark mark) {
  if (spot != no_spot) keys_[static_cast<int>(mark)] ^= Field::key(spot, mark);
}

Spot forced_move(const Field& field) {
  const Mark me = field.to_move();
  if (field.count(me, five) > 0) return field.first(me, five);
  if (field.count(other(me), five) > 0) return field.first(other(me), five);
  return field.count(me, fork) > 0 ? field.first(me, fork) : no_spot;
}

/// The winner's moves and the gaps of the loser's lines are empty cells, so the zone is too.
std::vector<Spot> Strategy::Reach::zone() const {
  std::vector<Spot> spots;
  for (Spot spot = 0; spot < std::ssize(slack); ++spot) {
    if (slack[spot] == 0) spots.push_back(spot);
  }
  return spots;
}

Strategy::Reach Strategy::walk(KeyedField& field) {
  ++steps_;
  if (field->to_move() == winner_) return attack(field);
  if (field->count(winner_, five) > 0) return defend(field).reach;
  auto known = known_.find(field.key());
  if (known == known_.end()) {
    Known found = defend(field);
    bytes_ += found.reach.slack.size() + 2 * sizeof(Known);
    known = known_.emplace(field.key(), std::move(found)).first;
  } else if (scribe_ != nullptr) {
    scribe_->cite(known->second.line);
  }
  return known->second.reach;
}

Spot Strategy::move(KeyedField& field) {
  const Spot forced = forced_move(*field);
  return forced != no_spot ? forced : guide_.winning_move(field);
}

Strategy::Reach Strategy::after(KeyedField& field, Spot spot) {
  field.play(spot);
  Reach reach = walk(field);
  field.undo(spot);
  return reach;
}

Strategy::Reach Strategy::attack(KeyedField& field) {
  const Spot spot = move(field);
  if (scribe_ != nullptr) scribe_->say("move").name(cell_of(spot));
  const bool wins = field->threat(spot, winner_) == five;
  Reach reach = wins ? Reach{ample_slack(*field)} : after(field, spot);
  ++reach.moves;
  std::uint8_t* const slack = reach.slack.data();
  slack[spot] = 0;
  const Field& marks = *field;
  const Mark loser = other(winner_);
  const auto most = static_cast<std::uint8_t>(marks.rules().line() - 1);
  const int width = marks.rules().width();
  for (Spot row = 0, end = marks.rules().height() * row_stride; row < end; row += row_stride) {
    for (Spot at = row; at < row + width; ++at) {
      const Star star = marks.star(at, loser);
      slack[at] =
          std::min({slack[at], most, lacking_by_shapes[star & 255], lacking_by_shapes[star >> 8]});
    }
  }
  return reach;
}

Strategy::Known Strategy::defend(KeyedField& field) {
  Known known{{}, scribe_ != nullptr ? scribe_->next_line() : 0, no_spot};
  Reach& reach = known.reach;
  std::vector<Spot> replies;
  if (field->count(winner_, five) + field->count(winner_, fork) > 0 || guide_.beats_a_pass(field)) {
    if (scribe_ != nullptr) scribe_->say("if pass");
    reach = after(field, no_spot);
    replies = reach.zone();
    for (std::uint8_t& slack : reach.slack)
      slack = static_cast<std::uint8_t>(std::max(slack - 1, 0));
  } else {
    reach.slack = ample_slack(*field);
    field->find_empty(replies);
  }
  int most = 0;
  for (const Spot reply : replies) {
    if (scribe_ != nullptr) scribe_->say("if").name(cell_of(reply));
    const Reach next = after(field, reply);
    std::ranges::transform(reach.slack, next.slack, reach.slack.begin(),
                           [](std::uint8_t a, std::uint8_t b) { return std::min(a, b); });
    if (next.moves > most) known.longest = reply;
    most = std::max(most, next.moves);
  }
  reach.moves = std::max(reach.moves, most);
  if (scribe_ != nullptr) scribe_->say("done");
  return known;
}

std::vector<Spot> Strategy::variation(KeyedField& field) {
  std::vector<Spot> line;
  while (true) {
    line.push_back(field->to_move() == winner_ ? move(field) : defend(field).longest);
    if (field->to_move() == winner_ && field->threat(line.back(), winner_) == five) break;
    field.play(line.back());
  }
  for (auto played = line.size() - 1; played > 0; --played) field.undo(line[played - 1]);
  return line;
}

}  // namespace tictactoe::engine
