#include "tui/tui.hpp"

#include <algorithm>
#include <utility>

#include "runtime/settings_file.hpp"
#include "tui/screens/analysis_screen.hpp"
#include "tui/screens/game_screen.hpp"
#include "tui/screens/kept_screen.hpp"
#include "tui/screens/path_screen.hpp"
#include "tui/screens/proof_screen.hpp"
#include "tui/screens/review_screen.hpp"
#include "tui/screens/start_screen.hpp"
#include "tui/screens/text_screen.hpp"
#include "tui/screens/why_screen.hpp"
#include "tui/terminal/terminal.hpp"

namespace tictactoe::tui {
namespace {

constexpr std::chrono::milliseconds frame_time(100);
/// For each position on the analysis board, unless --time gives more.
constexpr std::chrono::milliseconds analysis_time(30'000);

bool too_small(Size window) {
  return window.width < smallest_window.width || window.height < smallest_window.height;
}

void draw_too_small(Canvas& canvas) {
  const Message needs = tr("Window too small: it needs {width}x{height}",
                           {{"width", smallest_window.width}, {"height", smallest_window.height}});
  const int top = std::max(canvas.size().height / 2 - 2, 0);
  draw_paragraph(canvas, top, canvas.size().height - top, {needs, strong});
}

Next pass_on(Input input, Screen& screen, bool hidden) {
  if (input.key == Key::redraw) Terminal::repaint();
  const std::string pasted = input.key == Key::paste_start ? read_paste() : "";
  // Nobody should move on a board that they cannot see.
  if (hidden) return as_shortcut(input) == quit_key ? Next::quit : Next::stay;
  if (input.key == Key::none || input.key == Key::redraw) return Next::stay;
  if (input.key != Key::paste_start) return screen.handle(input);
  screen.paste(pasted);
  return Next::stay;
}

/// Leads from screen to screen. Once the player quits, every screen that is still open closes.
class Program {
 public:
  Program(Terminal& terminal, GameOptions options)
      : terminal_(terminal),
        options_(std::move(options)),
        preferences_{.numpad = options_.numpad,
                     .flip = options_.flip,
                     .move_numbers = remembers_move_numbers(options_.state)} {
    // Terminals disagree on whether to turn such text round, so no column would hold.
    if (options_.language.is_right_to_left()) options_.language = english;
  }

  void run() {
    if (options_.learns) {
      learn(options_.lesson.value_or(progress_.read().next(time_now())));
    } else if (const auto first = options_.first_start().value()) {
      play_anew(*first);
    }
    while (!quitting_) start();
  }

 private:
  /// Comes back after a match or a study, for a form that knows of it.
  void start() {
    const auto unfinished = Autosave::unfinished(options_.state);
    const bool has_kept = KeptScreen::has_any(options_.state);
    StartScreen form(options_, unfinished, has_kept);
    for (Next next = run_screen(form); next != Next::quit; next = run_screen(form)) {
      // The autosave has to know a resumed game from one that displaces it.
      options_.loaded = next == Next::resume ? unfinished : std::nullopt;
      if (next == Next::kept) return open_kept();
      Start start = form.wishes().value();
      if (next == Next::learn) learn({});
      if (next == Next::learn || !prepare(start, form)) continue;
      if (next == Next::explore) {
        const bool played = analyse(Study(start.game), true, StudyFiles(options_.state)).played;
        if (played || KeptScreen::has_any(options_.state) != has_kept) return;
      } else {
        play_anew(start);
        if (!start.puzzle) return;
      }
    }
  }

  void open_kept() {
    KeptScreen list(options_.state);
    for (Next next = run_screen(list); next == Next::resume || next == Next::explore;
         next = run_screen(list)) {
      const auto opened = next == Next::resume ? resume(list.file()) : study(list.file());
      if (opened) return;
      list.notify(sentence(opened.error()));
    }
  }

  Result<void> resume(const Path& file) {
    return load_game(file).map([&](const OpenedRecord& opened) {
      options_.loaded = opened.game;
      play_anew({.game = opened.game, .seed = options_.start.seed});
    });
  }

  Result<void> study(const Path& file) {
    const auto bytes = read_file(file);
    if (!bytes) return refuse(bytes.error());
    auto opened = open_tree(*bytes);
    if (!opened) return refuse(located(opened.error(), file));
    StudyFiles files(options_.state);
    files.next_study(file, *bytes, opened->is_whole_text);
    analyse(Study::opened(std::move(opened->tree)), true, std::move(files));
    return {};
  }

  /// Goes on with the game's study, if it has one from its file or from an earlier visit.
  void explore(const Game& game, std::size_t shown) {
    auto& notes = options_.notes;
    if (!notes || notes->tree->game_at(Tree::root) != game.after(0))
      notes = {Study(game).shared_tree(), StudyFiles(options_.state)};
    Study study(notes->tree);
    if (!study.follow(game.moves())) study = Study(game);
    study.go_to(shown);
    notes = analyse(study, false, notes->files).notes;
  }

  /// Nothing if the player gives up.
  std::optional<Finding> await(const Message& doing, const Task& task, const Budget& budget) {
    ThreadRunner runner;
    const RunningTask thinking(runner, task, budget, Terminal::wake);
    TextScreen screen(doing, {}, [&] { return thinking.finished(); });
    if (run_screen(screen) == Next::quit || !screen.done()) return std::nullopt;
    return thinking.await();
  }

  /// False if the player gives up, or if the engine fails, which the form then says.
  bool prepare(Start& start, StartScreen& form) {
    start.seed = start.task() ? ++options_.start.seed : options_.start.seed;
    const auto task = start.task();
    if (!task) return true;
    const auto found =
        await(start.puzzle ? tr("Making a puzzle…") : tr("Looking for an even opening…"), *task,
              options_.budget);
    if (!found) return false;
    const auto prepared = start.prepare(*found);
    if (!prepared) form.notify(sentence(prepared.error()));
    return prepared.has_value();
  }

  /// The next form starts from a match's board and players.
  void play_anew(Start start) {
    preferences_.level.reset();
    start.coach = options_.start.coach;
    if (const auto lesson = play(start.session())) learn(lesson);
    options_.imported_moves = 0;
    options_.notes.reset();
    const Rules& rules = start.game.rules();
    if (options_.start.puzzle || options_.loaded || options_.start.game.rules() != rules)
      options_.start = {.game = Game(rules), .coach = options_.start.coach, .seed = start.seed};
    if (start.puzzle) return;
    for (const Mark mark : {Mark::x, Mark::o}) {
      const Player& player = start.game.player(mark);
      auto& remembered = mark == Mark::x ? options_.x : options_.o;
      remembered =
          preferences_.level && player.level() ? Player::computer(*preferences_.level) : player;
    }
  }

  /// One lesson after another, with the path before them if none is named, and on the way back.
  void learn(std::optional<Lesson> lesson) {
    Message refusal;
    while (!quitting_) {
      if (!lesson) {
        PathScreen path(progress_.read(), time_now());
        path.notify(std::exchange(refusal, {}) + progress_.take_notice());
        if (run_screen(path) != Next::learn) return;
        lesson = path.lesson();
      }
      const auto session = options_.open_lesson(lesson, progress_);
      ++options_.start.seed;
      if (!session) refusal = sentence(session.error());
      if (session) options_.notices += progress_.take_notice();
      lesson = session ? play(*session, session->is_exercise()) : std::nullopt;
    }
  }

  /// Gives the lesson that the player wants next, if any. A game on the side is not autosaved, so
  /// that it never displaces the one that it came from.
  std::optional<Lesson> play(Session session, bool on_the_side = false) {
    options_.autosaves = !on_the_side;
    Table table(std::move(session), options_, Terminal::wake);
    GameScreen screen(table, preferences_, on_the_side);
    screen.notify(std::exchange(options_.notices, {}));
    Next next = visit(screen);
    for (; next != Next::back && next != Next::learn && !quitting_; next = visit(screen)) {
      if (next == Next::review) review(table);
      if (next == Next::explore) explore(table.view().game, SIZE_MAX);
    }
    if (!table.is_exercise()) options_.start.coach = table.view().coach;
    return next == Next::learn ? table.suggestion() : std::nullopt;
  }

  void review(Table& table) {
    const Game game = table.view().game;
    ReviewScreen screen(table, preferences_);
    for (Next next = visit(screen); next != Next::back && !quitting_; next = visit(screen)) {
      if (next == Next::explore) explore(game, screen.played());
      if (next == Next::retry)
        play(Session::for_retry(game, screen.to_retry(), options_.start.seed).value(), true);
    }
  }

  struct Analysed {
    /// Whether a match of its own was played from there.
    bool played = false;
    /// The study that it began with, if that has a variation or a comment by now.
    std::optional<Notes> notes = {};
  };

  /// With `alone`, no other game is open, so a game from here is a match of its own.
  Analysed analyse(const Study& study, bool alone, StudyFiles files) {
    AnalysisScreen screen(study, preferences_, analysis_budget(), Terminal::wake, std::move(files));
    for (Next next = visit(screen); next != Next::back && !quitting_; next = visit(screen)) {
      if (next == Next::comment) read(tr("Comment"), screen.comment());
      if (next != Next::play) continue;
      const Level level =
          preferences_.level.value_or(level_in(study.line()).value_or(Level::medium));
      Start start = Start::against_computer(screen.game(), person_in(study.line()), level);
      start.coach = options_.start.coach;
      start.seed = options_.start.seed;
      options_.imported_moves = start.game.moves().size();
      if (alone) {
        play_anew(start);
        return {.played = true};
      }
      play(start.session(), true);
    }
    // A signal may have ended the program in mid-sentence.
    screen.keep_typed_comment();
    return {.notes = screen.first_notes()};
  }

  /// Like `run_screen`, and sees to the variation behind what the screen says.
  Next visit(BoardScreen& screen) {
    while (true) {
      const Next next = run_screen(screen);
      auto why = next == Next::why ? screen.why() : std::nullopt;
      if (!why) return next;
      WhyScreen steps(*why, preferences_, screen.detail(), screen.is_proven());
      const bool from_bottom = screen.notation().is_from_bottom();
      steps.name_rows_from_bottom(from_bottom);
      if (run_screen(steps) == Next::proof)
        prove({.position = why->from, .first_move = why->steps.front().cell}, from_bottom);
    }
  }

  void prove(const WriteProof& task, bool from_bottom) {
    Budget budget = analysis_budget();
    budget.threads = threads_for(task.position.rules());
    const auto found = await(tr("Writing the proof…"), task, budget);
    if (!found) return;
    const auto proof = CheckedProof::of(*found);
    if (!proof) return read(tr("Proof"), sentence(proof.error()).text(options_.language));
    ProofScreen screen(*proof, preferences_);
    screen.name_rows_from_bottom(from_bottom);
    run_screen(screen);
  }

  void read(const Message& title, const std::string& text) {
    Glossary lines;
    for (const std::string_view line : text::split(text, "\n"))
      lines.emplace_back(Message(), verbatim(line));
    TextScreen page(title, lines);
    run_screen(page);
  }

  [[nodiscard]] Budget analysis_budget() const {
    Budget budget = options_.budget;
    if (budget.time) budget.time = std::max(*budget.time, analysis_time);
    return budget;
  }

  /// Shows a screen until an input leads away from it.
  Next run_screen(Screen& screen) {
    while (!terminal_.ending()) {
      if (std::exchange(quitting_, false) && screen.agrees_to_quit()) break;
      if (screen.done()) return Next::back;
      const bool in_motion = screen.update(std::chrono::steady_clock::now());
      Canvas canvas(Terminal::size(), options_.language);
      const bool hidden = too_small(canvas.size());
      if (hidden) {
        draw_too_small(canvas);
      } else {
        screen.draw(canvas);
      }
      // Input that is waiting goes first, so that a slow terminal never falls behind the keys.
      if (const auto input = read_input()) {
        const bool numbered = preferences_.move_numbers;
        const Next next = pass_on(canvas.resolve(*input), screen, hidden);
        if (preferences_.move_numbers != numbered) remember_move_numbers(options_.state, !numbered);
        if (next == Next::quit) break;
        if (next == Next::help) {
          TextScreen help(tr("Help"), help_page());
          run_screen(help);
        } else if (next != Next::stay) {
          return next;
        }
      } else {
        terminal_.show(canvas);
        terminal_.wait(in_motion ? std::optional(frame_time) : std::nullopt);
      }
    }
    quitting_ = true;
    return Next::quit;
  }

  Terminal& terminal_;
  GameOptions options_;
  Preferences preferences_;
  ProgressFile progress_{options_.state};
  bool quitting_ = false;
};

}  // namespace

Result<void, std::string> run(const GameOptions& options) {
  const auto entry = find_terminal();
  if (!entry) {
    return tl::make_unexpected(
        "the full screen needs a terminal, but " + entry.error() +
        ". Leave out 'tui' to play at the line prompt, which works anywhere");
  }
  std::optional<Terminal> terminal(std::in_place, *entry, options.colour);
  Program(*terminal, options).run();
  const auto ending = terminal->ending();
  terminal.reset();
  if (ending) std::raise(*ending);
  return {};
}

}  // namespace tictactoe::tui
