#include "tui/screens/analysis_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "record/formats/formats.hpp"
#include "text/text.hpp"
#include "tictactoe/wording.hpp"

namespace tictactoe::tui {
namespace {

constexpr int best_moves = 3;
/// Up to this many cells, each shows its value.
constexpr int small_area = 64;
constexpr std::size_t cells_of_variation = 7;
constexpr const char* play_has_ended = "Play has ended here. Undo a move first.";

/// Moves or a diagram for the board in hand, or else any game on a board of its own.
Result<OpenedRecord> read_pasted(std::string_view pasted, const Rules& rules) {
  if (pasted.size() > max_record_bytes) return tl::make_unexpected("that is too long for a game");
  pasted = text::trim(pasted);
  if (pasted.empty()) return tl::make_unexpected("no moves were given");
  const auto opened = [](const Game& game) { return OpenedRecord{game}; };
  if (pasted.find('/') != std::string_view::npos &&
      pasted.find_first_not_of("XOxo./") == std::string_view::npos) {
    auto board = Board::parse(pasted, rules.line(), rules.rule());
    if (!board || board->rules() != rules) board = Board::parse(pasted);
    return board.and_then(Position::judge).and_then(Game::starting_from).map(opened);
  }
  Game game(rules);
  const auto replayed = record::replay(game, pasted);
  if (replayed && !game.moves().empty()) return opened(game);
  const auto other = open_record(pasted);
  if (other) return *other;
  const bool began_well = !replayed && !game.moves().empty();
  return tl::make_unexpected(began_well ? replayed.error() : other.error().cause);
}

}  // namespace

AnalysisScreen::AnalysisScreen(const Game& line, std::size_t played, Habits& habits, Budget budget,
                               std::function<void()> wake)
    : BoardScreen(line.rules(), habits),
      line_(line.after(line.moves().size())),
      played_(played),
      cursor_(notation()),
      budget_(std::move(budget)),
      wake_(std::move(wake)) {
  if (played > 0) cursor_.suggest(line.moves().at(played - 1));
}

bool AnalysisScreen::update(Time /*now*/) {
  if (draft_ || !thinking_) return false;
  if (!analysis_) {
    const bool small = line_.rules().area() <= small_area;
    budget_.threads = RunningAnalysis::threads_for(line_.rules());
    analysis_.emplace(pool_, game().position(), AnalysisOptions{budget_, best_moves, small}, wake_);
  }
  thinking_ = !analysis_->finished();
  solution_ = analysis_->latest().value_or(solution_);
  return false;
}

/// Of the rated move under the cursor, or else of the best.
std::optional<Why> AnalysisScreen::why() const {
  const auto& top = solution_.top;
  if (draft_ || top.empty()) return std::nullopt;
  const auto chosen = std::ranges::find(top, cursor_.cell(), &RatedMove::cell);
  Why why{game().position()};
  Mark mark = why.from.to_move();
  for (const Cell cell : (chosen == top.end() ? top.front() : *chosen).variation) {
    why.steps.push_back({cell, std::exchange(mark, other(mark))});
  }
  return why.steps.empty() ? std::nullopt : std::optional(why);
}

void AnalysisScreen::draw(Canvas& canvas) {
  const Position position = game().position();
  Scene scene{.board = BoardPicture::of(position),
              .title = "Analysis: " + describe(line_.rules()),
              .heading = "Best moves",
              .keys = keys(),
              .moves = moves_of(line_),
              .played = played_};
  scene.say(reply_, accented);
  if (draft_) {
    add_set_up(scene, *draft_);
  } else if (const auto outcome = position.outcome()) {
    scene.status = sentence(describe_end(*outcome));
  } else {
    add_best_moves(scene);
  }
  if (played_ > 0 && !draft_) scene.board.last_move = line_.moves()[played_ - 1];
  scene.board.cursor = cursor_.cell();
  cursor_.add_to(scene);
  if (typed_moves_) {
    scene.status = "Moves:";
    scene.entry = &*typed_moves_;
  }
  show(canvas, std::move(scene), cursor_.cell());
}

void AnalysisScreen::add_best_moves(Scene& scene) {
  const Position position = game().position();
  scene.status = fmt::format("{} to move", letter(position.to_move()));
  scene.status += solution_.value ? ": " + describe(solution_.value) + '.' : ".";
  scene.board.values = solution_.moves;
  if (solution_.best) scene.board.hints = {*solution_.best};
  int depth = 0;
  for (const RatedMove& move : solution_.top) {
    scene.say(notation().name(move.cell) + ": " + describe_prospect(move, line_.rules()), strong);
    Variation start = move.variation;
    start.resize(std::min(start.size(), cells_of_variation));
    const bool cut = start.size() < move.variation.size();
    scene.say(name_cells(start, notation()) + (cut ? "…" : ""), {}, true);
    if (!move.value) depth = std::max({depth, move.depth, 1});
  }
  std::string progress = thinking_ ? "Thinking..." : "";
  if (depth > 0) {
    progress = fmt::format("Estimates, at depth {}{}", depth, thinking_ ? "..." : ".");
  }
  scene.say(progress, faint);
  if (depth > 0) explain_estimate(scene, position.board().diagram());
}

void AnalysisScreen::add_set_up(Scene& scene, const Board& draft) {
  scene.board = {draft};
  scene.heading = "Set up";
  scene.moves.clear();
  scene.say("Each press on a cell changes it: X, then O, then empty.");
  scene.say("X opens, so it has as many marks as O, or one more.", faint);
  const auto position = Position::judge(draft);
  scene.status = position ? fmt::format("{} would be to move.", letter(position->to_move()))
                          : "Not yet a position.";
}

std::vector<KeyLabel> AnalysisScreen::keys() const {
  if (typed_moves_) return {{"Enter", "show", {Key::enter}}, {"Esc", "cancel", {Key::escape}}};
  const bool over = game().outcome().has_value();
  auto keys = cursor_.keys(draft_ ? "change" : over ? "" : "play");
  if (draft_) {
    keys.insert(keys.end(), {labelled(set_up_key, "done"), labelled(clear_key, "clear")});
  } else {
    if (played_ > 0) keys.push_back(labelled(undo_key, "undo"));
    if (played_ < line_.moves().size()) keys.push_back(labelled(redo_key, "redo"));
    if (!over) keys.push_back(labelled(play_key, "play from here"));
    keys.insert(keys.end(), {labelled(set_up_key, "set up"), labelled(moves_key, "paste moves")});
    if (!over) keys.push_back(labelled(hint_key, "best"));
  }
  add_shared_keys(keys, true);
  return keys;
}

Next AnalysisScreen::handle(Input input) {
  reply_.clear();
  Next next = Next::stay;
  if (typed_moves_) {
    ask_for_moves(*typed_moves_, input);
  } else if (const auto meant = cursor_.read(input, habits().flip)) {
    next = obey(*meant);
  } else {
    reply_ = meant.error();
  }
  // Nobody is looking.
  if (next != Next::stay || draft_) analysis_.reset();
  return next;
}

Next AnalysisScreen::obey(Input input) {
  if (const auto next = handle_shared(input)) return *next;
  if (draft_) {
    set_up(*draft_, input);
  } else if (input.key == Key::escape) {
    return Next::back;
  } else if (input.key == Key::pick) {
    play(input.spot);
  } else if (input == undo_key || input.key == Key::backspace) {
    if (played_ > 0) go_to(line_, played_ - 1);
  } else if (input == redo_key) {
    if (played_ < line_.moves().size()) go_to(line_, played_ + 1);
  } else if (input == play_key) {
    if (!game().outcome()) return Next::play;
    reply_ = play_has_ended;
  } else if (input == set_up_key) {
    draft_ = game().position().board();
  } else if (input == moves_key) {
    typed_moves_.emplace("type or paste them");
  } else if (input == hint_key) {
    point_at_next_best();
  } else if (input.key == Key::character) {
    reply_ = "That key does nothing here. Press ? for help.";
  }
  return Next::stay;
}

void AnalysisScreen::point_at_next_best() {
  const auto& top = solution_.top;
  if (top.empty()) return;
  const auto after = std::ranges::find(top, cursor_.cell(), &RatedMove::cell) - top.begin() + 1;
  cursor_.suggest(top[after < std::ssize(top) ? after : 0].cell);
}

/// The rest of the line is kept for as long as the player follows it.
void AnalysisScreen::play(Cell cell) {
  if (played_ < line_.moves().size() && line_.moves()[played_] == cell) {
    return go_to(line_, played_ + 1);
  }
  Game line = game();
  if (line.play(cell)) return go_to(line, played_ + 1);
  reply_ = line.outcome() ? play_has_ended : notation().name(cell) + " is taken.";
}

void AnalysisScreen::go_to(Game line, std::size_t played) {
  if (line.rules() != line_.rules()) {
    change_board(line.rules());
    cursor_ = Cursor(notation());
  }
  line_ = std::move(line);
  played_ = played;
  draft_.reset();
  analysis_.reset();
  solution_ = {};
  thinking_ = true;
}

void AnalysisScreen::set_up(Board& draft, Input input) {
  if (input.key == Key::pick) {
    const auto mark = draft.at(input.spot);
    draft.set(input.spot, mark == Mark::o ? std::nullopt : std::optional(mark ? Mark::o : Mark::x));
  } else if (input == clear_key) {
    draft = Board(draft.rules());
  } else if (input.key == Key::escape ||
             (input == set_up_key && draft == game().position().board())) {
    draft_.reset();
  } else if (input == set_up_key) {
    const auto line = Position::judge(draft).and_then(Game::starting_from);
    if (line) return go_to(*line, 0);
    reply_ = sentence(line.error());
  }
}

void AnalysisScreen::paste(std::string_view text) {
  reply_.clear();
  typed_moves_.reset();
  open(text);
}

void AnalysisScreen::ask_for_moves(TextField& field, Input input) {
  if (field.edit(input)) return;
  const bool is_full = from_utf8(field.text()).size() == TextField::max_length;
  if (input.key == Key::enter && is_full) {
    reply_ = "That is too long for this line. Open it with --load instead.";
  } else if (input.key == Key::escape || (input.key == Key::enter && open(field.text()))) {
    typed_moves_.reset();
  }
}

bool AnalysisScreen::open(std::string_view text) {
  const auto opened = read_pasted(text, line_.rules());
  if (!opened) {
    reply_ = sentence(opened.error());
    return false;
  }
  const std::size_t count = opened->game.moves().size();
  go_to(opened->game.after(count), count);
  if (count > 0) cursor_.suggest(line_.moves().back());
  for (const std::string& notice : opened->notices) reply_ += sentence(notice) + ' ';
  return true;
}

}  // namespace tictactoe::tui
