// Reads the steps of a proof word by word, and keeps the checker within its limits.
#pragma once

#include "tictactoe/rules.hpp"

namespace tictactoe::proof {

constexpr std::size_t max_depth = 2000;
/// For the steps that have yet to be cited.
constexpr std::size_t max_kept_bytes = 800'000'000;
/// Looks at a line or a cell: a start, and more for each byte that has been read.
constexpr std::uint64_t free_work = 50'000'000;
constexpr std::uint64_t work_per_byte = 2000;

/// Thrown at the first step that fails.
struct Refusal {
  std::string reason;
};

/// A cell is a number here, counted from 0 in reading order.
class Steps {
 public:
  /// An earlier step, and for each of its cells the one that stands for it now.
  struct Citation {
    std::size_t line;
    std::vector<int> images;
    bool is_last;
  };

  Steps(std::string_view text, const Rules& rules);

  /// Goes on to the next line, and gives its first word.
  std::string_view next();
  [[nodiscard]] bool has_words() const { return !words_.empty(); }
  /// Takes the next word, if it is this one.
  bool take(std::string_view wanted);
  int cell();
  Citation citation();
  void finish();

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool is_cited(std::size_t line) const { return cited_[line]; }

  void need(bool holds, const char* otherwise) const {
    if (!holds) refuse(otherwise);
  }
  [[noreturn]] void refuse(const std::string& reason) const;
  [[noreturn]] void refuse_open(int cell) const;
  void descend(std::size_t depth) const { need(depth <= max_depth, "the steps nest too deeply"); }
  void keep(std::size_t bytes);
  void drop(std::size_t bytes) { kept_ -= bytes + bookkeeping_bytes; }
  void spend(std::uint64_t work);

 private:
  static constexpr std::size_t bookkeeping_bytes = 128;

  std::string_view word();

  Rules rules_;
  std::size_t size_;
  std::string_view rest_;
  std::string_view words_;
  std::size_t line_;
  std::vector<bool> cited_;
  std::vector<bool> cites_last_;
  std::size_t kept_ = 0;
  std::uint64_t work_ = 0;
};

/// A column letter and a row number, on 3x3 too.
std::string name_of(Cell cell);

}  // namespace tictactoe::proof
