#include "tui/screens/analysis_screen.hpp"
#include "tui/screens/fixtures.hpp"
#include "tui/screens/kept_screen.hpp"
#include "tui/screens/proof_screen.hpp"
#include "tui/screens/why_screen.hpp"

namespace tictactoe::tui {
namespace {

class Analysing : public InUtf8 {
 protected:
  AnalysisScreen& open(const Game& line, std::size_t played,
                       std::optional<std::uint64_t> nodes = 200'000) {
    return screen_.emplace(Study(line, played), preferences,
                           Budget{.time = std::nullopt, .nodes = nodes}, nullptr,
                           StudyFiles(state));
  }

  std::string path(const std::string& name) const { return (folder.path() / name).string(); }

  test::Scratch folder;
  Result<Path> state = folder.path();
  Preferences preferences;

 private:
  std::optional<AnalysisScreen> screen_;
};

TEST_F(Analysing, EveryCellOfASmallBoardShowsItsValueBesideTheBestThree) {
  const std::string frame = frame_after(open(game_of("5"), 1), "Thinking");
  const auto count = [&](const std::string& text) {
    int found = 0;
    for (auto at = frame.find(text); at != std::string::npos; at = frame.find(text, at + 1))
      ++found;
    return found;
  };
  EXPECT_EQ(count("X wins"), 4) << frame;
  EXPECT_EQ(count("  draw  "), 4) << frame;
  EXPECT_EQ(count(": a draw with best play"), 3 + 1) << frame;
}

TEST_F(Analysing, AnAnswerShowsWhileTheEngineStillThinks) {
  auto& screen = open(game_of("h8 h7", gomoku_rules()), 2, std::nullopt);
  while (!screen.why()) screen.update({});
  EXPECT_THAT(frame_of(screen, {120, 40}), AllOf(HasSubstr("looks"), HasSubstr("Thinking...")));
  EXPECT_EQ(press(screen, "w"), Next::why);
}

TEST_F(Analysing, ATeachersFileIsDrawnAndCanBeTriedUnspoilt) {
  auto& screen = open(game_of("", gomoku_rules()), 0, 20'000);
  screen.paste("(;GM[4]SZ[15];B[hh];W[ig]LB[ih:A]TR[ig]C[Play A.])");
  EXPECT_THAT(frame_after(screen, "Thinking"), HasSubstr("depth"));
  press(screen, "i\n");
  EXPECT_THAT(frame_of(screen, {100, 24}),
              AllOf(HasSubstr("X A"), HasSubstr("O△"), HasSubstr("△ i7, A i8"),
                    HasSubstr("best moves are hidden"), Not(HasSubstr("depth"))));
  EXPECT_FALSE(screen.why());

  // The same cell by its other name.
  press(screen, "b\ni8\nj9\n");
  EXPECT_EQ(screen.game().moves(), game_of("h8 i7 i8 j7", gomoku_rules()).moves());
  press(screen, "#");
  EXPECT_THAT(frame_of(screen, {100, 24}), AllOf(HasSubstr("O i9"), HasSubstr(" 1 3")));
}

TEST_F(Analysing, TheWordEstimateIsExplainedOnce) {
  auto& screen = open(game_of("h8 h7", gomoku_rules()), 2, 20'000);
  EXPECT_TRUE(says(frame_after(screen, "Thinking"), say::about_estimates().text()));
  press(screen, "a1\n");
  EXPECT_THAT(frame_after(screen, "Thinking"),
              AllOf(HasSubstr("depth"), Not(HasSubstr("opinion"))));
}

TEST_F(Analysing, WhyNamesTheTacticsOfABestMove) {
  auto& screen = open(game_of("f8 a1 g8 a3 h8 a5", gomoku_rules()), 6);
  frame_after(screen, "Thinking");
  WhyScreen steps(screen.why().value(), preferences);
  EXPECT_THAT(frame_of(steps), AllOf(HasSubstr("open four"), HasSubstr(" ! ")));
}

TEST_F(Analysing, TheLineIsKeptWhileItIsFollowed) {
  auto& screen = open(game_of("5 1 9 3"), 2);
  press(screen, "uu5rrr");
  EXPECT_EQ(screen.game(), game_of("5 1 9 3"));
  press(screen, "uu2r2");
  EXPECT_THAT(frame_of(screen), HasSubstr("taken"));
  EXPECT_EQ(press(screen, "p"), Next::play);
  EXPECT_EQ(screen.game(), game_of("5 1 2"));
}

TEST_F(Analysing, AnotherMoveIsAVariationToStepIntoPromoteOrDelete) {
  auto& screen = open(game_of("5 1 9"), 1);
  press(screen, "2");
  EXPECT_THAT(frame_of(screen), AllOf(HasSubstr("Variations: 1 [2]"), HasSubstr("a promote")));
  press(screen, "vr");
  EXPECT_EQ(screen.game(), game_of("5 1 9"));
  press(screen, "uva");
  EXPECT_THAT(frame_of(screen), HasSubstr("Variations: [2] 1"));
  press(screen, "dn");
  EXPECT_EQ(screen.game(), game_of("5 2"));
  press(screen, "dyrr");
  EXPECT_EQ(screen.game(), game_of("5 1 9"));
}

TEST_F(Analysing, AStudyIsOpenedCommentedAndSavedWithAllThatItHeld) {
  folder.write("in.sgf", "(;GM[4]SZ[15]GN[A];B[hh]C[one\ntwo];W[hg](;B[ig]TR[ig])(;B[gg]))");
  folder.write("notes", "mine");
  auto& screen = open(Game(), 0);
  press(screen, "o" + (folder.path() / "in.sgf").string() + "\nuu");
  EXPECT_THAT(frame_of(screen), HasSubstr("one two"));
  press(screen, "c\n ");
  screen.paste("h9 ]\x1b[2J");
  press(screen, "\n");
  EXPECT_EQ(screen.comment(), "one\ntwo h9 ]?[2J");
  EXPECT_EQ(press(screen, "p"), Next::play);
  press(screen, "e\n" + (folder.path() / "notes").string() + "\n");
  EXPECT_EQ(folder.read("notes"), "mine");
  screen.handle({Key::erase_line});
  press(screen, "\n");
  EXPECT_THAT(folder.read("in.sgf"), AllOf(HasSubstr("GN[A]"), HasSubstr("TR[ig]"),
                                           HasSubstr("B[gg]"), HasSubstr("C[one\ntwo h9 \\]")));
  EXPECT_EQ(press(screen, "q"), Next::quit);
}

TEST_F(Analysing, AStudyIsAutosavedAtEveryChangeOnceItIsMoreThanALine) {
  auto& screen = open(Game(), 0);
  press(screen, "51u");
  EXPECT_THAT(StudyFiles::autosaved(state), testing::IsEmpty());
  press(screen, "2");
  EXPECT_THAT(folder.read("study-1.sgf"), HasSubstr("(;W[aa])(;W[ba])"));
  press(screen, "cmine\n9");
  EXPECT_THAT(folder.read("study-1.sgf"), testing::ContainsRegex("C.mine.\n?;B.cc."));
  EXPECT_EQ(press(screen, "q"), Next::quit);

  KeptScreen list(state);
  EXPECT_THAT(frame_of(list), HasSubstr("[study-1.sgf]"));
  EXPECT_EQ(press(list, "\n"), Next::explore);
  EXPECT_EQ(list.file(), path("study-1.sgf"));
}

TEST_F(Analysing, NewMarksAndAPasteStartAnotherStudyAndLeaveTheOldOneAndItsFile) {
  folder.write("in.sgf", "(;SZ[3];B[bb]C[theirs])");
  auto& screen = open(Game(), 0);
  press(screen, "o" + path("in.sgf") + "\nc, mine\ns11scmarks\ne" + path("in.sgf") + "\n");
  screen.handle(escape_key);
  screen.paste("(;SZ[3];B[aa]C[pasted])");
  EXPECT_EQ(folder.read("in.sgf"), "(;SZ[3];B[bb]C[theirs])");
  EXPECT_THAT(folder.read("study-1.sgf"), HasSubstr("C[theirs, mine]"));
  EXPECT_THAT(folder.read("study-2.sgf"), HasSubstr("C[marks]"));
  EXPECT_THAT(folder.read("study-3.sgf"), HasSubstr("C[pasted]"));
}

TEST_F(Analysing, ALongPastedCommentIsKeptWholeEvenIfTheProgramEndsBeforeEnter) {
  auto& screen = open(game_of("5"), 1);
  const std::string text = std::string(10'000, 'a') + "\nb";
  press(screen, "c");
  screen.paste(text);
  screen.keep_typed_comment();
  EXPECT_THAT(folder.read("study-1.sgf"), HasSubstr(text));
  screen.paste("1 2");
  EXPECT_EQ(screen.first_notes().value().tree->comment(1), text);
}

TEST_F(Analysing, SavingReplacesNoFileThatHoldsMoreOrHasChanged) {
  const std::string game = "(;SZ[3];B[bb])\n";
  folder.write("three.sgf", game + game + game);
  auto& screen = open(Game(), 0);
  press(screen, "o" + path("three.sgf") + "\n1e\n");
  EXPECT_TRUE(says(frame_of(screen, {160, 40}), "more than this study"));
  EXPECT_EQ(folder.read("three.sgf"), game + game + game);

  screen.handle(escape_key);
  folder.write("one.sgf", game);
  press(screen, "o" + path("one.sgf") + "\n1e\n2e\n");
  EXPECT_THAT(folder.read("one.sgf"), HasSubstr("B[ba]"));
  folder.write("one.sgf", "(;SZ[3];B[bb]C[from elsewhere])");
  press(screen, "3e\n");
  EXPECT_TRUE(says(frame_of(screen, {160, 40}), "another program has changed it"));
  EXPECT_THAT(folder.read("one.sgf"), HasSubstr("from elsewhere"));
}

TEST_F(Analysing, AnAutosaveThatAnotherProgramChangedIsLeftForANewOne) {
  auto& screen = open(game_of("5"), 1);
  press(screen, "cmine\n");
  folder.write("study-1.sgf", "theirs");
  press(screen, "1");
  EXPECT_EQ(folder.read("study-1.sgf"), "theirs");
  EXPECT_THAT(folder.read("study-2.sgf"), HasSubstr("C[mine];W[aa]"));
}

TEST_F(Analysing, NeitherAPasteNorAQuitFromAboveDropsAStudyThatCannotBeAutosaved) {
  state = refuse(tr("there is no state folder"));
  auto& screen = open(game_of("5"), 1);
  EXPECT_TRUE(screen.agrees_to_quit());
  press(screen, "cmine\n");
  EXPECT_FALSE(screen.agrees_to_quit());
  EXPECT_EQ(press(screen, "y"), Next::quit);
  screen.paste("1 2");
  press(screen, "n");
  EXPECT_EQ(screen.comment(), "mine");
  screen.paste("1 2");
  press(screen, "y");
  EXPECT_EQ(screen.game().moves().size(), 2);
}

TEST_F(Analysing, ABestMoveShowsItsNumberAndOneThatLosesIsMarked) {
  EXPECT_THAT(frame_after(open(game_of("h8 h7", gomoku_rules()), 2, 20'000), "Thinking"),
              testing::ContainsRegex("[-+]0\\.[0-9][0-9]"));
  const std::string frame = frame_after(open(game_of("1"), 1), "Thinking");
  EXPECT_THAT(frame, AllOf(HasSubstr("5: a draw"), HasSubstr("??: loses")));
}

TEST_F(Analysing, WhyGoesOnIntoTheProofWhichAnswersAnyTry) {
  auto& screen = open(Game(Rules::parse("5").value()), 0, 2'000'000);
  frame_after(screen, "Thinking");
  WhyScreen steps(screen.why().value(), preferences, {}, screen.is_proven());
  EXPECT_EQ(press(steps, "p"), Next::proof);

  const Position empty = screen.game().position();
  const auto checked = CheckedProof::of(perform(WriteProof{empty}, {.time = std::nullopt})).value();
  ProofScreen proof(checked, preferences);
  EXPECT_THAT(frame_of(proof), HasSubstr("░"));
  std::vector<Cell> tries;
  Tour tour = checked.tour().value();
  while (tour.pairs.empty()) {
    tries.push_back(tour.zone.at(0));
    proof.handle(picked(tries.back()));
    tour = checked.tour(tries).value();
  }
  const std::string answer = " O " + Notation(empty.rules()).name(tour.moves.back());
  EXPECT_THAT(frame_of(proof), AllOf(HasSubstr(answer), testing::ContainsRegex("[ >(]a[ <)]│")));
  EXPECT_TRUE(says(frame_of(proof), "same letter are a pair"));
  press(proof, "u");
  EXPECT_THAT(frame_of(proof), Not(HasSubstr(answer)));
}

TEST_F(Analysing, NoGameStartsWherePlayHasEnded) {
  auto& screen = open(game_of("1 4 2 5 3"), 5);
  EXPECT_EQ(press(screen, "p"), Next::stay);
  EXPECT_THAT(frame_of(screen), HasSubstr("X has won."));
  EXPECT_EQ(press(screen, "up"), Next::play);
}

TEST_F(Analysing, MovesADiagramOrARecordCanBePastedAndAFaultLosesNothing) {
  auto& screen = open(Game(), 0);
  press(screen, "m5 1\n");
  EXPECT_EQ(screen.game().moves(), game_of("5 1").moves());
  screen.paste("9 9");
  EXPECT_THAT(frame_of(screen), HasSubstr("Move 2"));
  EXPECT_EQ(screen.game().moves(), game_of("5 1").moves());
  screen.paste("X../.O./...");
  EXPECT_EQ(screen.game().position(), game_of("1 5").position());
  for (const char* text : {"1. h8 h7\n2. i7\n", "(;GM[4]SZ[15];B[hh];W[hg];B[ig])"}) {
    screen.paste("5");
    screen.paste(text);
    EXPECT_EQ(screen.game().position(), game_of("h8 h7 i7", gomoku_rules()).position());
  }
}

TEST_F(Analysing, AnyMarksAreSetUpWithEitherSideToMove) {
  auto& screen = open(Game(), 0);
  press(screen, "s123s");
  EXPECT_THAT(frame_of(screen), AllOf(HasSubstr("already over"), HasSubstr("Set up")));
  press(screen, "3ts9");
  EXPECT_EQ(screen.game().start().diagram(), "XXO/.../... x");
  EXPECT_EQ(screen.game().moves().size(), 1);
}

}  // namespace
}  // namespace tictactoe::tui
