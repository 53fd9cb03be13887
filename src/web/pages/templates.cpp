#include "web/pages/templates.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "text/text.hpp"
#include "web/pages/embedded.hpp"

namespace tictactoe::web {
namespace {

/// A template on one line, with each partial, which has a line to itself, put in its place.
std::string source_of(std::string_view name) {
  const auto file = embedded_file(std::string(name) + ".html");
  if (file.empty()) throw std::logic_error("there is no template " + std::string(name));
  std::string source;
  for (auto line : text::split(file, "\n")) {
    line = text::trim(line);
    if (line.starts_with("{{>")) {
      source += source_of(line.substr(3, line.size() - 5));
    } else {
      const bool only_a_tag =
          line.starts_with("{{") && line[2] != '"' && line.find("}}") == line.size() - 2;
      source.append(line).append(only_a_tag ? "" : " ");
    }
  }
  return source;
}

/// Null for a character that can stand for itself.
const char* entity_for(char c) {
  switch (c) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    case '\'': return "&#39;";
    case '\r': return "&#13;";
    case '\n': return "&#10;";
    default: return nullptr;
  }
}

/// Safe between tags and inside quotes, and it never breaks the line of an event.
void append_escaped(std::string_view text, std::string& html) {
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const char* const entity = entity_for(text[at])) {
      html.append(text, copied, at - copied).append(entity);
      copied = at + 1;
    }
  }
  html.append(text, copied);
}

/// Chinese and Japanese have none.
std::string_view space_between_sentences(const Language& language) {
  return (verbatim("1") + verbatim("2")).text(language) == "12" ? "" : " ";
}

/// Literal HTML, and the tag that follows it, if any.
struct Piece {
  std::string html;
  char sigil = '\0';
  Name name = "";
  std::string pattern;
  std::string context;
  std::size_t longer_than = 0;
  std::vector<Piece> inside;
};

/// Consumes `source` up to the end of `section`, or all of it outside any section.
std::vector<Piece> parse(std::string_view& source, std::string_view section,
                         const Language& language) {
  std::vector<Piece> pieces;
  for (auto open = source.find("{{"); open != std::string_view::npos; open = source.find("{{")) {
    const auto close = source.find("}}", open);
    if (close == std::string_view::npos) throw std::logic_error("a template's tag is left open");
    Piece& piece = pieces.emplace_back(Piece{std::string(source.substr(0, open))});
    const auto tag = source.substr(open + 2, close - open - 2);
    source.remove_prefix(close + 2);
    if (tag.starts_with('/')) {
      if (tag.substr(1) == section) return pieces;
      throw std::logic_error("a template closes the wrong section: " + std::string(tag));
    }
    if (tag.starts_with('#') || tag.starts_with('^')) {
      piece.sigil = tag.front();
      const auto [name, length] = text::cut(tag.substr(1), ">");
      piece.name = name;
      piece.longer_than = text::number(length).value_or(0);
      piece.inside = parse(source, name, language);
    } else if (tag.starts_with('"')) {
      const auto quoted = text::split(tag, "\"");
      if (quoted.size() > 1) piece.context = quoted.front();
      // Words without arguments are the same every time.
      if (tag.find('{') != std::string_view::npos) {
        piece.sigil = '"';
        piece.pattern = quoted.back();
      } else {
        append_escaped(tr_in(piece.context, quoted.back()).text(language), piece.html);
      }
    } else if (tag == "space") {
      piece.html += space_between_sentences(language);
    } else if (!tag.starts_with('!')) {
      piece.sigil = '=';
      piece.name = tag;
    }
  }
  if (!section.empty()) throw std::logic_error("a template leaves open " + std::string(section));
  pieces.push_back({std::string(source)});
  return pieces;
}

}  // namespace

/// A section sees the fields of those around it.
struct Fields::Scope {
  const Fields& fields;
  const Language& language;
  const Scope* outer = nullptr;

  [[nodiscard]] const Field* find(Name name) const {
    if ((fields.bits_ & name.bit()) != 0) {
      const auto field = std::ranges::find(fields.fields_, name, &Field::name);
      if (field != fields.fields_.end()) return &*field;
    }
    return outer != nullptr ? outer->find(name) : nullptr;
  }

  [[nodiscard]] Message message(std::string_view context, std::string_view pattern) const {
    std::vector<Argument> arguments;
    for (auto open = pattern.find('{'); open < pattern.size(); open = pattern.find('{', open + 1)) {
      const auto braced = pattern.substr(open, pattern.find('}', open) + 1 - open);
      const auto name = braced.substr(1, braced.size() - 2);
      const Field* const field = find(name);
      arguments.emplace_back(name, field ? field->words + verbatim(field->text) : verbatim(braced));
    }
    return tr_in(context, pattern, std::move(arguments));
  }

  void fill(const std::vector<Piece>& pieces, std::string& html) const {
    for (const Piece& piece : pieces) {
      if (!piece.html.empty()) html += piece.html;
      if (piece.sigil == '\0') continue;
      if (piece.sigil == '"') {
        append_escaped(message(piece.context, piece.pattern).text(language), html);
      } else if (const Field* const field = find(piece.name); field == nullptr) {
        if (piece.sigil == '^') fill(piece.inside, html);
      } else if (piece.longer_than > 0) {
        if (field->words.text(language).size() > piece.longer_than) fill(piece.inside, html);
      } else if (piece.sigil == '#') {
        if (field->items.empty()) fill(piece.inside, html);
        for (const Fields& item : field->items)
          Scope{item, language, this}.fill(piece.inside, html);
      } else if (piece.sigil == '=') {
        append_escaped(
            field->words.empty() ? std::string_view(field->text) : field->words.text(language),
            html);
      }
    }
  }
};

Fields::Field& Fields::add(Name name) {
  bits_ |= name.bit();
  if (fields_.size() == fields_.capacity()) fields_.reserve(5 + 6 * fields_.size());
  return fields_.emplace_back(name);
}

Fields& Fields::text(Name name, Message words) {
  if (!words.empty()) add(name).words = std::move(words);
  return *this;
}

Fields& Fields::text(Name name, std::string_view value) {
  if (!value.empty()) add(name).text = value;
  return *this;
}

Fields& Fields::item(Name name, Fields item) {
  const auto list = std::ranges::find(fields_, name, &Field::name);
  auto& items = (list != fields_.end() ? *list : add(name)).items;
  if (items.size() == 1) items.reserve(9);
  return items.emplace_back(std::move(item));
}

std::string Fields::fill(std::string_view source) const {
  std::string html;
  Scope{*this, english}.fill(parse(source, {}, english), html);
  return html;
}

/// Each template is parsed once for a language, because every move fills one in for each player.
/// The general Mustache libraries take longer over that than all the rest of a move.
std::string Page::html(const Language& language) && {
  static std::map<std::pair<std::string_view, std::string_view>, std::vector<Piece>> parsed;
  auto& pieces = parsed[{name, language.code}];
  if (pieces.empty()) {
    const std::string source = source_of(name);
    std::string_view rest = source;
    pieces = parse(rest, {}, language);
  }
  if (name.ends_with("_page")) {
    fields.text("assets", "/assets/" + std::string(embedded_version()))
        .text("language", language.code)
        .flag("right_to_left", language.is_right_to_left());
    for (const Language& each : languages()) {
      Fields& choice = fields.item("languages").text("code", each.code).text("called", each.name());
      choice.flag("chosen", each.code == language.code);
    }
  }
  std::string html;
  html.reserve(8192);
  Fields::Scope{fields, language}.fill(pieces, html);
  return html;
}

}  // namespace tictactoe::web
