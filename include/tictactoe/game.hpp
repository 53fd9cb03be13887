// One game as a value, and its text: the .ttt record.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tictactoe/rules.hpp"

namespace tictactoe {

/// A person with a name that is safe to print, or the computer at some level.
class Player {
 public:
  static constexpr int max_name = 40;

  /// "Player 1" for X and "Player 2" for O.
  static Player unnamed(Mark mark);
  static Player computer(Level level);
  /// Reads a name, "computer" or "computer:LEVEL". A blank gives `unnamed(mark)`.
  static Result<Player> parse(std::string_view text, Mark mark);

  /// What `parse` reads back: the name, or "computer:LEVEL".
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Nothing for a person.
  [[nodiscard]] std::optional<Level> level() const { return level_; }

  bool operator==(const Player&) const = default;

 private:
  Player(std::string text, std::optional<Level> level) : text_(std::move(text)), level_(level) {}

  std::string text_;
  std::optional<Level> level_;
};

/// Who played what. Its moves are always legal and its two people never share a name.
class Game {
 public:
  /// An empty board between Player 1 and Player 2.
  explicit Game(const Rules& rules = {});
  static Result<Game> between(Player x, Player o, const Rules& rules = {});

  /// Puts another player behind a mark, unless the opponent has that name.
  Result<void> seat(Mark mark, Player player);
  Result<void, IllegalMove> play(Cell cell);
  Result<void, IllegalMove> resign(Mark mark);

  [[nodiscard]] const Rules& rules() const { return position_.rules(); }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const Player& player(Mark mark) const;
  [[nodiscard]] const std::vector<Cell>& moves() const { return moves_; }
  [[nodiscard]] std::optional<Mark> resigned() const { return resigned_; }
  /// Like the position's, but a resignation counts.
  [[nodiscard]] std::optional<Outcome> outcome() const;
  /// This game as it stood after its first `count` moves, before any resignation.
  [[nodiscard]] Game after(std::size_t count) const;

  bool operator==(const Game&) const = default;

 private:
  std::array<Player, 2> players_;
  Position position_;
  std::vector<Cell> moves_;
  std::optional<Mark> resigned_;
};

constexpr std::size_t max_record_bytes = std::size_t{1} << 20;

struct RecordError {
  int line = 0;  ///< Counted from 1; 0 when the fault is the whole file's.
  std::string cause;
};

/// Reads the bytes of a .ttt record or a Gomocup .psq file. Only the second lacks its rule.
Result<Game, RecordError> read_record(std::string_view bytes, Rule psq_rule = Rule::freestyle);

/// The game as a .ttt record, in UTF-8.
std::string write_record(const Game& game);

}  // namespace tictactoe
