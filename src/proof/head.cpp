#include <array>

#include "proof/verify.hpp"
#include "rules/read.hpp"

namespace tictactoe::proof {

std::string write_head(const Claim& claim) {
  const Rules& rules = claim.position.rules();
  return std::string("tictactoe-proof ") + (claim.abridged ? '2' : '1') +
         "\nsize: " + size_of(rules) + "\nline: " + std::to_string(rules.line()) +
         "\nrule: " + std::string(word(rules.rule())) +
         "\nposition: " + claim.position.board().diagram() +
         "\nvalue: " + std::string(word(claim.value)) + "\n\n";
}

Result<Claim> read_head(std::string_view& text) {
  constexpr std::size_t longest_line = 1000;
  constexpr std::array<std::string_view, head_lines> starts = {
      "tictactoe-proof ", "size: ", "line: ", "rule: ", "position: ", "value: ", ""};
  std::array<std::string_view, head_lines> fields;
  for (std::size_t i = 0; i < head_lines; ++i) {
    const auto end = text.substr(0, longest_line).find('\n');
    if (end == std::string_view::npos || !text.starts_with(starts[i])) {
      return tl::make_unexpected("line " + std::to_string(i + 1) + " must be \"" +
                                 std::string(starts[i]) + (starts[i].empty() ? "\"" : "...\""));
    }
    fields[i] = text.substr(starts[i].size(), end - starts[i].size());
    text.remove_prefix(end + 1);
  }
  const auto [version, size, line, rule, diagram, value, blank] = fields;
  const bool abridged = version == "2";
  if (version != "1" && !abridged) return tl::make_unexpected("only versions 1 and 2 are known");
  if (!blank.empty()) return tl::make_unexpected("a blank line must follow the value");
  const auto known_rule = parse_rule(rule);
  if (!known_rule) return tl::make_unexpected(known_rule.error());
  const auto rules = Rules::parse(size, line, *known_rule);
  if (!rules) return tl::make_unexpected(rules.error());
  const auto position = Board::parse(diagram, rules->line(), *known_rule).and_then(Position::judge);
  if (!position) return tl::make_unexpected(position.error());
  if (position->rules() != *rules) return tl::make_unexpected("the position is not of that size");
  return parse_outcome(value).map([&](Outcome outcome) {
    return Claim{*position, outcome, abridged};
  });
}

}  // namespace tictactoe::proof
