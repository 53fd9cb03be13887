#pragma once

#include <memory>
#include <string>

#include "session/study.hpp"
#include "session/tour.hpp"
#include "web/http/http.hpp"
#include "web/pages/new_game.hpp"
#include "web/pages/pages.hpp"
#include "web/rooms/analyses.hpp"
#include "web/rooms/cache.hpp"
#include "web/rooms/lobby.hpp"
#include "web/rooms/reviews.hpp"
#include "web/visit.hpp"

namespace tictactoe::web {

/// The routes: what each request does, and which page or status answers it.
class Site final : public Handler {
 public:
  struct Settings {
    Invitation invitation;
    bool behind_proxy = false;
    int rate_limit = 0;
    /// Set in the offline page. It returns whether it has answered an address of its own.
    std::function<bool(const Visit&)> offline = {};
    /// Set in the server. It runs `work` on another thread, and then `done` on the site's.
    std::function<void(std::function<void()> work, std::function<void()> done)> in_background = {};
  };

  Site(Settings settings, Store& store, TaskRunner& runner, const Post& post);

  void handle(Request request, const std::shared_ptr<Client>& client) override;
  [[nodiscard]] std::size_t body_limit(std::string_view target) const override;
  [[nodiscard]] std::size_t connection_limit(const std::string& peer) const override;
  [[nodiscard]] Response turned_away(int status, const Request& request) const override;
  void tick(Clock::time_point now) override;

  /// For the offline page, whose one visitor has left the page that the thinking was for.
  void stop_thinking();
  void reload(const std::string& room_id) { lobby_.reload(room_id); }

 private:
  struct Endpoint;
  struct BoardVisit;
  struct Upload;

  static void attempt(const Visit& visit, const std::function<void()>& work);
  static const Endpoint* locate(Visit& visit);
  void route(Visit& visit);
  void front(const Visit& visit) { show_front(visit, 200, visit.refused()); }
  void show_front(const Visit& visit, int status, const RefusedForm& refused);
  static Message unsaved();
  static Lobby::Done once_stored(const Visit& visit, Response success);
  void commit(const Visit& visit, Room room, Response success);

  // In site_new_game.cpp.
  bool admit_new_game(const Visit& visit);
  void create(const Visit& visit);
  void begin_new(const Visit& visit, const NewGame& game);
  void begin(const Visit& visit, Room room, const Message& notice = {},
             const std::string& query = {});
  void upload(const Visit& visit);
  void take_upload(const Visit& visit, Upload& upload);
  void refuse_start(const Visit& visit, const Message& cause);

  // In site_link.cpp.
  void invite_by_link(const Visit& visit, const NewGame& game);
  void open_link(const Visit& visit);
  void note_sending(const Visit& visit);

  // In site_game.cpp.
  void game(const Visit& visit);
  void show_game(const Visit& visit, int status, const RefusedForm& refused);
  void turn_down(const Visit& visit, int status, const Message& notice);
  void events(const Visit& visit);
  void view(const Visit& visit);
  void join(const Visit& visit);
  void free_seat(const Visit& visit);
  static void call(const Visit& visit);
  void keep_unfinished(const Visit& visit);
  void rename(const Visit& visit);
  void set_options(const Visit& visit);
  void unlist(const Visit& visit);
  void play(const Visit& visit);
  void act(const Visit& visit);
  void apply(const Visit& visit, Command command);
  void record(const Visit& visit);
  void review(const Visit& visit);
  void annotated(const Visit& visit);
  void retry(const Visit& visit);
  [[nodiscard]] RoomPage room_page(const Visit& visit) const;
  [[nodiscard]] Invitation invitation_for(const Visit& visit) const;
  std::optional<MatchGame> chosen_game(const Visit& visit);
  std::optional<MatchGame> reviewable_game(const Visit& visit);

  // In site_analysis.cpp.
  void analyse(const Visit& visit);
  void work_on_board(const std::shared_ptr<BoardVisit>& asking);
  void save_board(const std::shared_ptr<BoardVisit>& asking);
  void take_saved_board(const std::shared_ptr<BoardVisit>& asking, const StoredStudy& study,
                        StudySaved saved);
  void refuse_study(const std::shared_ptr<BoardVisit>& asking, StudySaved saved);
  void answer_board(const std::shared_ptr<BoardVisit>& asking);
  void show_proof(const std::shared_ptr<BoardVisit>& asking);
  void show_board(const BoardVisit& asking);
  void await_prospects(const Visit& visit);

  // In site_studies.cpp.
  /// Runs `work`, which reads that many bytes, and then `done`. Only `done` may hold the visit.
  void read_file(const Visit& visit, std::size_t bytes, std::function<void()> work,
                 std::function<void()> done) const;
  [[nodiscard]] StudyChange change_to(const Visit& visit, const std::string& id, const Tree& tree,
                                      std::string sgf) const;
  static Message why_not(StudySaved saved);
  void list(const Visit& visit);
  void delete_study(const Visit& visit);

  // In site_learn.cpp.
  void path(const Visit& visit);
  void open_lesson(const Visit& visit);
  void reset_progress(const Visit& visit);
  void claim_slips(const Visit& visit);
  void keep_slips(const Visit& visit, const Game& game, const Review& review,
                  const std::vector<Mark>& marks, std::size_t first, Store::Done done);

  Settings settings_;
  Store& store_;
  RateLimit new_games_;
  Clock::time_point next_expiry_;
  Scheduler scheduler_;
  Analyses analyses_{scheduler_};
  Reviews reviews_{scheduler_};
  Cache<Position, CheckedProof> proofs_{limits::cached_proof_bytes};
  /// So that a step does not read its study again. The key is a revision, which names one text of
  /// one study, so an entry is never out of date.
  Cache<std::string, Study::SharedTree> trees_{limits::cached_study_bytes};
  Lobby lobby_;
};

}  // namespace tictactoe::web
