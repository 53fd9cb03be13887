#include "web/pages/analysis_board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "session/say.hpp"
#include "text/text.hpp"
#include "web/pages/new_game.hpp"

namespace tictactoe::web {
namespace {

std::optional<std::size_t> count_in(std::string_view field) {
  const auto count = text::number(field);
  return count ? std::optional<std::size_t>(std::max(*count, 0)) : std::nullopt;
}

void show_step(Study& study, std::string_view field) {
  if (const auto step = count_in(field))
    study.show(study.nodes()[std::min(*step, study.nodes().size() - 1)]);
}

/// A browser sends each line break as two characters.
std::string comment_in(std::string_view field) {
  std::string comment(text::trim(field));
  std::erase(comment, '\r');
  return comment;
}

/// Whether it is no more than its players and one line of moves, as an address holds them.
bool fits_in_address(const Tree& tree) {
  const Game line = tree.main_line();
  return tree.size() <= line.moves().size() + 1 && tree.sgf() == Tree(line).sgf();
}

/// How many of these moves, from the first on, the tree has.
std::size_t known_moves(const Tree& tree, const std::vector<Cell>& moves) {
  const auto is_known = [&](const Cell& move) {
    return !tree.nodes_after({moves.data(), &move + 1}).empty();
  };
  return std::ranges::partition_point(moves, is_known) - moves.begin();
}

}  // namespace

bool has_edit(const Pairs& fields) {
  const auto comments = fields.all("comment");
  return !fields["do"].empty() || !fields["cell"].empty() || !fields["next_comment"].empty() ||
         (!comments.empty() && comments != fields.all("was"));
}

AnalysisBoard::AnalysisBoard(const Pairs& fields, const Study::SharedTree& stored)
    : is_stored(stored != nullptr) {
  auto done = restore(fields, stored);
  found_ = study.shared_tree();
  has_bad_address = !done;
  if (done) done = act(fields);
  if (!done) refusal = sentence(done.error());
}

Result<void> AnalysisBoard::restore(const Pairs& fields, const Study::SharedTree& stored) {
  auto restored = stored ? restore_stored(fields, stored) : restore_opening(fields);
  if (!restored) return restored;
  // A form's `move` is where one of its buttons leads.
  show_step(study, fields[fields["step"].empty() ? "move" : "step"]);
  restore_mode(fields);
  return {};
}

Result<void> AnalysisBoard::restore_stored(const Pairs& fields, const Study::SharedTree& stored) {
  study = Study(stored);
  if (fields["moves"].empty()) return {};
  Game line = stored->game_at(Tree::root);
  if (const auto played = play_moves(line, fields["moves"]); !played)
    return refuse(played.error().cause);
  std::vector<Cell> moves = line.moves();
  const std::size_t known = known_moves(*stored, moves);
  extends_study = known < moves.size() && !fields["extend"].empty();
  if (!extends_study) {
    // The rest were deleted in another tab. They come back only as far as an edit needs them.
    const std::size_t needed = has_edit(fields) ? count_in(fields["step"]).value_or(0) : 0;
    moves.resize(std::clamp(needed, known, moves.size()));
  }
  return study.follow(moves, count_in(fields["twin"]).value_or(0));
}

Result<void> AnalysisBoard::restore_opening(const Pairs& fields) {
  auto opened = opening_in(fields);
  if (opened) {
    const auto x = Player::restore(fields["x"], Mark::x);
    const auto o = Player::restore(fields["o"], Mark::o);
    // The names are a courtesy, and keep no position from being shown.
    if (x && o && !(fields["x"].empty() && fields["o"].empty())) opened->game.seat_both(*x, *o);
    study = Study(opened->game);
    notices = opened->said();
    return {};
  }
  // Marks that are no position yet can still be mended.
  const auto marks =
      Board::parse(text::cut(fields["position"], " ").first, text::number(fields["line"]),
                   parse_rule(fields["rule"]).value_or(Rule::freestyle));
  if (marks) {
    study = Study(Game(marks->rules()));
    study.restore_draft(*marks);
  }
  if (!marks || fields["brush"].empty()) return refuse(opened.error());
  return {};
}

void AnalysisBoard::restore_mode(const Pairs& fields) {
  const Rules& rules = study.line().rules();
  if (const auto chosen = parse_mark(fields["brush"])) {
    brush = *chosen;
    const auto marks = Board::parse(fields["draft"], rules.line(), rules.rule());
    if (marks && marks->rules() == rules) study.restore_draft(*marks);
    study.apply({StudyAction::set_up});
    if (const auto turn = parse_mark(fields["turn"])) study.restore_side(*turn);
  } else if (!fields["proof"].empty() && study.task()) {
    if (const auto chosen_side = parse_mark(fields["side"])) side = *chosen_side;
    tries.emplace();
    // A change of sides starts again.
    for (const auto name : text::split(fields.all("side").size() > 1 ? "" : fields["tries"], " "))
      Notation(rules).parse(name).map([&](Cell cell) { tries->push_back(cell); });
  }
}

Result<void> AnalysisBoard::act(const Pairs& fields) {
  if (const auto taken = take_comment(fields); !taken) {
    return refuse(tr("change the comment to go on, since it cannot be kept: {cause}",
                     {{"cause", taken.error()}}));
  }
  // It was typed while the button's request was on its way.
  return press(fields).and_then([&] { return add_to_comment(comment_in(fields["next_comment"])); });
}

Result<void> AnalysisBoard::press(const Pairs& fields) {
  const auto action = fields["do"];
  if (action == "open" || action == "analyse") {
    is_unfinished_ = needs_saving();
    if (is_unfinished_) return {};
    return action == "open" ? open(fields) : finish_set_up();
  }
  if (action == "promote") return study.apply({StudyAction::promote});
  if (action == "delete") return study.apply({StudyAction::remove});
  if (action == "cancel") study.apply({StudyAction::cancel});
  if (action == "leave") tries.reset();
  if (action == "back" && tries && !tries->empty()) tries->pop_back();
  show_step(study, fields["move"]);
  if (const auto index = count_in(fields["variation"])) {
    const auto alternatives = study.alternatives();
    study.show(alternatives[std::min(*index, alternatives.size() - 1)]);
  }
  if (fields["cell"].empty()) return {};
  return Notation(study.line().rules()).parse(fields["cell"]).and_then([&](Cell cell) {
    return tap(cell);
  });
}

/// Each `was` is a text that the page has shown or sent here, and so may be replaced. Any other
/// comment was written elsewhere meanwhile, and is kept.
Result<void> AnalysisBoard::take_comment(const Pairs& fields) {
  const auto sent = fields.all("comment");
  if (sent.empty()) return {};
  const std::string typed = comment_in(sent.back());
  const std::string stored = study.comment();
  std::vector<std::string> known;
  for (const auto field : fields.all("was")) known.push_back(comment_in(field));
  const bool is_untouched = known == std::vector{typed};
  if (is_untouched) return {};
  if (std::ranges::count(known, stored) > 0 || typed.find(stored) != std::string::npos)
    return study.set_comment(typed);
  return add_to_comment(typed);
}

Result<void> AnalysisBoard::add_to_comment(const std::string& typed) {
  const std::string stored = study.comment();
  if (stored.find(typed) != std::string::npos) return {};
  return study.set_comment(stored + "\n\n" + typed);
}

Result<void> AnalysisBoard::open(const Pairs& fields) {
  auto opened = record_in(fields).and_then(
      [&](const SentRecord& sent) { return study.read(sent.bytes, sent.options); });
  if (!opened) return refuse(opened.error());
  take_up(Study::opened(std::move(opened->tree)));
  notices = opened->opened.said();
  return {};
}

Result<void> AnalysisBoard::finish_set_up() {
  if (study.has_new_marks())
    return study.from_draft().map([&](Study next) { take_up(std::move(next)); });
  return study.apply({StudyAction::cancel});
}

void AnalysisBoard::take_up(Study another) {
  study = std::move(another);
  found_.reset();
  is_another_study_ = true;
  is_stored = extends_study = false;
  tries.reset();
}

Result<void> AnalysisBoard::tap(Cell cell) {
  if (!tries) return study.apply({.action = StudyAction::pick, .cell = cell, .brush = brush});
  tries->push_back(cell);
  return {};
}

bool AnalysisBoard::needs_saving() const {
  if (study.shared_tree() == found_) return false;
  if (is_another_study_) return !fits_in_address(study.tree());
  return is_stored || study.tree().has_notes();
}

void AnalysisBoard::take_proof(const Result<CheckedProof>& proof) {
  const auto toured = proof ? proof->tour(tries.value(), side) : refuse(proof.error());
  if (toured) {
    tour = *toured;
    return;
  }
  refusal = sentence(toured.error());
  tries.reset();
}

void AnalysisBoard::add_mode(Pairs& fields) const {
  if (study.draft()) {
    fields.add("draft", study.draft()->diagram());
    fields.add("brush", std::string(word(brush)));
    if (const auto turn = study.chosen_side()) fields.add("turn", std::string(word(*turn)));
  } else if (tour) {
    fields.add("proof", "on");
    fields.add("side", std::string(word(tour->trying)));
    fields.add("tries", name_cells(tries.value(), Notation(study.line().rules())));
  }
}

void AnalysisBoard::add_identity(Pairs& fields) const {
  if (!is_stored) return add_players(fields, study.line());
  if (extends_study) fields.add("extend", "on");
  if (const auto twin = study.twin(); twin > 0) fields.add("twin", std::to_string(twin));
}

Pairs AnalysisBoard::place() const {
  Pairs fields = opening_fields(study.line());
  fields.add("step", std::to_string(study.step()));
  fields.add("study", id);
  if (is_stored) fields.add("stored", "on");
  if (!copy_id.empty()) fields.add("copy", copy_id);
  add_identity(fields);
  add_mode(fields);
  return fields;
}

std::string AnalysisBoard::query() const {
  Pairs fields = opening_fields(study.line());
  // Without `move`, the last move is shown, and a file may have nodes after that.
  if (study.step() + 1 < study.nodes().size() || study.step() != study.shown())
    fields.add("move", std::to_string(study.step()));
  if (is_stored) fields.add("study", id);
  add_identity(fields);
  add_mode(fields);
  return query_of(fields);
}

std::string AnalysisBoard::shared_query() const {
  Pairs fields = opening_fields(study.line());
  if (study.shown() < study.line().moves().size())
    fields.add("move", std::to_string(study.shown()));
  add_mode(fields);
  return query_of(fields);
}

Pairs opening_fields(const Game& game) {
  const Rules& rules = game.rules();
  Pairs pairs;
  pairs.add("size", size_of(rules));
  pairs.add("line", std::to_string(rules.line()));
  if (rules.rule() != Rule::freestyle) pairs.add("rule", std::string(word(rules.rule())));
  if (game.has_set_up()) pairs.add("position", game.start().diagram());
  if (!game.moves().empty()) pairs.add("moves", name_cells(game.moves(), Notation(rules)));
  return pairs;
}

void add_players(Pairs& fields, const Game& game) {
  for (const Mark mark : {Mark::x, Mark::o}) {
    const Player& player = game.player(mark);
    if (player != Player::unnamed(mark)) fields.add(std::string(word(mark)), player.text());
  }
}

std::string query_of(const Pairs& fields) {
  std::string query;
  for (const auto& [name, value] : fields.items) {
    if (value.empty()) continue;
    query += fmt::format("{}{}={}", query.empty() ? '?' : '&', name, text::percent_encoded(value));
  }
  return query;
}

}  // namespace tictactoe::web
