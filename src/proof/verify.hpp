// The checker of docs/proofs.md. It trusts only the rules, and only plays out what a proof names.
#pragma once

#include <map>

#include "tictactoe/rules.hpp"

namespace tictactoe::proof {

/// What the head of a proof says that it proves.
struct Claim {
  Position position;
  Outcome value = Outcome::draw;
  bool abridged = false;  // Version 2, which has `again`.
};

/// With the blank one that ends it.
constexpr std::size_t head_lines = 7;

std::string write_head(const Claim& claim);
/// Takes the head off the front of `text`.
Result<Claim> read_head(std::string_view& text);

struct Verdict {
  Claim claim;
  /// The first step that fails, and why. Nothing if the claim is proven.
  std::optional<std::string> fault;
};

/// What the checker works out on its way, for those who play a proof. It numbers cells in reading
/// order, and knows a step by its first line.
struct Outline {
  struct Extent {
    std::size_t last_line = 0;
    std::vector<int> zone;
  };
  std::map<std::size_t, Extent> steps;
  /// For the line of a `done` and a reply with no answer: the reply that is at least as good.
  std::map<std::pair<std::size_t, int>, int> better;
  /// The lines of each `count`.
  std::map<std::size_t, std::vector<std::vector<int>>> counted;
};

/// The error says why the text is no proof at all.
Result<Verdict> verify(std::string_view text, Outline* outline = nullptr);

}  // namespace tictactoe::proof
