#include "runtime/table.hpp"

#include <algorithm>
#include <stdexcept>

#include "session/say.hpp"

namespace tictactoe {

Table::Table(Session session, const GameOptions& options, std::function<void()> wake)
    : session_(std::move(session)),
      budget_(options.budget),
      wake_(std::move(wake)),
      autosave_(options.state, options.loaded.value_or(Game())),
      autosaves_(options.autosaves && !session_.is_exercise()),
      progress_(options.state),
      imported_moves_(options.imported_moves) {
  if (autosaves_) warning_ = autosave_.repair();
  if (options.loaded)
    imported_moves_ =
        std::max(imported_moves_, Autosave::imported_moves(options.state, *options.loaded));
  follow_session();
}

Result<void, Refusal> Table::apply(Command command) {
  if (auto applied = session_.apply(Actor::both, command); !applied) return applied;
  if (command.action == Action::rematch || command.action == Action::restart) {
    autosave_.next_game();
    last_saved_.reset();
  }
  follow_session();
  return {};
}

void Table::set_coach(bool on) {
  session_.set_coach(on);
  follow_session();
}

Result<Message> Table::set_level(Level level) {
  auto changed = change_level(session_, level);
  follow_session();
  return changed;
}

bool Table::collect() {
  if (!thinking_ || !thinking_->finished()) return false;
  await();
  return true;
}

void Table::await() {
  if (!thinking_) return;
  Finding finding = thinking_->await();
  if (const auto* failed = std::get_if<Failed>(&finding)) warning_ += sentence(failed->cause);
  const Answer answer = answer_to(jobs_.job().value(), std::move(finding));
  if (!session_.deliver(answer)) throw std::runtime_error(take_warning().text());
  jobs_.note_answer(answer);
  follow_session();
}

/// Saves what changed, and starts whatever thinking is now due in place of the old.
void Table::follow_session() {
  if (autosaves_ && session_.wants_rating()) progress_.read().rate(session_);
  const Game& game = session_.match().game();
  const std::uint64_t revision = session_.moment().revision;
  imported_moves_ = std::min(imported_moves_, game.moves().size());
  if (autosaves_ && revision != saved_revision_) {
    saved_revision_ = revision;
    if (const auto saved = autosave_.save(game, imported_moves_);
        !saved && !std::exchange(warned_, true)) {
      warning_ +=
          tr("Warning: cannot autosave ({cause}). Play goes on.", {{"cause", saved.error()}});
    }
  }
  const View before = std::exchange(view_, session_.view(Actor::both));
  if ((autosaves_ || is_exercise()) && Progress::is_concerned(before, view_))
    progress_.change([&](Progress& progress) { progress.follow(before, view_, time_now()); });
  jobs_.follow(session_, [this](const Job& job) {
    return thinking_.emplace(runner_, *job.task, budget_, wake_).stop_source();
  });
  if (!jobs_.job()) thinking_.reset();
}

void Table::keep_slips(const Review& review, std::optional<Mark> side) {
  if (!autosaves_ || std::ranges::none_of(review, is_slip)) return;
  progress_.change([&](Progress& progress) {
    progress.keep_slips(view_.game, review, side ? std::vector{*side} : own_marks(view_),
                        time_now(), side ? 0 : imported_moves_);
  });
}

std::optional<Lesson> Table::suggestion() {
  if (!Progress::may_suggest(view_)) return std::nullopt;
  return progress_.read().suggestion(view_, time_now());
}

Budget Table::review_budget() const {
  Budget budget = budget_;
  budget.time = std::min(budget.time.value_or(review_time), review_time);
  return budget;
}

std::unique_ptr<RunningTask> Table::review() {
  const Game& game = session_.match().game();
  return std::make_unique<RunningTask>(runner_, ReviewGame::of(game), review_budget(), wake_);
}

Result<void> Table::save(std::string_view file_name) {
  const Game& game = session_.match().game();
  auto saved = save_game(typed_path(file_name), game, last_saved_);
  if (saved) last_saved_ = game;
  return saved;
}

}  // namespace tictactoe
