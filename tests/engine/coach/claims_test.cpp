// Each sentence and each marked cell of the coach is a claim. These tests play as a learner would,
// and hold every claim to a naive referee, or to what the coach itself does next.
#include "engine/coach/coach.hpp"
#include "engine/coach/purposes.hpp"
#include "session/progress.hpp"
#include "session/say.hpp"
#include "session/start.hpp"
#include "support/played.hpp"
#include "support/purposes_referee.hpp"

namespace tictactoe::test {
namespace {

using namespace referee;
using Slip = ReviewedMove::Slip;

const Player learner = Player::unnamed(Mark::x);

bool says(const std::string& text, std::string_view words) {
  return text.find(words) != std::string::npos;
}

View view_of(const Session& session) { return session.view(Actor::both); }

Session settled(Session session) {
  while (const auto job = session.job()) session.deliver(think(*job, nodes(2'000)));
  return session;
}

Session sent(Session session, Command command) {
  EXPECT_TRUE(session.apply(Actor::both, command));
  return settled(std::move(session));
}

Session coached(const Position& position) {
  Session session(Game::starting_from(position).value());
  session.set_coach(true);
  return session;
}

Position set_up(std::string_view x, std::string_view o) {
  Board grid(gomoku);
  for (const Cell at : restore_cells(x).value_or(Line())) grid.set(at, Mark::x);
  for (const Cell at : restore_cells(o).value_or(Line())) grid.set(at, Mark::o);
  return Position::judge(grid).value();
}

std::string gist_in(const View& view) { return say::verdict(view, Reader(view)).text(); }

class Claims : public testing::Test {
 protected:
  /// Checks what is said of this move, and gives the session after it.
  Session play(const Session& before, Cell cell) {
    const Position position = view_of(before).game.position();
    SCOPED_TRACE(diagram(position) + ' ' + Notation(position.rules()).name(cell));
    Session now = sent(before, {Action::play, cell});
    const View view = view_of(now);
    if (!view.verdict || !is_slip(*view.verdict)) return now;
    const ReviewedMove& slip = *view.verdict;
    slips_.insert(slip.slip);
    expect_gist_true(view, position);
    for (const Cell better : slip.better) expect_accepted(before, better);
    if (slip.instead) expect_purposes_true(*slip.instead, position.board());
    if (says(gist_in(view), "needed to block")) {
      for (const Cell block : cells_meant(view)) expect_accepted(before, block);
    }
    if (!view.exercise) expect_never_approved(position, slip);
    return now;
  }

  /// Checks the hint, and gives its cell.
  Cell hint(const Session& session) {
    const Advice advice = view_of(sent(session, {Action::hint})).hint.value();
    SCOPED_TRACE(diagram(advice.why.from) + " hint");
    expect_purposes_true(advice.why.steps.at(0), advice.why.from.board());
    expect_accepted(session, advice.cell);
    return advice.cell;
  }

  /// At each turn, a careless try and then the hint.
  void work_through(Session session, Random& random) {
    for (int turns = 0; view_of(session).turn && turns < 9; ++turns) {
      play(session, choose_move(view_of(session).game.position(), Level::easy, random.next()));
      session = play(session, hint(session));
    }
    EXPECT_EQ(view_of(session).phase, Phase::solved);
  }

  void expect_purposes_true(const Step& step, const Board& before) {
    expect_true(step, before);
    for (const Purpose& purpose : step.purposes) {
      purposes_.insert(purpose.kind);
      EXPECT_TRUE(is_true(purpose, step, before)) << "purpose " << static_cast<int>(purpose.kind);
    }
  }

  std::set<Slip> slips_;
  std::set<Purpose::Kind> purposes_;

 private:
  static void expect_accepted(const Session& session, Cell cell) {
    const View view = view_of(sent(session, {Action::play, cell}));
    // In a game that is lost whatever is played, there may be a remark but no better move.
    const bool blamed = view.verdict && is_slip(*view.verdict) &&
                        (view.phase == Phase::missed || !view.verdict->better.empty());
    EXPECT_FALSE(blamed) << "offered " << Notation(view.game.rules()).name(cell) << ": "
                         << gist_in(view);
  }

  /// Even by a search that is far too short to find the slip again.
  static void expect_never_approved(const Position& position, const ReviewedMove& slip) {
    Progress progress;
    Game game = Game::starting_from(position).value();
    game.play(slip.cell);
    progress.keep_slips(game, {slip}, {slip.mark}, {});
    if (progress.kept() == 0) return;
    progress = Progress::restore(progress.save()).value();
    Session session = settled(progress.open(Lesson::slips, learner, 1, {}).value());
    const auto played = practising_in(view_of(session))->step().played;
    ASSERT_TRUE(session.apply(Actor::both, {Action::play, played.at(0)}));
    session = Session::restore(session.save()).value();
    session.deliver(think(session.job().value(), nodes(position.rules().is_classic() ? 2'000 : 1)));
    EXPECT_EQ(view_of(session).phase, Phase::missed);
  }

  static void expect_gist_true(const View& view, const Position& before) {
    const ReviewedMove& slip = view.verdict.value();
    const std::string gist = gist_in(view);
    SCOPED_TRACE(gist);
    const Mark rival = other(slip.mark);
    const Board now = after(before, slip.cell).board();
    const auto cells = cells_meant(view);
    if (says(gist, "could have won")) {
      EXPECT_TRUE(wins_at(before.board(), cells.at(0), slip.mark));
    }
    if (says(gist, "needed to block")) {
      const bool faces_four = !winning_cells(before.board(), rival).empty();
      EXPECT_TRUE(faces_four || !has_fork(before.board(), slip.mark)) << "it was time to attack";
      for (const Cell block : cells) {
        const Board blocked = with(before.board(), block, slip.mark);
        EXPECT_TRUE(faces_four ? winning_cells(blocked, rival).empty() : !has_fork(blocked, rival));
      }
    }
    if (says(gist, "does not win in time")) {
      EXPECT_TRUE(winning_cells(now, rival).empty());
    }
    if (!says(gist, "After that")) return;
    EXPECT_EQ(slip.after, win_for(rival));
    EXPECT_THAT(view.last_move, testing::AnyOf(slip.cell, cells.at(0)));
    if (says(gist, "could win at")) {
      EXPECT_TRUE(wins_at(now, cells[0], rival));
    }
    if (says(gist, "could make")) {
      EXPECT_GT(threats_by(now, cells[0], rival).size(), 1U);
    }
    if (says(gist, "win by fours")) {
      EXPECT_TRUE(wins_by_fours(now, rival));
    }
    if (says(gist, "trap")) {
      EXPECT_NE(now.rules().line(), 5);
    }
    expect_true(slip.why.from, slip.variation, slip.after, slip.why.win_in);
  }
};

TEST_F(Claims, HoldInCoachedGames) {
  Random random(1);
  for (const auto& [rules, games] : {std::pair{Rules(), 30}, {board(6, 6, 4), 8}, {gomoku, 8}}) {
    for (int game = 0; game < games && !HasFailure(); ++game) {
      const char* const opponent = game % 2 == 0 ? "computer:medium" : "computer:hard";
      Session session =
          Start{.game = game_of("", rules, "Ada", opponent), .coach = true, .seed = random.next()}
              .session();
      for (View view = view_of(session); view.turn && view.game.moves().size() < 30;
           view = view_of(session)) {
        const Cell hinted = hint(session);
        const Level level = random.percent(25) ? Level::easy : Level::medium;
        const Cell own = choose_move(view.game.position(), level, random.next());
        session = play(session, random.percent(30) ? hinted : own);
      }
    }
  }
  EXPECT_GE(slips_.size(), 4U);
}

TEST_F(Claims, HoldOfEveryKindOfQuietMove) {
  Random random(3);
  constexpr auto kinds = static_cast<std::size_t>(Purpose::Kind::cuts_best_line) + 1;
  // Some kinds are rare, so it goes on until it has met them all.
  const auto rounds = [&] { return purposes_.size() < kinds ? 200 : 24; };
  for (int round = 0; round < rounds() && !HasFailure(); ++round) {
    const Game game = plausible_game(round % 4 == 0 ? board(6, 6, 4) : gomoku, random);
    for (std::size_t index = 1; index < std::min<std::size_t>(game.moves().size(), 24); ++index) {
      const Position position = game.after(index).position();
      SCOPED_TRACE(diagram(position));
      const Cell other_move = choose_move(position, Level::medium, random.next());
      for (const Cell move : {game.moves()[index], other_move})
        expect_purposes_true(engine::explained_step(position, move), position.board());
    }
  }
  EXPECT_EQ(purposes_.size(), kinds);
}

TEST_F(Claims, HoldInLessonsAndPuzzles) {
  Random random(2);
  for (const Lesson lesson : lessons) {
    if (is_practice(lesson) || HasFailure()) continue;
    SCOPED_TRACE(word(lesson));
    Session session = settled(Progress().open(lesson, learner, random.next(), {}).value());
    while (view_of(session).phase == Phase::example) session = sent(session, {Action::rematch});
    work_through(session, random);
  }
  for (const Rules& rules : {Rules(), board(6, 6, 4), gomoku}) {
    for (int seed = 0; seed < 4; ++seed)
      work_through(Session::for_puzzle(make_puzzle(rules, 2, seed).value(), learner, 1), random);
  }
  EXPECT_TRUE(slips_.contains(Slip::misses_puzzle));
}

TEST_F(Claims, OnlyABlockThatHoldsIsFramed) {
  const Position position = set_up("g7,h8,h9,i9,j9,e10", "i6,h7,j7,i8,g9");
  const Cell idle = cell("a1", gomoku);
  const ReviewedMove in_lesson = judge_problem({position, 0}, idle);
  EXPECT_THAT(cells_meant(in_lesson), testing::ElementsAre(cell("j10", gomoku)));
  EXPECT_THAT(cells_meant(view_of(play(coached(position), idle))),
              Not(testing::Contains(cell("f6", gomoku))));
}

TEST_F(Claims, ATrapThatWasNotSetIsNotPointedAt) {
  Session session =
      Start{.game = game_of("6 5 7", {}, "computer:easy", "Ada"), .coach = true}.session();
  ASSERT_TRUE(session.apply(Actor::both, {Action::play, cell("1")}));
  session.deliver(think(session.job().value()));
  EXPECT_EQ(gist_in(view_of(session)), "After that, X could make a fork at cell 9.");
  session.deliver(answer_to(session.job().value(), cell("2")));
  EXPECT_EQ(gist_in(view_of(session)), "That gave X a chance to force a win.");
  EXPECT_THAT(cells_meant(view_of(session)), testing::IsEmpty());
}

TEST_F(Claims, WhoeverCouldWinIsNotToldToBlock) {
  const Position position = set_up("j10,f11,g11,h11", "j11,c3,d3,e3");
  const View view = view_of(play(coached(position), cell("a15", gomoku)));
  EXPECT_EQ(gist_in(view), "There was a way to win, starting at cell e11.");
  // With more time, the blocks are proven to win as well.
  const Review reviewed = review_from(position, {cell("a15", gomoku)}, nodes(300'000));
  EXPECT_EQ(reviewed.at(0).slip, ReviewedMove::Slip::lets_win_go);
}

TEST_F(Claims, TheHintForASlipIsNeverThatSlip) {
  const Position position = position_of("h8 k11 e8 g8 f6 f7 h5 g7", gomoku);
  const auto hint_without = [&](const std::vector<Cell>& slips) {
    const GiveHint task{.position = position, .is_answer = true, .slips = slips};
    return std::get<Advice>(perform(task, nodes(2'000))).cell;
  };
  const Cell favourite = hint_without({});
  EXPECT_NE(hint_without({favourite}), favourite);
  const Cell h7 = cell("h7", gomoku);
  EXPECT_TRUE(is_slip(judge_answer(position, h7, nodes(100), {h7})));
}

TEST_F(Claims, ATryThatLosesIsToldSo) {
  const Session puzzle = Session::for_puzzle({position_of("1 5 9 3"), 2}, learner, 1);
  EXPECT_EQ(gist_in(view_of(play(puzzle, cell("2")))),
            "That loses. After that, O could win at cell 7.");
}

TEST_F(Claims, EachMistakeIsShownToLose) {
  for (const Word mistake : {Word::ignored_chain, Word::wrong_end, Word::ignored_fours}) {
    const Why why = std::get<Advice>(perform(illustration(mistake), {})).why;
    EXPECT_EQ(why.steps.front().mark, Mark::o);
    EXPECT_EQ(why.steps.back().mark, Mark::x);
    EXPECT_EQ(why.steps.back().makes, Tactic::win);
  }
  const auto [start, moves] = illustration(Word::early_four);
  const Cell crossing = cell("h8", gomoku);
  EXPECT_EQ(tactic_of(start.board(), crossing, Mark::x), Tactic::double_three);
  EXPECT_EQ(tactic_of(start.board(), moves.at(0), Mark::x), Tactic::four);
  EXPECT_EQ(tactic_of(after(after(start, moves.at(0)), moves.at(1)).board(), crossing, Mark::x),
            Tactic::open_three);
}

TEST_F(Claims, EachWordIsShownByItsShape) {
  const std::vector<std::pair<Word, Tactic>> shapes = {{Word::four, Tactic::four},
                                                       {Word::split_four, Tactic::four},
                                                       {Word::open_three, Tactic::open_three},
                                                       {Word::split_three, Tactic::open_three},
                                                       {Word::double_four, Tactic::fork},
                                                       {Word::four_three, Tactic::four_three},
                                                       {Word::double_three, Tactic::double_three},
                                                       {Word::open_two, Tactic::none},
                                                       {Word::closed_three, Tactic::none}};
  for (const auto& [shown, tactic] : shapes) {
    const Why why = std::get<Advice>(perform(illustration(shown), {})).why;
    EXPECT_EQ(tactic_of(why.from.board(), why.steps.at(0).cell, Mark::x), tactic);
    if (tactic != Tactic::none) continue;
    EXPECT_THAT(say::caption(why, 0, Notation(gomoku)).text(),
                HasSubstr(shown == Word::open_two ? "makes an open two" : "makes a closed three"));
  }
}

}  // namespace
}  // namespace tictactoe::test
