#include <fmt/format.h>

#include <cmath>

#include "cli/analysis.hpp"
#include "cli/checkpoint_folder.hpp"
#include "cli/proof_file.hpp"
#include "cli/reporting.hpp"
#include "runtime/interrupt.hpp"
#include "runtime/line_reader.hpp"
#include "runtime/scratch_file.hpp"
#include "tictactoe/wording.hpp"

namespace tictactoe::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t usual_megabytes = 1000;

/// Also rids a zero of its sign.
double rounded(double number) { return std::round(number * 1000) / 1000 + 0.0; }

Json solution_json(const Position& position, const Solution& solution, const Arguments& arguments,
                   std::chrono::duration<double> time) {
  const Notation notation(position.rules());
  if (!solution.best) return {{"over", true}, {"value", value_word(solution.value)}};
  Json json = {{"over", false},
               {"to_move", word(position.to_move())},
               {"value", value_word(solution.value)},
               {"best", notation.name(*solution.best)}};
  for (const auto& [cell, value] : solution.moves)
    json["moves"][notation.name(cell)] = value_word(value);
  json["variation"] = cells_json(solution.top.front().variation, notation);
  json["standing"] = rounded(solution.top.front().standing);
  json["nodes"] = solution.nodes;
  json["seconds"] = rounded(time.count());
  if (arguments.checkpoint && !solution.value) {
    json["open"] = Json::array();
    for (const Position& open : solution.open) json["open"].push_back(open.board().diagram());
  }
  if (!arguments.top) return json;
  for (const RatedMove& move : solution.top) {
    json["top"].push_back({{"cell", notation.name(move.cell)},
                           {"value", value_word(move.value)},
                           {"standing", rounded(move.standing)},
                           {"variation", cells_json(move.variation, notation)}});
  }
  return json;
}

std::string verdict(const Position& position, const Solution& solution) {
  if (const auto outcome = position.outcome())
    return fmt::format("The game is over: {}.\n", describe_end(*outcome));
  const RatedMove& best = solution.top.front();
  const std::string prospect = describe_prospect(best, position.rules());
  const std::string cell = Notation(position.rules()).name(best.cell);
  if (solution.value)
    return fmt::format("{} to move: {}. Best move: {}.\n", letter(position.to_move()), prospect,
                       cell);
  return fmt::format("{} to move: not proven; {}. Best guess: {}.\n", letter(position.to_move()),
                     best.value ? "after the best guess, " + prospect : prospect, cell);
}

std::string variations(const Position& position, const Solution& solution) {
  const Notation notation(position.rules());
  if (solution.top.size() == 1)
    return "Variation: " + name_cells(solution.top[0].variation, notation) + '\n';
  std::string text;
  for (std::size_t rank = 0; rank < solution.top.size(); ++rank) {
    const RatedMove& move = solution.top[rank];
    text += fmt::format("{:>3}. {:<3} {}: {}\n", rank + 1, notation.name(move.cell),
                        describe_prospect(move, position.rules()),
                        name_cells(move.variation, notation));
  }
  return text;
}

class SolveCommand {
 public:
  explicit SolveCommand(const Arguments& arguments)
      : arguments_(arguments), budget_(budget_of(arguments, std::chrono::seconds(10))) {
    // A tenth is left for the rest of the process.
    budget_.memory = arguments.megabytes.value_or(usual_megabytes) * 900'000;
  }

  int run() {
    if (arguments_.proof) {
      if (arguments_.position == "-") return complain("--proof takes one position, not a list");
      if (const auto fit = ProofFile::check(*arguments_.proof); !fit) return complain(fit.error());
    }
    if (arguments_.checkpoint) {
      const auto checkpoint = checkpoint_in(*arguments_.checkpoint, budget_.memory / 4);
      if (!checkpoint) return complain(checkpoint.error());
      checkpoint_ = *checkpoint;
    }
    if (arguments_.position == "-") {
      while (const auto line = std::cout ? read_line(std::cin) : std::nullopt) {
        answer(line->and_then([&](const auto& text) { return position_in(text, arguments_); }));
      }
    } else if (arguments_.position) {
      answer(position_in(*arguments_.position, arguments_));
    } else if (const auto rules = rules_of(arguments_); !rules && !arguments_.file) {
      return complain(rules.error());
    } else {
      const auto game = arguments_.file ? game_of(arguments_) : opening_of(arguments_);
      answer(game.map([](const Game& read) { return read.position(); }));
    }
    return status_;
  }

 private:
  void answer(const Result<Position>& position) {
    if (position) return answer(*position);
    status_ = bad_usage;
    if (arguments_.json) {
      std::cout << line_of({{"error", position.error()}});
    } else if (arguments_.position == "-") {
      std::cout << "Impossible: " << position.error() << ".\n";
    } else {
      complain(position.error());
    }
  }

  void answer(const Position& position) {
    Interrupt interrupt(progress_stream());
    const auto start = Clock::now();
    AnalysisOptions options;
    options.top = arguments_.top.value_or(1);
    options.every_move = arguments_.all;
    options.checkpoint = checkpoint_;
    const auto settled = std::make_shared<std::atomic<double>>();
    options.settled = [settled](double part) { *settled = part; };
    std::shared_ptr<ProofFile> proof;
    if (arguments_.proof) {
      proof = std::make_shared<ProofFile>(*arguments_.proof);
      options.proof = [proof](std::string_view text) { proof->append(text); };
      options.scratch = scratch_file_in(Path(*arguments_.proof).parent_path());
    }
    Thought<Solution> thought(pool_, budget_, [position, options](const Budget& given) mutable {
      options.budget = given;
      return analyse(position, options);
    });
    const Solution solution = interrupt.await(thought, [&] {
      if (proof && proof->size() > 0)
        return fmt::format("Solved. Writing the proof: {} MB.", proof->size() / 1'000'000);
      const auto spent = std::chrono::duration_cast<std::chrono::seconds>(Clock::now() - start);
      return fmt::format("Solving: {} s, {:.1f}% settled. Ctrl-C prints what is known.",
                         spent.count(), std::floor(1000 * *settled) / 10);
    });
    std::cout << (arguments_.json
                      ? line_of(solution_json(position, solution, arguments_, Clock::now() - start))
                      : in_words(position, solution))
              << std::flush;
    if (!proof) return;
    if (!solution.has_proof) {
      complain(solution.value ? "stopped before the proof was whole, so none is written"
                              : "the value is not proven, so no proof is written");
    } else if (const auto saved = proof->commit(); !saved) {
      status_ = complain(saved.error(), failure);
    }
  }

  [[nodiscard]] std::string in_words(const Position& position, const Solution& solution) const {
    if (arguments_.position == "-") {
      std::string line = verdict(position, solution);
      for (const auto& [cell, value] : solution.moves) {
        line.back() = ' ';
        line += fmt::format("{}({})\n", Notation(position.rules()).name(cell), value_sign(value));
      }
      return line;
    }
    const char* const key =
        "A move there leads to: (X) X wins, (O) O wins, (=) a draw, (?) not proven.\n";
    return draw_board(position, {}, style_of(arguments_), solution.moves) +
           (solution.moves.empty() ? "" : key) + verdict(position, solution) +
           variations(position, solution) +
           (solution.value     ? ""
            : arguments_.nodes ? "More --nodes may prove it.\n"
                               : "More --time may prove it.\n");
  }

  const Arguments& arguments_;
  Budget budget_;
  Checkpoint checkpoint_;
  ThinkingPool pool_{1, 1};
  int status_ = success;
};

}  // namespace

int solve_command(const Arguments& arguments) { return SolveCommand(arguments).run(); }

}  // namespace tictactoe::cli
