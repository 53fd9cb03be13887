#include "engine/coach/shelf.hpp"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "engine/solver/strategy.hpp"
#include "proof/verify.hpp"

namespace tictactoe::engine {
namespace {

/// It depends on the position alone, so that the checkpoints of several machines fit together.
std::string name_for(const Position& position, std::string_view ending) {
  std::uint64_t hash = 0;
  for (const char letter : proof::write_head({position}))
    hash = Random::mix(hash + static_cast<unsigned char>(letter));
  std::array<char, 16> digits{};
  char* const end = std::to_chars(digits.begin(), digits.end(), hash, 16).ptr;
  return std::string(digits.data(), end) += ending;
}

/// Follows the steps of a win that the checker has accepted.
class Reader {
 public:
  Reader(const Position& position, const Proof& proof)
      : field_(position), steps_(proof.steps, position.rules()), value_(proof.value) {}

  /// The cells come last to first. There are none if every line from here ends in a citation.
  Play step() {
    const auto word = steps_.next();
    const auto line = steps_.line();
    Play play = word == "see"                          ? Play{{}, cited_.at(steps_.citation().line)}
                : win_for(field_->to_move()) == value_ ? move()
                                                       : replies(word);
    if (steps_.is_cited(line)) cited_[line] = play.win_in.value();
    return play;
  }

 private:
  Spot spot() {
    const int cell = steps_.cell();
    return spot_of({cell / field_->rules().width(), cell % field_->rules().width()});
  }

  Play after(Spot spot) {
    field_.play(spot);
    Play play = step();
    field_.undo(spot);
    if (spot == no_spot) play.cells.clear();
    if (!play.cells.empty()) play.cells.push_back(cell_of(spot));
    return play;
  }

  Play move() {
    const Spot chosen = spot();
    if (field_->threat(chosen, field_->to_move()) == five) return {{cell_of(chosen)}, 1};
    Play play = after(chosen);
    play.win_in = play.win_in.value() + 1;
    return play;
  }

  Play replies(std::string_view word) {
    Play longest{{}, 0};
    for (; word == "if"; word = steps_.next()) {
      Play play = after(steps_.take("pass") ? no_spot : spot());
      longest.win_in = std::max(longest.win_in, play.win_in);
      if (play.cells.size() > longest.cells.size()) longest.cells = std::move(play.cells);
    }
    return longest;
  }

  KeyedField field_;
  proof::Steps steps_;
  Outcome value_;
  std::map<std::size_t, int> cited_;
};

}  // namespace

Play Proof::play_from(const Position& position) const {
  Play play = Reader(position, *this).step();
  std::ranges::reverse(play.cells);
  return play;
}

std::optional<std::string> Shelf::load(const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (const auto held = held_.find(name); held != held_.end()) return held->second;
  if (auto text = scratch_.load ? scratch_.load(name) : std::nullopt) return text;
  return checkpoint_.load ? checkpoint_.load(name) : std::nullopt;
}

std::optional<Proof> Shelf::proof_of(const Position& position) {
  const auto text = load(name_for(position, ".proof"));
  if (!text) return std::nullopt;
  std::string_view steps = *text;
  const auto claim = proof::read_head(steps);
  if (!claim || claim->position != position) return std::nullopt;
  const auto hash = std::hash<std::string>()(*text);
  if (std::unique_lock lock(mutex_); !sound_.contains(hash)) {
    lock.unlock();
    if (proof::verify(*text).value().fault) return std::nullopt;
    lock.lock();
    sound_.insert(hash);
  }
  return Proof{claim->value, std::string(steps)};
}

void Shelf::keep(const Position& position, const Proof& proof) {
  if (!outlives_the_run() && !precious_) return;
  const auto name = name_for(position, ".proof");
  auto text = proof::write_head({position, proof.value}) + proof.steps;
  const auto hash = std::hash<std::string>()(text);
  const std::scoped_lock lock(mutex_);
  sound_.insert(hash);
  const auto takes = [&](const Checkpoint& place) { return place.save && place.save(name, text); };
  if (!takes(checkpoint_) && precious_ && !takes(scratch_)) held_[name] = std::move(text);
}

std::vector<Candidate> Shelf::plan_for(const Position& position) {
  std::istringstream text(load(name_for(position, ".plan")).value_or(""));
  std::vector<Candidate> plan;
  Cell cell;
  for (std::int16_t score = 0; text >> cell.row >> cell.column >> score;) {
    Position next = position;
    if (!next.play(cell) || next.outcome() || std::ssize(plan) == position.rules().area())
      return {};
    plan.push_back({spot_of(cell), score});
  }
  return plan;
}

void Shelf::keep(const Position& position, const std::vector<Candidate>& plan) {
  std::ostringstream text;
  for (const auto [spot, score] : plan)
    text << cell_of(spot).row << ' ' << cell_of(spot).column << ' ' << score << '\n';
  const std::scoped_lock lock(mutex_);
  if (outlives_the_run()) checkpoint_.save(name_for(position, ".plan"), text.str());
}

bool Shelf::has_work_on(const Position& position) {
  return load(name_for(position, ".plan")) || load(name_for(position, ".proof"));
}

}  // namespace tictactoe::engine
