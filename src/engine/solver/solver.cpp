#include "engine/solver/solver.hpp"

#include <cassert>
#include <deque>
#include <new>
#include <utility>

#include "engine/helpers.hpp"
#include "engine/solver/cell_set.hpp"
#include "engine/solver/duel_writer.hpp"
#include "engine/solver/geometry.hpp"
#include "engine/solver/tiling.hpp"

namespace tictactoe::engine {
namespace {

/// The empty cells that matter, numbered from 0, so that a late position on a large board fits
/// one machine word.
///
/// Dead cells: under freestyle, a cell on no open line is left out. No line ever reopens, so a move
/// there is a pass, and a pass is never better than a mark that cannot hurt. Under the exact rule
/// a mark can hurt and a pass can be the only good move, so every empty cell is numbered.
class Numbering {
 public:
  explicit Numbering(const Board& board)
      : rules_(board.rules()), numbers_(static_cast<std::size_t>(rules_.area()), -1) {
    std::vector<bool> matters(numbers_.size(), rules_.rule() == Rule::exact);
    for (const Mark mark : {Mark::x, Mark::o}) {
      for (const OpenLine& line : open_lines(board, mark)) {
        ++lines;
        for (const Cell gap : line.gaps) matters[index(gap)] = true;
      }
    }
    for (const Cell cell : rules_.cells()) {
      if (board.at(cell) || !matters[index(cell)]) continue;
      numbers_[index(cell)] = static_cast<int>(cells.size());
      cells.push_back(cell);
    }
  }

  /// -1 for a cell that does not matter.
  [[nodiscard]] int of(Cell cell) const { return numbers_[index(cell)]; }

  std::vector<Cell> cells;
  std::size_t lines = 0;

 private:
  [[nodiscard]] std::size_t index(Cell cell) const {
    return cell.row * rules_.width() + cell.column;
  }

  Rules rules_;
  std::vector<int> numbers_;
};

template <class Cells>
class SolverOf final : public Solver {
 public:
  SolverOf(Numbering numbering, std::size_t memory, int threads)
      : numbering_(std::move(numbering)),
        threads_(static_cast<std::size_t>(threads)),
        affordable_depth_(solver_parameters::frames_share.of(memory) / threads_ /
                          (sizeof(Survey<Cells>) + 4 * sizeof(Cells) * numbering_.lines)),
        crew_(threads),
        blocked_(solver_parameters::blocking_table_share.of(memory), threads > 1),
        numbers_(solver_parameters::proof_number_table_share.of(memory), threads > 1) {}

  void advance(Inquiry& inquiry, Effort& effort) override {
    try {
      // On a large board, a deep line of play takes as much memory as a table.
      std::unique_ptr<Headroom> headroom;
      if (Cells::capacity > CellSet<1>::capacity) headroom = std::make_unique<Headroom>();
      ask_both(inquiry, effort);
    } catch (const std::bad_alloc&) {
      if (give_back_memory()) return;
      // Not even one line of play fits. Other searches may yet answer, but not by waiting forever.
      if (!effort.has_limit()) throw;
    }
    inquiry.lengthen();
  }

  void write(const Position& position, Mark hero, bool may_draw, Scribe& scribe,
             Effort& effort) override {
    if (const auto tiling = may_draw ? find_tiling(position, other(hero)) : std::nullopt) {
      scribe.say("block");
      if (tiling->move) scribe.say("move").name(*tiling->move);
      if (!tiling->pairs.empty()) scribe.say("pairs");
      for (const Cell cell : tiling->pairs) scribe.name(cell);
      return;
    }
    const Mirrors mirrors = mirrors_of(position.board());
    const Desk desk{scribe, effort, numbering_.cells, mirrors};
    Worker worker(*this);
    DuelWriter<Cells>(desk, worker.blocking, worker.proving, hero, may_draw)
        .write(duel_of(position), mirrors.all());
  }

  [[nodiscard]] int live_cells() const override {
    return static_cast<int>(numbering_.cells.size());
  }

 private:
  struct Worker {
    explicit Worker(SolverOf& solver)
        : blocking(solver.blocked_, solver.crew_),
          proving(solver.numbers_, solver.crew_, blocking) {}

    void limit_depth(std::size_t max_depth) {
      blocking.limit_depth(max_depth);
      proving.limit_depth(max_depth);
    }

    BlockingSearch<Cells> blocking;
    ProofNumberSearch<Cells> proving;
  };

  void ask_both(Inquiry& inquiry, Effort& effort) {
    for (const Mark maker : {Mark::x, Mark::o}) {
      if (inquiry.about(maker).wins) continue;
      if (const auto tiling = find_tiling(inquiry.position, maker))
        inquiry.about(maker) = {false, false, tiling->move};
    }
    if (inquiry.value()) return;
    const Duel<Cells> duel = duel_of(inquiry.position);
    const Mirrors mirrors = mirrors_of(inquiry.position.board());
    if (workers_.empty()) workers_.emplace_back(*this);
    // The first worker gives the answer, so in the end it must reach any depth.
    workers_[0].limit_depth(std::max<std::uint64_t>(
        affordable_depth_, inquiry.allowance / solver_parameters::nodes_per_assured_ply));
    for (const Mark attacker : {duel.to_move, other(duel.to_move)}) {
      Inquiry::Question& question = inquiry.about(attacker);
      const auto open = [&] { return !inquiry.value() && !question.wins && !effort.spent(); };
      if (open() && !question.unblockable) {
        const auto lines = duel.gaps_of(attacker);
        const auto proof = together(effort, inquiry.allowance, [&](Worker& worker, Effort& share) {
          return worker.blocking.run(lines, duel.to_move == attacker, mirrors, share);
        });
        question.unblockable = proof && !proof->blocked;
        if (proof && proof->blocked)
          question = {false, false, cell_of(workers_[0].blocking.first_block())};
      }
      if (open()) {
        const auto nodes = question.unblockable
                               ? inquiry.allowance
                               : solver_parameters::real_game_share.of(inquiry.allowance);
        const auto answer = together(effort, nodes, [&](Worker& worker, Effort& share) {
          return worker.proving.run(duel, attacker, mirrors, share);
        });
        if (answer) question = {answer->attacker_wins, question.unblockable, cell_of(answer->move)};
      }
    }
  }

  /// After memory has run out: does without helpers, or else with smaller tables. Returns false if
  /// there is nothing left to give.
  bool give_back_memory() {
    workers_.clear();
    if (std::exchange(threads_, 1) > 1) return true;
    const bool shrunk = blocked_.shrink();
    return numbers_.shrink() || shrunk;
  }

  [[nodiscard]] Cells set_of(const std::vector<Cell>& cells) const {
    Cells set;
    for (const Cell cell : cells) {
      assert(numbering_.of(cell) >= 0 && "the position must follow from the root");
      set |= Cells::of(numbering_.of(cell));
    }
    return set;
  }

  [[nodiscard]] std::optional<Cell> cell_of(std::optional<int> number) const {
    return number ? std::optional(numbering_.cells[*number]) : std::nullopt;
  }

  [[nodiscard]] Duel<Cells> duel_of(const Position& position) const {
    Duel<Cells> duel;
    duel.to_move = position.to_move();
    for (const Mark mark : {Mark::x, Mark::o}) {
      for (const OpenLine& line : open_lines(position.board(), mark)) {
        (mark == duel.to_move ? duel.own : duel.opposed)
            .push_back({set_of(line.gaps), set_of(line.flanks)});
      }
    }
    for (const Cell cell : numbering_.cells) {
      if (const auto mark = position.board().at(cell)) {
        duel.marks = Duel<Cells>::with_mark(duel.marks, numbering_.of(cell), *mark);
      } else {
        duel.empty |= Cells::of(numbering_.of(cell));
      }
    }
    return duel;
  }

  [[nodiscard]] Mirrors mirrors_of(const Board& board) const {
    Mirrors mirrors;
    for (const Symmetry symmetry : symmetries_of(board)) {
      mirrors.codes.push_back(symmetry.code());
      auto& images = mirrors.images.emplace_back();
      for (const Cell cell : numbering_.cells) {
        // An image without a number is dead, so in this position the cell is too, and is never
        // tried.
        const int image = numbering_.of(symmetry.image(cell, board.rules()));
        images.push_back(image >= 0 ? image : numbering_.of(cell));
      }
    }
    return mirrors;
  }

  /// Runs one search on every worker, and returns the first worker's result.
  template <class Search>
  auto together(Effort& effort, std::uint64_t nodes, Search search) {
    blocked_.make_room(effort);
    numbers_.make_room(effort);
    Effort own(effort, 1, nodes);
    // Helpers only fill the tables, so the first worker can do without any of them.
    Helpers helpers;
    for (std::size_t i = 1; i < threads_ && nodes >= solver_parameters::nodes_worth_a_thread; ++i) {
      if (i == workers_.size()) workers_.emplace_back(*this).limit_depth(affordable_depth_);
      if (!helpers.start(effort,
                         [&, &worker = workers_[i]](Effort& share) { search(worker, share); }))
        break;
    }
    return search(workers_[0], own);
  }

  Numbering numbering_;
  std::size_t threads_;
  /// How many positions along its line of play each thread has memory for.
  std::size_t affordable_depth_;
  Crew crew_;
  ProofTable<typename BlockingSearch<Cells>::Proof> blocked_;
  ProofTable<ProofNumbers> numbers_;
  std::deque<Worker> workers_;
};

}  // namespace

Inquiry::Inquiry(Position asked) : position(std::move(asked)) {
  if (const auto outcome = position.outcome()) {
    for (const Mark mark : {Mark::x, Mark::o}) about(mark).wins = outcome == win_for(mark);
  }
}

Value Inquiry::value() const {
  for (const Mark mark : {Mark::x, Mark::o}) {
    if (about(mark).wins == true) return win_for(mark);
  }
  return about(Mark::x).wins && about(Mark::o).wins ? Value(Outcome::draw) : std::nullopt;
}

std::unique_ptr<Solver> Solver::for_position(const Position& root, std::size_t memory,
                                             int threads) {
  using Narrow = CellSet<1>;
  using Double = CellSet<2>;
  using Wide = CellSet<(Rules::max_side * Rules::max_side + 63) / 64>;
  Numbering numbering(root.board());
  threads = std::max(threads, 1);
  if (numbering.cells.size() <= Narrow::capacity) {
    return std::make_unique<SolverOf<Narrow>>(std::move(numbering), memory, threads);
  }
  if (numbering.cells.size() <= Double::capacity) {
    return std::make_unique<SolverOf<Double>>(std::move(numbering), memory, threads);
  }
  return std::make_unique<SolverOf<Wide>>(std::move(numbering), memory, threads);
}

}  // namespace tictactoe::engine
