// Mouse reports are read here and not by ncurses, which under tmux and screen asks for a form of
// them that ends at column 223.
#include "tui/keyboard.hpp"

#include <curses.h>

#include <cwctype>
#include <string>

#include "rules/text.hpp"

namespace tictactoe::tui {
namespace {

constexpr wint_t escape_code = 27;
constexpr wint_t control(char letter) { return letter - 'A' + 1; }

Input from_mouse(int button, int column, int row) {
  if (button == 0) return {Key::click, 0, {row - 1, column - 1}};
  return {button == 64 ? Key::up : button == 65 ? Key::down : Key::none};
}

Key from_function_key(wint_t code) {
  switch (code) {
    case KEY_UP:
    case KEY_BTAB: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_HOME: return Key::home;
    case KEY_END: return Key::end;
    case KEY_ENTER: return Key::enter;
    case KEY_BACKSPACE: return Key::backspace;
    default: return Key::none;
  }
}

Input from_character(wint_t code) {
  switch (code) {
    case '\r':
    case '\n': return {Key::enter};
    case '\t': return {Key::down};
    case '\b':
    case 127: return {Key::backspace};
    case control('U'): return {Key::erase_line};
    case control('L'): return {Key::redraw};
    default: return std::iswprint(code) != 0 ? typed(static_cast<wchar_t>(code)) : Input{};
  }
}

/// Reads a sequence to its end, so that no part of an unknown one is taken for a move.
Input read_after_escape() {
  const int opener = ::wgetch(stdscr);
  if (opener != '[' && opener != 'O') {
    if (opener != ERR) ::ungetch(opener);
    return {Key::escape};
  }
  constexpr std::size_t longest = 32;
  std::string sequence;
  const auto complete = [&] {
    if (sequence.starts_with('M') && opener == '[') return sequence.size() == 4;
    return sequence.size() == longest || (!sequence.empty() && sequence.back() >= '@');
  };
  ::wtimeout(stdscr, ::get_escdelay());
  for (int byte = 0; !complete() && (byte = ::wgetch(stdscr)) != ERR;) {
    sequence += static_cast<char>(byte);
  }
  ::wtimeout(stdscr, 0);
  return decode_sequence(sequence);
}

}  // namespace

Input decode_sequence(std::string_view sequence) {
  if (sequence == "A") return {Key::up};
  if (sequence == "B") return {Key::down};
  if (sequence == "C") return {Key::right};
  if (sequence == "D") return {Key::left};
  if (sequence.starts_with('M') && sequence.size() == 4) {
    const auto field = [&](int at) { return static_cast<unsigned char>(sequence[at]) - ' '; };
    return from_mouse(field(1), field(2), field(3));
  }
  const auto fields = text::split(sequence, "<;M");
  if (!sequence.starts_with('<') || !sequence.ends_with('M') || fields.size() != 3) return {};
  const auto field = [&](int at) { return std::max(text::number(fields[at]).value_or(-1), -1); };
  return from_mouse(field(0), field(1), field(2));
}

std::optional<Input> read_input() {
  wint_t code = 0;
  const int kind = ::wget_wch(stdscr, &code);
  if (kind == ERR) return std::nullopt;
  if (kind == KEY_CODE_YES) return Input{from_function_key(code)};
  return code == escape_code ? read_after_escape() : from_character(code);
}

}  // namespace tictactoe::tui
