// The routes of the analysis board, and of the studies that are made on it.
#include <algorithm>

#include "text/text.hpp"
#include "web/pages/analysis_board.hpp"
#include "web/pages/new_game.hpp"
#include "web/site.hpp"

namespace tictactoe::web {
namespace {

/// This floor keeps a cache short enough to search.
constexpr std::size_t least_weight = 64 * limits::kib;

/// About what a tree takes in memory.
std::size_t weight_of(const Tree& tree, std::size_t sgf_bytes) {
  constexpr std::size_t node_bytes = 64;
  return std::max(sgf_bytes + tree.size() * node_bytes, least_weight);
}

}  // namespace

/// A request on its way through the steps below, some of which wait for another thread.
struct Site::BoardVisit {
  Visit visit;
  /// What is read and written, apart from the visit so that another thread may hold it.
  struct Work {
    Pairs fields;
    /// The study that the fields name, if it is stored, and its text unless its tree is at hand.
    std::optional<StoredStudy> stored;
    std::string stored_sgf;
    Study::SharedTree tree;

    std::optional<AnalysisBoard> board;
    /// The board's study, if that is to be saved or downloaded.
    std::string sgf;

    void run();
  };
  std::shared_ptr<Work> work = std::make_shared<Work>();

  [[nodiscard]] bool wants_download() const { return work->fields["do"] == "save"; }
};

void Site::BoardVisit::Work::run() {
  if (stored && !tree) {
    auto opened = open_tree(std::exchange(stored_sgf, {}));
    if (!opened) throw Damaged("study", opened.error().cause);
    tree = std::make_shared<const Tree>(std::move(opened->tree));
  }
  AnalysisBoard after(fields, tree);
  if (after.needs_saving() || fields["do"] == "save") sgf = after.study.tree().sgf();
  board = std::move(after);
}

void Site::analyse(const Visit& visit) {
  const auto asking = std::make_shared<BoardVisit>(BoardVisit{visit.without_form()});
  Pairs& fields = asking->work->fields;
  fields = visit.fields();
  // To follow a link changes nothing.
  if (visit.request.method != "POST") fields.erase({"comment", "next_comment", "do", "copy"});
  work_on_board(asking);
}

void Site::work_on_board(const std::shared_ptr<BoardVisit>& asking) {
  const auto work = asking->work;
  work->board.reset();
  work->stored = store_.study(std::string(work->fields["copy"]));
  if (!work->stored) work->stored = store_.study(std::string(work->fields["study"]));
  const auto* const cached = work->stored ? trees_.find(work->stored->revision) : nullptr;
  work->tree = cached != nullptr ? *cached : nullptr;
  if (work->stored && !work->tree) work->stored_sgf = store_.study_sgf(work->stored->id);

  const Pairs& fields = work->fields;
  const bool only_steps = work->tree && !has_edit(fields);
  const std::size_t bytes = fields["record"].size() + fields["pasted"].size() +
                            (work->stored && !only_steps ? work->stored->bytes : 0);
  read_file(
      asking->visit, bytes, [work] { work->run(); }, [this, asking] { save_board(asking); });
}

void Site::save_board(const std::shared_ptr<BoardVisit>& asking) {
  const Visit& visit = asking->visit;
  auto& work = *asking->work;
  AnalysisBoard& board = work.board.value();
  const auto& stored = work.stored;
  if (stored) trees_.add(stored->revision, work.tree, weight_of(*work.tree, stored->bytes));

  const bool is_post = visit.request.method == "POST";
  // A form names a study before there is one, so that a request sent twice makes only one. A link
  // cannot, or whoever wrote the link could read what is then typed.
  const auto reserved = [&](std::string_view field) {
    const std::string named(work.fields[field]);
    return is_post && is_token(named) && !board.is_another_study() ? named : random_token();
  };
  board.id = board.is_stored ? stored.value().id : reserved("study");
  const bool is_own = board.is_stored && stored.value().owner == visit.visitor.id();
  if (board.is_stored && !is_own)
    board.copy_id = work.fields["copy"] == board.id ? random_token() : reserved("copy");
  board.is_gone =
      !stored && !board.is_another_study() && !work.fields[is_post ? "stored" : "study"].empty();
  // A download stores nothing, so that it works even when nothing can be stored.
  if (!is_post || !board.needs_saving() || asking->wants_download()) return answer_board(asking);

  if (!is_own && !admit_new_game(visit)) return;
  const std::string& id = board.copy_id.empty() ? board.id : board.copy_id;
  StudyChange change = change_to(visit, id, board.study.tree(), std::move(work.sgf));
  if (is_own) change.replaces = stored.value().revision;
  auto done = [this, asking, study = change.study, replaced = change.replaces](StudySaved saved) {
    attempt(asking->visit, [&] {
      if (saved == StudySaved::yes) trees_.erase(replaced);
      take_saved_board(asking, study, saved);
    });
  };
  store_.save_study(std::move(change), std::move(done));
}

void Site::take_saved_board(const std::shared_ptr<BoardVisit>& asking, const StoredStudy& study,
                            StudySaved saved) {
  if (saved == StudySaved::overtaken) return work_on_board(asking);
  auto& work = *asking->work;
  AnalysisBoard& board = work.board.value();
  if (saved != StudySaved::yes) return refuse_study(asking, saved);
  trees_.add(study.revision, board.study.shared_tree(), weight_of(board.study.tree(), study.bytes));
  board.id = study.id;
  board.is_stored = true;
  board.copy_id.clear();
  board.is_gone = false;
  if (!board.is_unfinished()) return answer_board(asking);
  work.fields.erase({"comment"});
  work.fields.add("study", study.id);
  work_on_board(asking);
}

/// Without a script, the page comes back as it was sent, with what was typed.
void Site::refuse_study(const std::shared_ptr<BoardVisit>& asking, StudySaved saved) {
  const int status = saved == StudySaved::no_room ? 413 : 503;
  if (asking->visit.from_script()) return asking->visit.fail(status, why_not(saved));
  const auto& work = *asking->work;
  Pairs place = work.fields;
  place.erase({"comment", "next_comment", "do", "cell", "move", "variation"});
  AnalysisBoard board(place, work.tree);
  board.id = board.is_stored ? work.stored.value().id : random_token();
  board.refusal = why_not(saved);
  asking->visit.show(status, analysis_page(board, nullptr, invitation_for(asking->visit).origin,
                                           work.fields, asking->visit.choices()));
}

void Site::answer_board(const std::shared_ptr<BoardVisit>& asking) {
  const Visit& visit = asking->visit;
  auto& work = *asking->work;
  AnalysisBoard& board = work.board.value();
  // Whoever sends only a comment that was left over has no board to show, or to think about.
  if (!work.fields["quiet"].empty() && board.refusal.empty()) return visit.respond({});
  if (asking->wants_download() && board.refusal.empty())
    return visit.download("study.sgf", std::move(work.sgf));
  // Then a reload does not open the file a second time.
  if (board.is_another_study() && board.is_stored)
    return visit.respond(visit.onward("/analysis?study=" + board.id, board.notices));
  board.notices += visit.refused().notice;
  if (board.tries) return show_proof(asking);
  show_board(*asking);
}

void Site::show_proof(const std::shared_ptr<BoardVisit>& asking) {
  const auto show = [this, asking](const Result<CheckedProof>& proof) {
    asking->work->board.value().take_proof(proof);
    show_board(*asking);
  };
  const Position position = asking->work->board.value().study.game().position();
  if (const CheckedProof* const kept = proofs_.find(position)) return show(*kept);

  const auto written = [this, asking, position, show](const Finding& found, bool /*last*/) {
    attempt(asking->visit, [&] {
      const auto proof = CheckedProof::of(found);
      if (proof) proofs_.add(position, *proof, std::max(proof->bytes(), least_weight));
      show(proof);
    });
  };
  const Visit& visit = asking->visit;
  const WriteProof task{.position = position, .first_move = analyses_.winning_move(position)};
  analyses_.stop(visit.address);  // The offline page thinks of one thing at a time.
  if (!scheduler_.run(visit.address, task, written, limits::analysis_time))
    visit.fail(503, tr("The computer is too busy for that. Try again in a moment."));
}

void Site::show_board(const BoardVisit& asking) {
  const Visit& visit = asking.visit;
  const AnalysisBoard& board = asking.work->board.value();
  if (visit.from_script() && !board.refusal.empty()) return visit.fail(422, board.refusal);
  const Analysis* const analysis =
      board.is_open() ? &analyses_.open(visit.address, board.study.game().position()) : nullptr;
  visit.show(board.refusal.empty() ? 200 : 422,
             analysis_page(board, analysis, invitation_for(visit).origin, asking.work->fields,
                           visit.choices()));
}

void Site::await_prospects(const Visit& visit) {
  const AnalysisBoard board(visit.route.query, nullptr);
  if (!board.is_open()) return visit.fail(422, tr("There is nothing to think about."));
  analyses_.await(
      visit.address, board.study.game().position(),
      text::number(visit.route.query["seen"]).value_or(0),
      [visit, board](const Analysis& analysis) {
        visit.update(analysis_update(board, analysis, visit.choices()));
      },
      is_on(visit.route.query["more"]));
}

}  // namespace tictactoe::web
