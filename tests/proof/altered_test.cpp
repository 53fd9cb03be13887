// A proof that has been tampered with is refused, unless minimax says that its claim is true.
#include "proof/proofs.hpp"
#include "text/text.hpp"

namespace tictactoe::test {
namespace {

struct Forgery {
  proof::Claim claim;
  std::vector<std::string> steps;

  explicit Forgery(std::string_view text) : claim(proof::read_head(text).value()) {
    for (const auto step : text::split(text, "\n")) steps.emplace_back(step);
  }

  [[nodiscard]] std::string text() const {
    std::string text = engine::head_of(claim);
    for (const std::string& step : steps) text += step + '\n';
    return text;
  }

  /// To another value, the other rule, or a position nearby, for which the steps nearly fit.
  void alter_claim(Random& random) {
    const Position& position = claim.position;
    const Rules& rules = position.rules();
    Result<Position> next = position;
    switch (random.below(8)) {
      case 0: claim.value = static_cast<Outcome>(random.below(3)); break;
      case 1:
        next = from_diagram_if_legal(position, static_cast<Rule>(rules.rule() == Rule::freestyle));
        break;
      case 2:
      case 3:
        // Two more marks, which a zone that is too small would overlook.
        for (int i = 0; i < 2 && !next->outcome(); ++i)
          next->play(random.pick(next->legal_moves()));
        break;
      default: next = with_a_swap(position, random);
    }
    if (next) claim.position = *next;
  }

  void alter_step(Random& random) {
    if (steps.empty()) return;
    const auto any_step = [&] {
      return steps.begin() + random.below(static_cast<int>(steps.size()));
    };
    const auto step = any_step();
    const std::string cell = letter_and_number(random.pick(claim.position.rules().cells()));
    const std::string word = step->substr(0, step->find(' '));
    switch (random.below(6)) {
      case 0: *step = word + ' ' + cell; break;
      case 1: *step = step->substr(0, step->rfind(' ')) + ' ' + cell; break;
      case 2: *step = *any_step(); break;
      case 3: *step = word == "if" ? "if pass" : "see " + std::to_string(random.below(9)); break;
      case 4: steps.erase(step); break;
      default: {
        // A whole answer to a reply, which narrows the zone.
        const auto ends = [](const std::string& at) {
          return at == "done" || at.starts_with("if");
        };
        steps.erase(step, std::find_if(step + 1, steps.end(), ends));
      }
    }
  }

  static Result<Position> from_diagram_if_legal(const Position& position, Rule rule) {
    return Board::parse(diagram(position), position.rules().line(), rule).and_then(Position::judge);
  }
};

Position small_position(Random& random) {
  const Rules rules =
      board(4 + random.below(3), 4 + random.below(2), 3 + random.below(2), any_rule(random));
  const int empty = 7 + random.below(4);
  return rules.line() == 4 && random.percent(50) ? tangle(rules, empty, random)
                                                 : quiet_position(rules, empty, random);
}

TEST(Altered, NoFalseClaimIsAccepted) {
  Random random(1);
  int accepted = 0;
  int refused = 0;
  for (int i = 0; i < 300; ++i) {
    const Forgery honest(proof_of(small_position(random), {nodes(1'000'000)}));
    for (int attempt = 0; attempt < 60; ++attempt) {
      Forgery forged = honest;
      forged.alter_claim(random);
      for (int changes = random.below(4) - 1; changes > 0; --changes) forged.alter_step(random);
      if (!fault_in(forged.text()).empty()) {
        ++refused;
        continue;
      }
      ++accepted;
      const Position& position = forged.claim.position;
      ASSERT_EQ(forged.claim.value,
                position.outcome() ? position.outcome() : Minimax(position).value())
          << forged.text();
    }
  }
  EXPECT_GT(accepted, 1000);
  EXPECT_GT(refused, 10'000);
}

TEST(Altered, AProofCutAnywhereIsRefused) {
  for (const Rules& rules : {board(3, 3, 3), board(4, 4, 3, Rule::exact)}) {
    const std::string text = proof_of(Position(rules), {nodes(1'000'000)});
    ASSERT_EQ(fault_in(text), "");
    for (std::size_t size = 0; size < text.size(); ++size)
      EXPECT_NE(fault_in(text.substr(0, size)), "") << size;
  }
}

TEST(Altered, AProofOfOneValueProvesNoOther) {
  Random random(2);
  for (int i = 0; i < 300; ++i) {
    Forgery forged(proof_of(small_position(random), {nodes(1'000'000)}));
    for (int others = 0; others < 2; ++others) {
      forged.claim.value = static_cast<Outcome>((static_cast<int>(forged.claim.value) + 1) % 3);
      EXPECT_NE(fault_in(forged.text()), "") << forged.text();
    }
  }
}

}  // namespace
}  // namespace tictactoe::test
