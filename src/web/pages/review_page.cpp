#include <fmt/format.h>

#include <algorithm>

#include "session/say.hpp"
#include "web/pages/analysis_board.hpp"
#include "web/pages/fields.hpp"
#include "web/pages/pages.hpp"
#include "web/pages/phrases.hpp"
#include "web/rooms/reviews.hpp"

namespace tictactoe::web {
namespace {

void add_moves(Fields& page, const Game& game, const Review* review, std::size_t step) {
  const Notation notation(game.rules());
  for (std::size_t index = 0; index < game.moves().size(); ++index) {
    Fields& move = page.item("moves");
    move.number("count", index + 1)
        .text("mark", word(game.mover(index)))
        .text("letter", std::string{letter(game.mover(index))})
        .text("cell", notation.name(game.moves()[index]))
        .flag("current", index + 1 == step);
    if (review == nullptr) continue;
    const ReviewedMove& judged = review->at(index);
    move.text("value", short_value(judged.after))
        .text("sign", slip_sign(judged))
        .text("fault", judged.mistake ? tr("mistake") : tr("doubtful"));
  }
}

/// Who stood better, one unit across for each move and from -100 (X) at the top to 100 (O). The
/// slips are placed in percent.
Fields graph_fields(const Review& review) {
  std::string line = "M0 0";
  Fields graph;
  for (int count = 0; const ReviewedMove& move : review) {
    const int height = static_cast<int>(-100 * move.standing);
    line += fmt::format("L{} {}", ++count, height);
    if (!is_slip(move)) continue;
    graph.item("slips")
        .number("count", count)
        .text("across", fmt::format("{:.1f}", 100.0 * count / static_cast<double>(review.size())))
        .number("down", 50 + height / 2);
  }
  return graph.text("line", line);
}

/// Where a review opens: at the move that decided the game, or else at its end.
std::size_t opening_step(const Game& game, const Review* review) {
  const auto index = review != nullptr ? turning_point(game, *review) : std::nullopt;
  return index ? *index + 1 : game.moves().size();
}

void add_comment(Fields& comment, Fields& layer, const ReviewedMove& move, const Position& after,
                 const Reader& reader, const Message& summary) {
  const Message verdict =
      is_slip(move) ? say::gist(move, cells_meant(move), reader) : say::proven(after, move.after);
  auto others = move.choices;
  std::erase_if(others, [&](const MoveValue& other) { return other.cell == move.cell; });
  for (Fields* part : {&layer, &comment}) add_values(*part, others, reader.notation);
  for (const Cell cell : move.better) add_ring(layer, cell, after.rules());
  const Message aside = !move.better.empty() ? tr("A dotted ring marks a better move.")
                        : !others.empty() && summary.empty()
                            ? tr("Empty cells show where other moves led.")
                            : Message();
  comment.text("remarks", verdict + summary).text("aside", aside);
  comment.text("wording", verdict + summary + aside);
}

/// For each step of the game, what is drawn under and over the marks, and the coach's comment.
void add_steps(Fields& page, const View& view, const Review* review, std::size_t shown) {
  const Game& game = view.game;
  const Reader reader = reader_of(view);
  const Reader whole = whole_reader_of(view);
  const Message summary = review != nullptr ? say::summary(game, *review, reader) : Message();
  const std::size_t turning = opening_step(game, review);
  Fields drawing = numbered_drawing_fields(game, static_cast<int>(shown));
  Game so_far = game.after(0);
  for (std::size_t step = 0; step <= game.moves().size(); ++step) {
    const auto at_step = [&](Fields& part) -> Fields& {
      return part.number("at", step).flag("off", step != shown);
    };
    if (step > 0) so_far.play(game.moves()[step - 1]);
    Fields& layer = at_step(drawing.item("layers", layer_fields(so_far)));
    Fields& comment = at_step(page.item("comments"));
    if (step == 0) {
      comment.text("lead", tr("The start.")).text("remarks", summary);
      continue;
    }
    comment.text("lead", say::move_made(game, step - 1, reader));
    if (whole.names != reader.names)
      comment.text("whole_lead", say::move_made(game, step - 1, whole));
    const bool last = step == game.moves().size();
    if (last) {
      Fields& overlay = at_step(drawing.item("overlays"));
      for (std::size_t index = 0; index < step; ++index) {
        Fields& number = overlay.item("numbers", place_of(game.moves()[index]));
        number.number("count", index + 1).text("mark", word(game.mover(index)));
      }
    }
    if (review == nullptr) continue;

    const ReviewedMove& move = review->at(step - 1);
    add_comment(comment, layer, move, so_far.position(), reader,
                step == turning || last ? summary : Message());
    if (!is_slip(move)) continue;
    const Fields& why = comment.item(
        "why", why_fields(move.why, so_far.position().board(), say::detail(move, reader),
                          cells_meant(move), step_meant(move, cells_meant(move))));
    at_step(drawing.item("overlays")).item("why", why);
  }
  page.item("drawing", std::move(drawing));
}

Fields& add_progress(Fields& fields, const ReviewTask* task) {
  return fields.flag("pending", true)
      .flag("queued", task == nullptr)
      .number("judged", task != nullptr ? task->judged : 0)
      .number("positions", task != nullptr ? task->game.moves().size() + 1 : 1);
}

}  // namespace

Message call_to_game(const Room& room, Actor actor, int number) {
  const View view = room.session.view(actor);
  return present::summons(view, viewer_in(room, view), room.game_number() > number);
}

Page review_progress(const Game& game, const ReviewTask* task) {
  Fields fields;
  return {"progress", std::move(add_progress(fields, task).number("total", game.moves().size()))};
}

Page review_page(const Room& room, Actor actor, const Reviewed& reviewed, const Pairs& choices,
                 const Message& notice) {
  const auto& [played, task, asked, has_study] = reviewed;
  const int number = played.number;
  const Game& game = played.game;
  const Review* const review = task != nullptr && task->review ? &*task->review : nullptr;
  const View view = played.view(actor);
  const std::size_t opening = opening_step(game, review);
  const auto step =
      asked ? std::min<std::size_t>(std::max(*asked, 0), game.moves().size()) : opening;
  const auto players = present::scoreboard(view).players;
  const Message& x = players[0].name;
  const Message& o = players[1].name;

  Fields page;
  page.text("title", tr("Review: {x} against {o}", {{"x", x}, {"o", o}}))
      .text("id", room.id)
      .text("here", fmt::format("/games/{}/review?game={}", room.id, number))
      .number("number", number)
      .flag("in_match", room.game_number() > 1)
      .text("x", x)
      .text("o", o)
      .text("rules", say::rules(game.rules()))
      .text("result", say::status(view, whole_reader_of(view)))
      .flag("asked", asked.has_value())
      .number("opening", opening)
      .flag("uploaded", !notice.empty())
      .flag("imported", number == 1 && room.imported > 0 && actor != Actor::spectator)
      .flag("calls", room.between_friends() && actor != Actor::spectator)
      .number("game_in_hand", room.game_number());
  add_way_back(page, "/games/" + room.id, tr("Back to the game"));
  Pairs explored = opening_fields(game);
  add_players(explored, game);
  if (has_study) {
    explored.add("study", room.id);
    explored.add("extend", "on");
  }
  add_hidden(page, explored);
  add_table(page, game, choices, notice);
  add_stepping(page, step, game.moves().size());
  add_moves(page, game, review, step);
  add_steps(page, view, review, step);
  if (number > room.first_game()) page.item("neighbours").number("number", number - 1);
  if (number + (room.allows_review() ? 0 : 1) < room.game_number())
    page.item("neighbours").number("number", number + 1);
  if (review == nullptr) {
    add_progress(page, task).number("reload", 3);
  } else if (!review->empty() && review->front().choices.empty()) {
    page.text("note", say::about_estimates()).item("graph", graph_fields(*review));
  }
  return {"review_page", std::move(page)};
}

}  // namespace tictactoe::web
