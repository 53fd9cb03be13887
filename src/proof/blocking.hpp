// Checks the steps of the blocking game, in which the rival wants to fill a line and the hero only
// blocks. A line is the set of its gaps. Each step gives a zone: the hero blocks every line even
// if the rival is given all the cells outside it.
#pragma once

#include <algorithm>
#include <bitset>
#include <unordered_map>

#include "proof/steps.hpp"

namespace tictactoe::proof {

template <std::size_t capacity>
class Blocking {
 public:
  using Cells = std::bitset<capacity>;
  using Lines = std::vector<Cells>;

  explicit Blocking(Steps& steps) : steps_(steps) {}

  /// Reads the gifts that follow the word `block`, and the steps below it.
  Cells begin(const std::vector<std::vector<int>>& open, bool heros_turn, std::size_t depth) {
    Cells gifts;
    while (steps_.has_words()) gifts.set(steps_.cell());
    Lines lines;
    for (const auto& gaps : open) {
      Cells line;
      for (const int gap : gaps) line.set(gap);
      add(lines, line & ~gifts);
    }
    return step(std::move(lines), heros_turn, depth + 1);
  }

 private:
  struct Kept {
    Lines lines;
    bool heros_turn;
    Cells zone;
  };

  static bool within(const Cells& part, const Cells& whole) { return (part & whole) == part; }

  static Cells cells_of(const Lines& lines) {
    Cells cells;
    for (const Cells& line : lines) cells |= line;
    return cells;
  }

  /// Keeps no line that includes another: to block the smaller is to block both.
  void add(Lines& lines, const Cells& line) {
    steps_.need(line.any(), "the rival fills a line");
    steps_.spend(lines.size());
    if (std::ranges::any_of(lines, [&](const Cells& old) { return within(old, line); })) return;
    std::erase_if(lines, [&](const Cells& old) { return within(line, old); });
    lines.push_back(line);
  }

  Lines after_rival_takes(const Lines& lines, const Cells& cells) {
    Lines next = lines;
    std::erase_if(next, [&](const Cells& line) { return (line & cells).any(); });
    for (const Cells& line : lines) {
      if ((line & cells).any()) add(next, line & ~cells);
    }
    return next;
  }

  Cells step(Lines lines, bool heros_turn, std::size_t depth) {
    if (lines.empty()) return {};
    steps_.descend(depth);
    steps_.spend(lines.size());
    const auto word = steps_.next();
    const auto start = steps_.line();
    Kept kept{steps_.is_cited(start) ? lines : Lines(), heros_turn, {}};
    if (!kept.lines.empty()) steps_.keep(sizeof(Cells) * (lines.size() + 1));
    if (word == "pairs") {
      kept.zone = pairs(std::move(lines), heros_turn, depth);
    } else if (word == "count") {
      kept.zone = count(lines);
    } else if (word == "see") {
      kept.zone = see(lines, heros_turn);
    } else if (heros_turn) {
      steps_.need(word == "move", "the hero's turn needs move, pairs, count or see");
      const int cell = steps_.cell();
      std::erase_if(lines, [&](const Cells& line) { return line[cell]; });
      kept.zone = step(std::move(lines), false, depth + 1).set(cell);
    } else {
      kept.zone = replies(lines, word, depth);
    }
    return kept.lines.empty() ? kept.zone : (kept_[start] = std::move(kept)).zone;
  }

  /// The hero answers one cell of a pair with the other, and so blocks each line that holds both.
  Cells pairs(Lines lines, bool heros_turn, std::size_t depth) {
    Cells paired;
    do {
      const int first = steps_.cell();
      const int second = steps_.cell();
      steps_.need(first != second && !paired[first] && !paired[second], "the pairs overlap");
      paired.set(first).set(second);
      std::erase_if(lines, [&](const Cells& line) { return line[first] && line[second]; });
    } while (steps_.has_words());
    lines = after_rival_takes(lines, paired);
    return paired | step(std::move(lines), heros_turn, depth + 1);
  }

  /// The Erdős-Selfridge criterion: the sum of 2^-gaps is under a half.
  Cells count(const Lines& lines) {
    constexpr std::uint64_t one = std::uint64_t{1} << Rules::max_side;
    std::uint64_t sum = 0;
    for (const Cells& line : lines) sum += one >> line.count();
    steps_.need(sum < one / 2, "the lines count for a half or more");
    return cells_of(lines);
  }

  Cells see(const Lines& lines, bool heros_turn) {
    const auto citation = steps_.citation();
    const auto kept = kept_.find(citation.line);
    steps_.need(kept != kept_.end() && kept->second.heros_turn == heros_turn,
                "no finished step of this game and turn starts on that line");
    const auto& images = citation.images;
    const bool turned = !std::ranges::is_sorted(images);
    const auto image_of = [&](const Cells& cells) {
      Cells image;
      for (std::size_t cell = 0; turned && cell < images.size(); ++cell)
        image[images[cell]] = cells[cell];
      return turned ? image : cells;
    };
    Lines blocked = kept->second.lines;
    steps_.spend((lines.size() + (turned ? images.size() : 0)) * blocked.size());
    std::ranges::transform(blocked, blocked.begin(), image_of);
    for (const Cells& line : lines) {
      steps_.need(std::ranges::any_of(blocked, [&](const Cells& old) { return within(old, line); }),
                  "that step leaves a line open");
    }
    const Cells zone = image_of(kept->second.zone);
    if (citation.is_last) {
      steps_.drop(sizeof(Cells) * (blocked.size() + 1));
      kept_.erase(kept);
    }
    return zone;
  }

  /// An answer to one reply also answers every reply outside its zone.
  Cells replies(const Lines& lines, std::string_view word, std::size_t depth) {
    Cells open = cells_of(lines);
    Cells zone;
    steps_.need(word == "if", "the rival's turn needs if, pairs, count or see");
    for (; word == "if"; word = steps_.next()) {
      const Cells reply = Cells().set(steps_.cell());
      const Cells used = step(after_rival_takes(lines, reply), true, depth + 1);
      open &= used & ~reply;
      zone |= used;
    }
    steps_.need(word == "done", "a list of replies needs if or done");
    // A reply is no better than one that lies on all of its lines.
    while (steps_.has_words()) {
      const int worse = steps_.cell();
      const int better = steps_.cell();
      const auto is_shared = [&](const Cells& line) { return !line[worse] || line[better]; };
      steps_.need(!open[better] && std::ranges::all_of(lines, is_shared),
                  "the second cell must be answered, and lie on every line through the first");
      open.reset(worse);
      zone.set(better);
    }
    for (int cell = 0; open.any(); ++cell) {
      if (open[cell]) steps_.refuse_open(cell);
    }
    return zone;
  }

  Steps& steps_;
  std::unordered_map<std::size_t, Kept> kept_;
};

}  // namespace tictactoe::proof
