// Reads the steps of a proof word by word, and keeps the checker within its limits.
#pragma once

#include <algorithm>
#include <charconv>
#include <unordered_map>

#include "proof/verify.hpp"
#include "rules/symmetry.hpp"

namespace tictactoe::proof {

constexpr std::size_t max_depth = 2000;
constexpr std::size_t max_kept_bytes = 800'000'000;
/// Looks at a line or a cell: a start, and more for each byte that has been read.
constexpr std::uint64_t free_work = 50'000'000;
constexpr std::uint64_t work_per_byte = 2000;

/// Thrown at the first step that fails.
struct Fault {
  std::string reason;
};

/// A column letter and a row number, on 3x3 too.
inline std::string name_of(Cell cell) {
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

/// A cell is a number here, counted from 0 in reading order.
class Steps {
 public:
  /// A first look, from the end, finds the last citation of each step, which is dropped after it.
  Steps(std::string_view text, const Rules& rules, Outline* wanted = nullptr)
      : outline(wanted), rules_(rules), text_(text), rest_(text) {
    cited_.resize(head_lines + std::ranges::count(text, '\n') + 2);
    cites_last_ = cited_;
    for (auto line = cited_.size() - 1; line > head_lines; --line) {
      auto words = text.substr(text.rfind('\n') + 1);
      text.remove_suffix(std::min(words.size() + 1, text.size()));
      if (!words.starts_with("see ")) continue;
      words.remove_prefix(4);
      const auto cited = line - std::min(number_in(take_until(words, ' ')), line);
      cites_last_[line] = !cited_[cited];
      cited_[cited] = true;
    }
  }

  /// Goes on to the next line, and gives its first word.
  std::string_view next(std::size_t depth) {
    need(depth <= max_depth, "the steps nest too deeply");
    need(!has_words(), "the step has too many words");
    line_ += repeating_ ? 0 : 1;
    const auto left = rest_.size();
    words_ = take_until(rest_, '\n');
    need(words_.size() < left, "the proof ends too soon");
    repeating_ ? spend(words_.size()) : void(allowance_ += work_per_byte * (words_.size() + 1));
    return word();
  }
  /// Reads the rest of an `again`, and lets `check` read that earlier step as part of this line.
  template <class Check>
  auto again(std::string_view word, Check check) {
    const auto before = text_.substr(0, word.data() - text_.data());
    const auto back = number();
    need(back > 0 && back <= before.size(), "no line starts there");
    need(back == before.size() || before[before.size() - back - 1] == '\n', "no line starts there");
    const auto outer = std::tuple(rest_, repeating_);
    std::tie(rest_, repeating_) = std::tuple(before.substr(before.size() - back), true);
    auto checked = check();
    std::tie(rest_, repeating_) = outer;
    return checked;
  }
  void finish() const {
    need(!has_words(), "the step has too many words");
    need(rest_.empty(), "the proof is complete here, but the file goes on");
  }

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool is_cited(std::size_t line) const { return !repeating_ && cited_[line]; }
  [[nodiscard]] bool has_words() const { return !words_.empty(); }
  bool take_pass() { return (words_ == "pass" || words_ == "pass ") && !word().empty(); }
  std::size_t number() { return number_in(word()); }

  int cell() {
    const auto name = word();
    need(!name.empty(), "a cell is missing");
    const auto row = static_cast<int>(std::min<std::size_t>(number_in(name.substr(1)), 99));
    need(rules_.contains({row - 1, name[0] - 'a'}), "that is no cell of the board");
    return index_of({row - 1, name[0] - 'a'});
  }
  [[nodiscard]] int area() const { return rules_.area(); }
  [[nodiscard]] int index_of(Cell cell) const { return cell.row * rules_.width() + cell.column; }
  [[nodiscard]] Cell at(int cell) const { return {cell / rules_.width(), cell % rules_.width()}; }

  /// What `by_cell` holds of each cell goes to its image.
  template <class ByCell>
  void turn(ByCell& by_cell, Symmetry symmetry) const {
    if (symmetry == 0) return;
    const ByCell before = by_cell;
    for (int cell = 0; cell < rules_.area(); ++cell)
      by_cell[index_of(image_of(at(cell), symmetry, rules_))] = before[cell];
  }

  /// Holds a finished step for the `see` that will cite it.
  template <class Kept>
  void keep(std::unordered_map<std::size_t, Kept>& all, std::size_t line, Kept kept) {
    need((kept_bytes_ += kept.bytes()) <= max_kept_bytes,
         "the steps that are cited take too much memory");
    all.emplace(line, std::move(kept));
  }

  /// Reads the rest of a `see`.
  template <class Kept>
  std::pair<Kept, Symmetry> recall(std::unordered_map<std::size_t, Kept>& all, bool heros_turn) {
    const auto back = number();
    need(!repeating_, "a step that is read again may not hold see");
    need(back > 0 && back < line_, "there is no such line to see");
    const bool turned = has_words();
    const auto symmetry = static_cast<Symmetry>(std::min<std::size_t>(number(), 8));
    need(!turned || (symmetry > 0 && symmetry < symmetry_count(rules_)),
         "the board has no such symmetry");
    const auto kept = all.find(line_ - back);
    need(kept != all.end() && kept->second.heros_turn == heros_turn,
         "no finished step of this game and turn starts on that line");
    if (!cites_last_[line_]) return {kept->second, symmetry};
    kept_bytes_ -= kept->second.bytes();
    return {std::move(all.extract(kept).mapped()), symmetry};
  }

  void spend(std::uint64_t work) {
    need(work <= allowance_, "the steps ask too much work for their length");
    allowance_ -= work;
  }
  void need(bool holds, std::string_view otherwise) const {
    if (!holds) throw Fault{("line " + std::to_string(line_) + ": ").append(otherwise)};
  }
  void refuse_open(int cell) const {
    need(false, "the reply " + name_of(at(cell)) + " has no answer");
  }

  template <class Test>
  [[nodiscard]] std::vector<int> cells_where(Test holds) const {
    std::vector<int> cells;
    for (int cell = 0; cell < area(); ++cell) {
      if (holds(cell)) cells.push_back(cell);
    }
    return cells;
  }

  /// Null unless one is wanted. No check reads it.
  Outline* const outline;

 private:
  /// Takes all up to the first `end` off the front of `text`, and that too.
  static std::string_view take_until(std::string_view& text, char end) {
    const auto piece = text.substr(0, std::ranges::find(text, end) - text.begin());
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    return piece;
  }
  /// Anything but a number gives 0.
  static std::size_t number_in(std::string_view digits) {
    std::size_t number = 0;
    const char* const end = digits.data() + digits.size();
    return std::from_chars(digits.data(), end, number).ptr == end ? number : 0;
  }
  std::string_view word() { return take_until(words_, ' '); }

  Rules rules_;
  std::string_view text_;
  std::string_view rest_;
  std::string_view words_;
  std::size_t line_ = head_lines;
  bool repeating_ = false;
  std::vector<bool> cited_;
  std::vector<bool> cites_last_;
  std::size_t kept_bytes_ = 0;
  std::uint64_t allowance_ = free_work;
};

}  // namespace tictactoe::proof
