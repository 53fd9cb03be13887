// The calls of rules.hpp that can fail, with a Message for the reason. Those wrap these.
#pragma once

#include "text/message.hpp"
#include "tictactoe/rules.hpp"

namespace tictactoe {

Checked<Mark> read_mark(std::string_view text);
Checked<Outcome> read_outcome(std::string_view text);
Checked<Rule> read_rule(std::string_view text);
Checked<Level> read_level(std::string_view text);
Checked<Cell> read_cell(std::string_view text, const Notation& notation);
Checked<Rules> make_rules(int width, int height, std::optional<int> line, Rule rule);
Checked<Rules> read_rules(std::string_view size, std::string_view line = {},
                          Rule rule = Rule::freestyle);
/// "4x5", as `read_rules` takes it.
std::string size_of(const Rules& rules);
/// "b3", on 3x3 too.
std::string letter_and_number(Cell cell);
Checked<Board> read_diagram(std::string_view diagram, std::optional<int> line = {},
                            Rule rule = Rule::freestyle);
Checked<Position> judge_position(const Board& board);

}  // namespace tictactoe
