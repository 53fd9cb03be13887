#include "proof/steps.hpp"

#include <algorithm>
#include <charconv>

#include "proof/claim.hpp"

namespace tictactoe::proof {
namespace {

/// Takes all up to the first `end` off the front of `text`, and that too.
std::string_view take_until(std::string_view& text, char end) {
  const auto piece = text.substr(0, text.find(end));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

/// Anything but a number gives 0.
std::size_t count_in(std::string_view digits) {
  std::size_t count = 0;
  const char* const end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, count).ptr == end ? count : 0;
}

}  // namespace

std::string name_of(Cell cell) {
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

Steps::Steps(std::string_view text, const Rules& rules)
    : rules_(rules), size_(text.size()), rest_(text), line_(head_lines) {
  // A first look, from the end, finds the steps that are cited and the last citation of each. So
  // no step is kept for longer than it is needed.
  auto line = head_lines + static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
  cited_.resize(line + 1);
  cites_last_.resize(line + 1);
  for (; line > head_lines; --line) {
    const auto start = text.rfind('\n') + 1;
    auto words = text.substr(start);
    text = text.substr(0, std::max<std::size_t>(start, 1) - 1);
    if (!words.starts_with("see ")) continue;
    words.remove_prefix(4);
    const auto cited = line - std::min(count_in(take_until(words, ' ')), line);
    cites_last_[line] = !cited_[cited];
    cited_[cited] = true;
  }
}

std::string_view Steps::word() { return take_until(words_, ' '); }

std::string_view Steps::next() {
  need(words_.empty(), "the step has too many words");
  ++line_;
  need(rest_.find('\n') != std::string_view::npos, "the proof ends too soon");
  words_ = take_until(rest_, '\n');
  return word();
}

bool Steps::take(std::string_view wanted) { return words_ == wanted && word() == wanted; }

int Steps::cell() {
  const auto name = word();
  need(!name.empty(), "a cell is missing");
  const int column = name[0] - 'a';
  const auto row = static_cast<int>(std::min<std::size_t>(count_in(name.substr(1)), 99)) - 1;
  need(rules_.contains({row, column}), "that is no cell of the board");
  return row * rules_.width() + column;
}

Steps::Citation Steps::citation() {
  const std::size_t back = count_in(word());
  need(back > 0 && back < line_, "there is no such line to see");
  const bool turned = has_words();
  const std::size_t symmetry = count_in(word());
  const std::size_t most = rules_.width() == rules_.height() ? 7 : 3;
  need(!turned || (symmetry > 0 && symmetry <= most), "the board has no such symmetry");
  Citation citation{line_ - back, {}, cites_last_[line_]};
  for (auto [row, column] : rules_.cells()) {
    if ((symmetry & 1) != 0) row = rules_.height() - 1 - row;
    if ((symmetry & 2) != 0) column = rules_.width() - 1 - column;
    if ((symmetry & 4) != 0) std::swap(row, column);
    citation.images.push_back(row * rules_.width() + column);
  }
  return citation;
}

void Steps::finish() {
  need(words_.empty(), "the step has too many words");
  need(rest_.empty(), "the proof is complete here, but the file goes on");
}

void Steps::refuse(const std::string& reason) const {
  throw Refusal{"line " + std::to_string(line_) + ": " + reason};
}

void Steps::refuse_open(int cell) const {
  refuse("the reply " + name_of(rules_.cells()[cell]) + " has no answer");
}

void Steps::keep(std::size_t bytes) {
  kept_ += bytes + bookkeeping_bytes;
  need(kept_ <= max_kept_bytes, "the steps that are cited take too much memory");
}

void Steps::spend(std::uint64_t work) {
  work_ += work;
  need(work_ <= free_work + work_per_byte * (size_ - rest_.size()),
       "the steps ask too much work for their length");
}

}  // namespace tictactoe::proof
