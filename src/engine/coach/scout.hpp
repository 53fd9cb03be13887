// One thread's part in a campaign: it works on one position at a time, for a few seconds.
#pragma once

#include "engine/coach/parameters.hpp"
#include "engine/coach/shelf.hpp"
#include "engine/solver/quiet.hpp"

namespace tictactoe::engine {

/// The network, as the guide of a search for quiet wins.
QuietSearch::Intuition network_intuition(const Field& field);

/// A position of a campaign, and all that follow from it.
struct Front {
  enum class State : std::uint8_t { unseen, busy, split, won, hopeless };

  /// A reply that is the mirror image of this one.
  struct Image {
    Cell cell;
    int symmetry;
  };

  /// What led here.
  Cell move;
  /// The attacker's prospects, in the network's points.
  int score = 0;
  State state = State::unseen;
  /// The part that is proven, from 0 to 1.
  double settled = 0;
  std::vector<Image> images = {};
  /// Once split: the attacker's best few moves, or all the replies that `pass` leaves.
  std::vector<Front> next = {};
  /// The steps of a win against a pass, if there is a quick one.
  std::string pass = {};
  /// If it was won without a split, so that its proof is on the shelf; or else of the pass.
  Play play = {};
};

/// For all the scouts of a campaign together.
struct Supplies {
  std::size_t memory;
  int threads = 1;
  /// What a scout spends on a proof before it splits the position.
  std::uint64_t job_nodes = tuned::job_nodes;
};

class Scout {
 public:
  Scout(Mark attacker, Shelf& shelf, const Supplies& supplies)
      : attacker_(attacker),
        shelf_(shelf),
        memory_(supplies.memory / std::max(supplies.threads, 1)),
        nodes_(supplies.job_nodes) {}

  /// Wins an unseen front, splits it, or finds it hopeless. It stays unseen if the effort runs out.
  void explore(Front& front, const Position& position, Effort& effort);

 private:
  std::optional<Proof> prove(const Position& position, Effort& effort);
  [[nodiscard]] std::vector<Candidate> plan(const Position& position, Effort& effort) const;
  void list_replies(Front& front, const Position& position, Effort& effort);
  std::vector<Spot> beat_the_pass(Front& front, const Position& position, Effort& effort) const;

  Mark attacker_;
  Shelf& shelf_;
  std::size_t memory_;
  std::uint64_t nodes_;
  /// Kept from one position to the next, since neighbours have much in common.
  std::unique_ptr<QuietSearch> search_;
};

}  // namespace tictactoe::engine
