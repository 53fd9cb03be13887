#include <regex>

#include "tui/screens/analysis_screen.hpp"
#include "tui/screens/fixtures.hpp"
#include "tui/screens/path_screen.hpp"
#include "tui/screens/proof_screen.hpp"
#include "tui/screens/review_screen.hpp"
#include "tui/screens/start_screen.hpp"
#include "tui/screens/text_screen.hpp"
#include "tui/screens/why_screen.hpp"

namespace tictactoe::tui {
namespace {

/// In the made-up language, plain small letters are left only in what bypassed the catalogue.
class Translated : public Playing {
 protected:
  static void check(Screen& screen) {
    static const std::regex untranslated("Enter|Esc|Home|End|game\\.ttt|study\\.sgf");
    static const std::regex word("[A-Za-z][a-z]+");
    for (const Size window : {Size{80, 24}, Size{40, 20}, Size{160, 70}}) {
      Canvas canvas(window, *find_language("qps"));
      screen.draw(canvas);
      const std::string frame = std::regex_replace(text_of(canvas), untranslated, "");
      std::smatch found;
      EXPECT_FALSE(std::regex_search(frame, found, word)) << found.str() << " in\n" << frame;
    }
  }

  /// Checks the screen before and after each of `keys`. They must lead to a frame that has
  /// `reached` in English, or a key that has moved would leave its screen unchecked.
  static void check(Screen& screen, std::string_view keys, const std::string& reached) {
    check(screen);
    for (const char key : keys) {
      if (key == '\x1b') {
        screen.handle(escape_key);
      } else {
        press(screen, {&key, 1});
      }
      check(screen);
    }
    EXPECT_THAT(frame_of(screen), HasSubstr(reached));
  }
};

TEST_F(Translated, TheStartScreenAndHelp) {
  StartScreen form({.start = {game_of("5 1")}}, game_of("5", {}, "A", "computer"));
  check(form, "\t\t\tll", "[best]");
  check(form, "\tl", "[gomoku]");
  check(form, "\tl\t\tl", "[even]");
  StartScreen custom({}, std::nullopt);
  check(custom, "\t\t\t\th", "[custom]");
  check(custom, "\t99\n", "Each side of the board");
  TextScreen help(tr("Help"), help_page());
  check(help, "", "Move the cursor");
}

TEST_F(Translated, AGameWithItsQuestionsAndRefusals) {
  auto& screen = start(game_of("2 1", {}, "", "computer:best"));
  check(screen, "2", "2 is taken");
  check(screen, "z", "That key does nothing");
  check(screen, "w", "no hint or remark");
  check(screen, "o", "Which level");
  check(screen, "1", "from the next game");
  check(screen, "s", "Save as:");
  check(screen, "\x1bg", "Resign this game?");
  check(screen, "nc", "The coach is on");
  check(screen, "r", "no move to redo");
  check(screen, "8", "is thinking");
  settled();
  check(screen, "t", "Looking for a hint");
  settled();
  check(screen, "", "Play 9");
  check(screen, "gy", "Computer wins");

  auto& large = start(game_of("h8", gomoku_rules(), "", ""));
  check(large, "g", "Enter now: resign");
  check(large, "\x1bh99", "Cell: h99");
  check(large, "\n", "is no cell");
}

TEST_F(Translated, AReviewAndItsVariations) {
  start(game_of("5 2 1 9 7 3 4", {}, "", "computer"));
  ReviewScreen review(*table, preferences);
  check(review, "", "Reviewing");
  frame_after(review, "Reviewing");
  WhyScreen why(review.why().value(), preferences, review.detail());
  check(why, "hlll", "Step 3 of 5");
  check(review, "llllll", "The whole game");
}

TEST_F(Translated, APuzzle) {
  auto& screen =
      start(Session::for_puzzle({game_of("1 4 2 5").position(), 1}, Player::unnamed(Mark::x), 0));
  settled();
  check(screen, "9", "is thinking");
  settled();
  check(screen, "", "Not that one");
  check(screen, "3", "Solved!");
}

TEST_F(Translated, ThePathAndALesson) {
  ProgressFile file(options.state);
  auto& screen = start(options.open_lesson(Lesson::block, file).value());
  settled();
  check(screen, "\n", "watch an example");
  check(screen, "\n", "Making a puzzle");
  settled();
  const Position problem = table->view().game.position();
  auto wrong = problem.legal_moves();
  std::erase(wrong, choose_move(problem, Level::medium, 1));
  check(screen, Notation(problem.rules()).name(wrong.at(0)), "is thinking");
  settled();
  check(screen, "", "You needed to block");
  check(screen, "t", "Looking for a hint");
  settled();
  check(screen, "", "it blocks");
  PathScreen path(file.read(), time_now());
  check(path, "\t\t", "A fork makes");
}

TEST_F(Translated, AStudyAndAProof) {
  AnalysisScreen screen(Study(game_of("5 1"), 1), preferences, options.budget);
  check(screen, "2v", "Variations: [1] 2");
  check(screen, "d", "Delete this move");
  check(screen, "nc1", "Comment: 1");
  check(screen, "\nq", "Leave without saving");
  check(screen, "ne", "Save as:");
  check(screen, "\x1bo", "Open:");
  check(screen, "\x1bm", "type or paste");
  check(screen, "\n", "Leave without saving");
  const Finding found = perform(WriteProof{game_of("5 2").position()}, options.budget);
  ProofScreen proof(CheckedProof::of(found).value(), preferences);
  check(proof, "5", "That cell is taken");
  check(proof, "98", "X has completed a line");
}

TEST_F(Translated, TheAnalysisBoard) {
  for (const Game& game : {game_of("5"), game_of("h8 h7", gomoku_rules())}) {
    AnalysisScreen screen(Study(game), preferences, options.budget);
    check(screen, "", "Thinking");
    frame_after(screen, "Thinking");
    check(screen, "", "to move");
    check(screen, "s1", "Set up");
  }
}

}  // namespace
}  // namespace tictactoe::tui
