// What takes too long to wait for over HTTP, or needs an exact order of events.
#include "web/rooms/lobby.hpp"

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include "server_thread.hpp"
#include "support/process.hpp"
#include "web/rooms/reviews.hpp"
#include "web/rooms/visitors.hpp"

namespace tictactoe::web {
namespace {

using namespace std::chrono_literals;

struct Screen final : Client {
  void respond(const Response&) override {}
  void open_stream(std::function<void()> on_close) override { close = std::move(on_close); }
  void send_event(std::string_view) override { ++events; }

  int events = 0;
  std::function<void()> close;
};

class LobbyTest : public ServerThreadTest {
 protected:
  static Room room_of(const std::string& players) {
    return {
        random_token(), Session(read_record("tictactoe 1\n" + players).value()), {"ada", "ada"}};
  }

  std::string create(const std::string& players = "") {
    const Room room = room_of(players);
    lobby.change(room, "", note_outcome);
    EXPECT_TRUE(await_outcome());
    return room.id;
  }

  /// Leaves the change on its way to the disk.
  void command(const std::string& id, Command command) {
    lobby.find(id);
    lobby.when_saved(id, [=, this] {
      Room room = *lobby.find(id);
      ASSERT_TRUE(room.session.apply(Actor::both, command));
      lobby.change(room, "", note_outcome);
    });
  }

  void alter(const char* sql) const {
    SQLite::Database(file, SQLite::OPEN_READWRITE, 10'000).exec(sql);
  }
  void break_writes() const {
    alter("CREATE TRIGGER broken BEFORE UPDATE ON rooms BEGIN SELECT RAISE(FAIL, 'broken'); END");
  }
  void mend_writes() const { alter("DROP TRIGGER broken"); }

  std::size_t moves(const std::string& id) { return lobby.find(id)->game().moves().size(); }

  std::shared_ptr<Screen> watch(const std::string& id) {
    auto screen = std::make_shared<Screen>();
    lobby.listen(id, "ada", screen);
    return screen;
  }

  test::Scratch folder;
  std::string file = folder.path() / "games.db";
  std::unique_ptr<Store> opened = open_store(file, post).value();
  Store& store = *opened;
  Lobby::Draw draw = [](const Room& room, Actor, Presence, const Language&) {
    return write_record(room.game());
  };
  Reviews reviews{scheduler};
  Lobby lobby{store, scheduler, post, draw};
};

TEST_F(LobbyTest, ShowsAMoveOnlyOnceItIsStored) {
  const auto id = create();
  const auto screen = watch(id);
  command(id, {Action::play, {1, 1}});
  EXPECT_EQ(screen->events, 1);
  EXPECT_EQ(moves(id), 0U);
  EXPECT_TRUE(await_outcome());
  EXPECT_EQ(screen->events, 2);
  EXPECT_EQ(store.load(id)->game().moves().size(), 1U);
}

TEST_F(LobbyTest, ReadsWhileAMoveWaitsForALock) {
  const auto id = create();
  const auto bystander = create();
  SQLite::Database other(file, SQLite::OPEN_READWRITE);
  other.exec("BEGIN IMMEDIATE");
  command(id, {Action::play, {1, 1}});
  run_one_task();  // Wakes the writer.
  lobby.tick(Clock::now() + 1h);
  EXPECT_EQ(moves(id), 0U);
  EXPECT_EQ(moves(bystander), 0U);
  EXPECT_EQ(watch(bystander)->events, 1);
  EXPECT_EQ(rooms_of(store, "ada").size(), 2U);
  EXPECT_FALSE(stored.has_value());
  other.exec("ROLLBACK");
  const bool in_time = await_outcome();
  EXPECT_EQ(moves(id), in_time ? 1U : 0U);
}

TEST_F(LobbyTest, StartsEachChangeFromTheOutcomeOfTheLast) {
  const auto id = create();
  for (const int column : {0, 1, 2}) command(id, {Action::play, {1, column}});
  for (int i = 0; i < 3; ++i) EXPECT_TRUE(await_outcome());
  EXPECT_EQ(store.load(id)->game().moves(), (std::vector<Cell>{{1, 0}, {1, 1}, {1, 2}}));
}

TEST_F(LobbyTest, ShowsNobodyAMoveThatCannotBeStored) {
  const auto id = create();
  const auto screen = watch(id);
  break_writes();
  command(id, {Action::play, {1, 1}});
  EXPECT_FALSE(await_outcome());
  EXPECT_EQ(moves(id), 0U);
  EXPECT_EQ(screen->events, 1);

  mend_writes();
  command(id, {Action::play, {1, 1}});
  EXPECT_TRUE(await_outcome());
  EXPECT_EQ(moves(id), 1U);
}

TEST_F(LobbyTest, AnswersTheChangesUnderWayWhenItFinishes) {
  const auto id = create();
  command(id, {Action::play, {1, 1}});
  store.finish();
  EXPECT_EQ(stored, true);
}

TEST_F(LobbyTest, TriesTheComputersMoveAgainAfterAFailedWrite) {
  break_writes();
  const auto id = create("x: computer:easy");
  bool idle = true;
  while (idle) {  // Until the answer is on its way to the disk.
    run_one_task();
    idle = false;
    lobby.when_saved(id, [&] { idle = true; });
  }
  while (!idle) run_one_task();
  EXPECT_EQ(moves(id), 0U);
  mend_writes();
  lobby.tick(Clock::now());
  while (moves(id) == 0) run_one_task();
}

TEST_F(LobbyTest, AMoveThatThrowsFailsAloneAndIsTriedAgain) {
  runner.spoil_next = true;
  const auto id = create("x: computer:easy");
  run_one_task();
  EXPECT_EQ(moves(id), 0U);
  const auto next = create("x: computer:easy");
  while (moves(next) == 0) run_one_task();
  lobby.tick(Clock::now());
  while (moves(id) == 0) run_one_task();
}

TEST_F(LobbyTest, AReviewThatThrowsIsStartedAgain) {
  const Game game = read_record("1 2").value();
  runner.spoil_next = true;
  reviews.open("ada", game);
  run_one_task();
  while (!reviews.open("ada", game)->review) run_one_task();
  EXPECT_EQ(runner.stops.size(), 2U);
}

TEST_F(LobbyTest, TakesUpTheComputersTurnWithoutBeingAsked) {
  const Room room = room_of("x: computer:easy");
  store.save(nullptr, room, {}, note_outcome);
  ASSERT_TRUE(await_outcome());
  const Lobby restarted(store, scheduler, post, draw);
  while (store.load(room.id)->game().moves().empty()) run_one_task();
  EXPECT_THAT(store.rooms_awaiting_computer(), testing::IsEmpty());
}

TEST_F(LobbyTest, TakesUpAVerdictAndThenTheReplyAfterARestart) {
  Room room = room_of("o: computer:best\nmoves: 2 1");
  room.session.set_coach(true);
  ASSERT_TRUE(room.session.apply(Actor::both, {Action::play, {2, 1}}));
  store.save(nullptr, room, {}, note_outcome);
  ASSERT_TRUE(await_outcome());
  ASSERT_THAT(store.rooms_awaiting_computer(), testing::ElementsAre(room.id));
  Lobby restarted(store, scheduler, post, draw);
  while (restarted.rooms_in_memory() == 0 || restarted.find(room.id)->game().moves().size() < 4)
    run_one_task();
  EXPECT_TRUE(restarted.find(room.id)->session.view(Actor::both).verdict);
  EXPECT_THAT(store.rooms_awaiting_computer(), testing::IsEmpty());
}

TEST_F(LobbyTest, TakesUpTheNextPuzzleAfterARestart) {
  Room room = room_of("");
  room.session =
      Session::for_puzzle(make_puzzle(Rules(), 2, 1).value(), Player::unnamed(Mark::x), 1);
  ASSERT_TRUE(room.session.apply(Actor::both, {Action::rematch}));
  store.save(nullptr, room, {}, note_outcome);
  ASSERT_TRUE(await_outcome());
  ASSERT_THAT(store.rooms_awaiting_computer(), testing::ElementsAre(room.id));
  const Lobby restarted(store, scheduler, post, draw);
  while (store.load(room.id)->session.job()) run_one_task();
  EXPECT_NE(store.load(room.id)->game().start(), room.game().start());
}

TEST_F(LobbyTest, LetsGoOfIdleRoomsAndLoadsThemAgain) {
  const auto idle = create("moves: 5");
  const auto screen = watch(create());
  lobby.tick(Clock::now());
  EXPECT_EQ(lobby.rooms_in_memory(), 2U);
  lobby.tick(Clock::now() + 1h);
  EXPECT_EQ(lobby.rooms_in_memory(), 1U);
  screen->close();
  lobby.tick(Clock::now() + 1h);
  EXPECT_EQ(lobby.rooms_in_memory(), 0U);
  EXPECT_EQ(moves(idle), 1U);
}

TEST_F(LobbyTest, ExpiresOnlyRoomsThatNeverHadAMove) {
  const auto unplayed = create();
  const auto watched = create();
  const auto taken_back = create("moves: 5");
  command(taken_back, {Action::undo});
  await_outcome();
  watch(watched);
  lobby.tick(Clock::now() + 1h);

  lobby.expire(std::chrono::system_clock::now() + std::chrono::days(6));
  EXPECT_TRUE(lobby.find(unplayed));
  lobby.tick(Clock::now() + 1h);
  lobby.expire(std::chrono::system_clock::now() + std::chrono::days(8));
  EXPECT_FALSE(lobby.find(unplayed));
  store.finish();
  EXPECT_FALSE(store.load(unplayed));
  EXPECT_TRUE(store.load(watched));
  EXPECT_TRUE(store.load(taken_back));
}

TEST_F(LobbyTest, ARematchKeepsTheLastGameAndPutsTheRoomBackOnTheList) {
  const auto id = create("moves: 1 4 2 5 3");
  store.unlist(id, "ada", note_outcome);
  EXPECT_TRUE(await_outcome());
  EXPECT_THAT(rooms_of(store, "ada"), testing::IsEmpty());
  command(id, {Action::rematch});
  EXPECT_TRUE(await_outcome());
  EXPECT_EQ(rooms_of(store, "ada").size(), 1U);
  EXPECT_EQ(store.earlier_game(id, 1)->game.moves().size(), 5U);
}

TEST_F(LobbyTest, LetsOnlyTheHostFreeASeatAndOnlyUntilItsGuestPlays) {
  Room room = room_of("x: Grace");
  room.give_seat(Mark::x, {});
  const auto commit = [&] {
    lobby.change(room, "", note_outcome);
    ASSERT_TRUE(await_outcome());
    room = store.load(room.id).value();
  };
  room.seat_guest(Mark::x, "grace");
  commit();
  EXPECT_FALSE(room.can_free_seat("grace") || room.can_free_seat("eve"));
  ASSERT_TRUE(room.can_free_seat("ada"));
  room.free_seat();
  commit();
  EXPECT_EQ(room.vacancy(), Mark::x);
  EXPECT_EQ(room.game().player(Mark::x), Player::unnamed(Mark::x));
  EXPECT_THAT(rooms_of(store, "grace"), testing::IsEmpty());

  room.seat_guest(Mark::x, "eve");
  commit();
  ASSERT_TRUE(room.session.apply(room.actor("eve"), {Action::play, {1, 1}}));
  commit();
  EXPECT_FALSE(room.can_free_seat("ada"));
}

TEST_F(LobbyTest, KeepsASlipThatTheCoachFinds) {
  Room room = room_of("o: computer:best\nmoves: 2 1");
  room.session.set_coach(true);
  lobby.change(room, "", note_outcome);
  ASSERT_TRUE(await_outcome());
  command(room.id, {Action::play, {2, 1}});
  while (moves(room.id) < 4) run_one_task();
  EXPECT_EQ(store.learner("ada").progress.kept(), 1U);
  EXPECT_EQ(store.learner("grace").progress.kept(), 0U);
}

TEST_F(LobbyTest, ThinksLessAsTheQueueGrows) {
  for (int i = 0; i < 31; ++i) scheduler.run("school", GiveHint(), [](const Finding&, bool) {});
  EXPECT_EQ(runner.budgets.front().time, limits::thinking_time);
  EXPECT_EQ(runner.budgets.back().time, limits::thinking_time / 30);
}

Game game_of(int first, int second) {
  return read_record(std::to_string(first) + ' ' + std::to_string(second)).value();
}

TEST_F(LobbyTest, ReviewsTakeTwoThreadsAndLetAnotherAddressGoFirst) {
  const ReviewTask* const first = reviews.open("a", game_of(1, 2));
  ASSERT_NE(first, nullptr);
  EXPECT_EQ(reviews.open("b", game_of(1, 2)), first);
  const ReviewTask* const second = reviews.open("a", game_of(1, 3));
  ASSERT_NE(second, nullptr);
  EXPECT_EQ(reviews.open("b", game_of(1, 4)), nullptr);
  const auto is_done = [&](int reply) { return reviews.open("a", game_of(1, reply))->review; };
  while (!is_done(2) && !is_done(3)) run_one_task();
  EXPECT_EQ(reviews.open("a", game_of(1, 5)), nullptr);
  EXPECT_NE(reviews.open("b", game_of(1, 4)), nullptr);
}

TEST_F(LobbyTest, AReviewThatWaitsStartsBeforeItsPageAsksAgain) {
  for (const int reply : {2, 3, 4}) reviews.open("school", game_of(1, reply));
  EXPECT_EQ(runner.budgets.size(), 2U);
  const auto is_done = [&](int reply) { return reviews.open("school", game_of(1, reply))->review; };
  while (!is_done(2)) run_one_task();
  EXPECT_EQ(runner.budgets.size(), 3U);
}

TEST_F(LobbyTest, ReviewsGetShorterWhenManyWait) {
  for (bool all_done = false; !all_done;) {
    all_done = true;
    for (int i = 0; i < 16; ++i) {
      const ReviewTask* const task = reviews.open("school", game_of(1 + i / 6, 4 + i % 6));
      all_done = all_done && task != nullptr && task->review;
    }
    if (!all_done) run_one_task();
  }
  const auto ran_to_its_end = [](const auto& stop) { return !stop.stop_requested(); };
  EXPECT_EQ(std::ranges::count_if(runner.stops, ran_to_its_end), 16);
  EXPECT_LT(runner.budgets.back().time, runner.budgets.front().time);
}

TEST_F(LobbyTest, AReviewBeginsAgainShorterWhenACrowdComes) {
  for (int i = 0; i < 16; ++i) reviews.open("school", game_of(1 + i / 6, 4 + i % 6));
  EXPECT_TRUE(runner.stops.front().stop_requested());
  EXPECT_LT(runner.budgets.back().time, runner.budgets.front().time);
  while (!reviews.open("school", game_of(1, 4))->review) run_one_task();
}

}  // namespace
}  // namespace tictactoe::web
