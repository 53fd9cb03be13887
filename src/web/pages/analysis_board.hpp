// What a request does on the analysis board. Its fields name a place by moves, not by a node's id,
// so that a request means the same when it is sent twice, or after an edit in another tab.
#pragma once

#include "session/study.hpp"
#include "session/tour.hpp"
#include "web/http/request.hpp"

namespace tictactoe::web {

/// The analysis board after one request.
struct AnalysisBoard {
  Study study;
  /// What the study is stored under, or will be once it is worth storing.
  std::string id;
  bool is_stored = false;
  /// If it is stored for another visitor: what the copy that a change makes will be stored under.
  std::string copy_id;
  /// Whether the request named a stored study that is not there.
  bool is_gone = false;
  /// Whether the line in hand is a game that went on beyond its study, which lacks those moves yet.
  bool extends_study = false;
  /// What a tap places during a set-up.
  Mark brush = Mark::x;
  /// While the proof of the position is shown: the player's moves against it, and their side.
  std::optional<std::vector<Cell>> tries;
  std::optional<Mark> side;
  std::optional<Tour> tour;
  /// About what was opened.
  Message notices;
  /// Why the request could not be followed to its end.
  Message refusal;
  /// Whether the refusal is of the moves or the position that the address gave.
  bool has_bad_address = false;

  /// Reads the fields of `place`, and then what a button adds. `stored` is the tree of the study
  /// that they name, if there is one.
  AnalysisBoard(const Pairs& fields, const Study::SharedTree& stored);

  /// Whether the request has left a tree that no store has, and that an address cannot hold.
  [[nodiscard]] bool needs_saving() const;
  /// Whether another study has taken the place of the one that the request named.
  [[nodiscard]] bool is_another_study() const { return is_another_study_; }
  /// Whether the request asks for another study, but has a comment to be stored in this one first.
  [[nodiscard]] bool is_unfinished() const { return is_unfinished_; }

  /// Plays the tries against the proof, or else leaves it with a refusal.
  void take_proof(const Result<CheckedProof>& proof);
  [[nodiscard]] bool is_open() const { return refusal.empty() && !tries && study.task(); }
  /// The hidden fields of the board's form.
  [[nodiscard]] Pairs place() const;
  /// The same as an address, which leads back to all that is shown.
  [[nodiscard]] std::string query() const;
  /// For sharing: the line in hand, with no name, other variation or comment.
  [[nodiscard]] std::string shared_query() const;

 private:
  Result<void> restore(const Pairs& fields, const Study::SharedTree& stored);
  Result<void> restore_stored(const Pairs& fields, const Study::SharedTree& stored);
  Result<void> restore_opening(const Pairs& fields);
  void restore_mode(const Pairs& fields);
  Result<void> act(const Pairs& fields);
  Result<void> take_comment(const Pairs& fields);
  Result<void> press(const Pairs& fields);
  Result<void> add_to_comment(const std::string& typed);
  Result<void> open(const Pairs& fields);
  Result<void> finish_set_up();
  Result<void> tap(Cell cell);
  void take_up(Study another);
  void add_mode(Pairs& fields) const;
  void add_identity(Pairs& fields) const;

  /// As the request found it. Null if the request brought it.
  Study::SharedTree found_;
  bool is_another_study_ = false;
  bool is_unfinished_ = false;
};

/// Whether a request does more than step.
bool has_edit(const Pairs& fields);

/// The fields that put a game on the analysis board, or start another from its end.
Pairs opening_fields(const Game& game);
/// Those that keep its players' names there.
void add_players(Pairs& fields, const Game& game);
/// "?a=1&b=2"
std::string query_of(const Pairs& fields);

}  // namespace tictactoe::web
