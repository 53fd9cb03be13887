// The checker of docs/proofs.md. It trusts only the rules, and only plays out what a proof names.
#pragma once

#include <map>

#include "tictactoe/rules.hpp"

namespace tictactoe::proof {

constexpr std::size_t head_lines = 7;  // With the blank one that ends it.

/// What the head of a proof says that it proves.
struct Claim {
  Position position;
  Outcome value = Outcome::draw;
  bool abridged = false;  // Version 2, which has `again`.
};

struct Verdict {
  Claim claim;
  std::optional<std::string> fault;  // The first step that fails, and why, if any does.
};

/// What the checker works out, by line, for those who play a proof. Cells count in reading order.
struct Outline {
  struct Extent {
    std::size_t last_line = 0;
    std::vector<int> zone;
  };
  std::map<std::size_t, Extent> steps;
  std::map<std::pair<std::size_t, int>, int> better;  // At a `done`: what dominates each reply.
  std::map<std::size_t, std::vector<std::vector<int>>> counted;  // At a `count`: its lines.
};

/// Takes the head off the front of `text`. An error, from either, says why it is no proof at all.
Result<Claim> read_head(std::string_view& text);
Result<Verdict> verify(std::string_view text, Outline* outline = nullptr);

}  // namespace tictactoe::proof
