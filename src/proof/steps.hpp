// Reads the steps of a proof word by word, and keeps the checker within its limits.
#pragma once

#include <algorithm>

#include "proof/verify.hpp"
#include "rules/read.hpp"
#include "rules/symmetry.hpp"
#include "text/text.hpp"

namespace tictactoe::proof {

constexpr std::size_t max_depth = 2000;
constexpr std::size_t max_kept_bytes = 800'000'000;
constexpr std::int64_t free_work = 50'000'000;  // In looks at a line or a cell.
constexpr std::int64_t work_per_byte = 2000;

/// Throws std::invalid_argument at the first step that fails. Cells are numbers, as in an Outline.
class Steps {
 public:
  /// A first look, from the end, finds the last citation of each step, which is dropped after it.
  Steps(std::string_view text, const Rules& board, Outline* wanted = nullptr)
      : rules(board), outline(wanted), text_(text), rest_(text) {
    cited_ = cites_last_ = std::vector<bool>(head_lines + std::ranges::count(text, '\n') + 2);
    for (auto line = cited_.size() - 1; line > head_lines; --line) {
      const auto words = text.substr(text.rfind('\n') + 1);
      text.remove_suffix(std::min(words.size() + 1, text.size()));
      if (!words.starts_with("see ")) continue;
      const auto back = text::number<std::size_t>(text::cut(words.substr(4), " ").first);
      const auto cited = line - std::min(back.value_or(0), line);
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
    words_ = text::take_until(rest_, "\n");
    need(words_.size() < left, "the proof ends too soon");
    repeating_ ? spend(words_.size()) : void(allowance_ += work_per_byte * (words_.size() + 1));
    return word();
  }

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] bool is_cited(std::size_t line) const { return !repeating_ && cited_[line]; }
  [[nodiscard]] bool has_words() const { return !words_.empty(); }
  [[nodiscard]] bool is_over() const { return !has_words() && rest_.empty(); }
  bool take_pass() { return (words_ == "pass" || words_ == "pass ") && !word().empty(); }
  std::size_t number() { return text::number<std::size_t>(word()).value_or(0); }
  int cell() {
    const auto name = word();
    need(!name.empty(), "a cell is missing");
    const Cell named = {text::number<std::uint8_t>(name.substr(1)).value_or(0) - 1, name[0] - 'a'};
    need(rules.contains(named), "that is no cell of the board");
    return index_of(named);
  }
  [[nodiscard]] int index_of(Cell cell) const { return cell.row * rules.width() + cell.column; }
  [[nodiscard]] Cell at(int cell) const { return {cell / rules.width(), cell % rules.width()}; }
  [[nodiscard]] std::vector<int> listed(const auto& cells) const {
    std::vector<int> list;
    for (int cell = 0; cell < rules.area(); ++cell) {
      if (cells[cell]) list.push_back(cell);
    }
    return list;
  }

  /// Ends the step that began on `line`. One that will be cited is kept, as one list of sets.
  void end(auto& all, std::size_t line, bool heros_turn, const auto& gave, const auto& start) {
    if (outline) outline->steps[line] = {line_, listed(gave[0])};
    if (!is_cited(line)) return;
    auto& sets = all[2 * line + heros_turn] = {gave.begin(), gave.end()};
    sets.insert(sets.end(), start.begin(), start.end());
    need((kept_bytes_ += bytes_of(sets)) <= max_kept_bytes, "cited steps take too much memory");
  }
  /// Reads the rest of a `see`. Gives what that step gave and then what it started from, as images.
  auto recall(auto& all, bool heros_turn) {
    const auto back = number();
    need(!repeating_, "a step that is read again may not hold see");
    need(back > 0 && back < line_, "there is no such line to see");
    const bool turned = has_words();
    const auto way = static_cast<Symmetry>(std::min<std::size_t>(number(), 8));
    need(!turned || (way > 0 && way < symmetry_count(rules)), "the board has no such symmetry");
    const auto kept = all.find(2 * (line_ - back) + heros_turn);
    need(kept != all.end(), "no finished step of this game and turn starts on that line");
    auto sets = kept->second;
    spend(turned ? sets.size() * rules.area() : 0);
    for (int cell = 0; turned && cell < rules.area(); ++cell) {
      const int image = index_of(image_of(at(cell), way, rules));
      for (std::size_t n = 0; n < sets.size(); ++n) sets[n][image] = kept->second[n][cell];
    }
    if (cites_last_[line_]) kept_bytes_ -= bytes_of(all.extract(kept).mapped());
    return sets;
  }
  /// Reads the rest of an `again`, and lets `check` read that earlier step as part of this line.
  auto again(std::string_view word, auto check) {
    const auto before = text_.substr(0, word.data() - text_.data());
    const auto at = before.size() - number();
    need(at < before.size() && (at == 0 || before[at - 1] == '\n'), "no line starts there");
    const auto outer = std::tuple(rest_, repeating_);
    std::tie(rest_, repeating_) = std::tuple(before.substr(at), true);
    auto checked = check();
    std::tie(rest_, repeating_) = outer;
    return checked;
  }

  void spend(std::size_t work) { need((allowance_ -= work) >= 0, "the steps ask too much work"); }
  void need(bool holds, std::string_view fault) const {
    if (!holds) throw std::invalid_argument(("line " + std::to_string(line_) + ": ").append(fault));
  }
  void refuse(int reply) const {
    need(false, "the reply " + letter_and_number(at(reply)) + " has no answer");
  }

  const Rules rules;
  Outline* const outline;  // Null unless one is wanted. No check reads it.

 private:
  static auto bytes_of(const auto& sets) { return sizeof sets + sets.size() * sizeof sets[0]; }
  std::string_view word() { return text::take_until(words_, " "); }

  std::string_view text_, rest_, words_;
  std::size_t line_ = head_lines;
  bool repeating_ = false;
  std::vector<bool> cited_, cites_last_;
  std::size_t kept_bytes_ = 0;
  std::int64_t allowance_ = free_work;
};

}  // namespace tictactoe::proof
