// The analyst's proofs as data: written, kept and recalled. Each win is written by the search that
// found it.
#include "engine/coach/analyst.hpp"
#include "engine/coach/parameters.hpp"

namespace tictactoe::engine {
namespace {

class ThreatGuide final : public Strategy::Guide {
 public:
  ThreatGuide(Field& field, Effort& effort) : search_(field, effort, breadth_for(field)) {}

  Spot winning_move(KeyedField& field) override {
    const auto win = search_.find(field->to_move());
    if (!win) throw Interrupted();
    return win->move;
  }
  bool beats_a_pass(KeyedField& /*field*/) override { return false; }

 private:
  WinSearch search_;
};

}  // namespace

bool Analyst::write_proof(Outcome value, Cell best, const Scribe::Sink& sink) {
  Effort effort(Budget{.time = {}, .stop = stop_});
  Scribe scribe({position(), value}, [&](std::string_view text) {
    if (effort.look()) throw Interrupted();
    sink(text);
  });
  const Mark winner = value == Outcome::x_wins ? Mark::x : Mark::o;
  const auto write_after = [&](std::string_view word, Cell move) {
    scribe.say(word).name(move);
    Inquiry next(after(position(), move));
    if (next.value()) return;
    next.about(other(winner)).wins = false;
    settle(next, effort);
    if (!next.value()) throw Interrupted();
    write_win(next, winner, scribe, effort);
  };
  try {
    if (const auto kept = shelf_.proof_of(position())) {
      scribe.paste(kept->steps);
    } else if (value == Outcome::draw) {
      for (const Mark hero : {Mark::x, Mark::o})
        solver().write(position(), hero, true, scribe, effort);
    } else if (root_.value() && root_.about(winner).by != Inquiry::By::moves) {
      write_win(root_, winner, scribe, effort);
    } else if (position().to_move() == winner) {
      write_after("move", root_.about(winner).move.value_or(best));
    } else {
      for (const Cell reply : position().legal_moves()) write_after("if", reply);
      scribe.say("done");
    }
    scribe.finish();
  } catch (const Interrupted&) {
    return false;
  }
  return true;
}

void Analyst::write_win(const Inquiry& inquiry, Mark winner, Scribe& scribe, Effort& effort) {
  if (inquiry.about(winner).by == Inquiry::By::solver)
    return solver().write(inquiry.position, winner, false, scribe, effort);
  if (inquiry.about(winner).by == Inquiry::By::campaign) return campaign_->write(scribe);
  if (inquiry.about(winner).by == Inquiry::By::shelf) {
    const auto kept = shelf_.proof_of(inquiry.position);
    if (!kept) throw Interrupted();
    return scribe.paste(kept->steps);
  }
  KeyedField field(inquiry.position);
  if (inquiry.about(winner).by == Inquiry::By::quiet)
    return void(Strategy(quiet(winner), winner, &scribe).walk(field));
  ThreatGuide guide(*field, effort);
  Strategy(guide, winner, &scribe).walk(field);
}

/// One that would not fit in memory is left in its parts, if it has any.
void Analyst::keep_proof(Outcome value, Cell best) {
  if (!shelf_.outlives_the_run() || shelf_.proof_of(position())) return;
  std::string text;
  const auto gather = [&](std::string_view piece) {
    if ((text += piece).size() > memory_ / 8) throw Interrupted();
  };
  if (!write_proof(value, best, gather)) return;
  text.erase(0, proof::write_head({position(), value}).size());
  shelf_.keep(position(), Proof{value, std::move(text)});
}

void Analyst::recall(Inquiry& inquiry) {
  if (!shelf_.outlives_the_run()) return;
  const auto proof = shelf_.proof_of(inquiry.position);
  if (!proof) return;
  const Mark me = inquiry.position.to_move();
  if (proof->value == Outcome::draw) {
    inquiry.about(me).wins = false;
    // The root needs a move that keeps the draw, and only the search names one.
    if (&inquiry != &root_) inquiry.about(other(me)).wins = false;
    return;
  }
  const Mark winner = proof->value == Outcome::x_wins ? Mark::x : Mark::o;
  inquiry.about(winner) = {true, true, {}, Inquiry::By::shelf};
  if (winner == me) inquiry.about(me).move = proof->play_from(inquiry.position).cells.at(0);
}

/// Returns false while the rounds are too short for one.
bool Analyst::advance_campaign(std::uint64_t nodes, Effort& effort) {
  if (!campaign_) {
    const bool early = threads_ > 1 || shelf_.outlives_the_run();
    if (nodes < (early ? tuned::early_campaign_nodes : tuned::campaign_nodes)) return false;
    const Mark me = position().to_move();
    const Mark attacker = hunch(effort) >= 0 ? me : other(me);
    campaign_ =
        std::make_unique<Campaign>(position(), attacker, shelf_, Supplies{memory_ / 2, threads_});
  }
  for (const Mark mark : {Mark::x, Mark::o}) quiet(mark).forget_the_unproven();
  Effort round(effort, 1, std::max(nodes, tuned::campaign_nodes));
  campaign_->advance(round, report_);
  if (!campaign_->is_won()) return true;
  auto& question = root_.about(campaign_->attacker()) = {true, true, {}, Inquiry::By::campaign};
  if (position().to_move() == campaign_->attacker()) question.move = campaign_->play().cells.at(0);
  return true;
}

std::optional<Play> Analyst::known_play(const Position& position) {
  if (campaign_ && campaign_->is_won() && position == root_.position) return campaign_->play();
  const auto proof = shelf_.outlives_the_run() ? shelf_.proof_of(position) : std::nullopt;
  if (!proof || proof->value == Outcome::draw) return std::nullopt;
  return proof->play_from(position);
}

}  // namespace tictactoe::engine
