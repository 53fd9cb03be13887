#include "tictactoe/message.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "text/text.hpp"
#include "text/unicode.hpp"

namespace tictactoe {

struct Message::Parts {
  /// Stands in place of a pattern.
  std::string verbatim;
  std::string_view context;
  std::string_view pattern;
  std::string_view plural;
  long long count = 1;
  std::vector<Argument> arguments;
  Message note;
  bool capital = false;

  bool operator==(const Parts&) const = default;
};

Message::Message(Parts parts) : parts_(std::make_shared<const Parts>(std::move(parts))) {}

Message::Message(std::string_view words) : Message(verbatim(words)) {}

Message verbatim(std::string_view text) {
  return text.empty() ? Message() : Message({.verbatim = std::string(text)});
}

Message tr(std::string_view pattern, std::initializer_list<Argument> arguments) {
  return tr_in({}, pattern, arguments);
}

Message tr_in(std::string_view context, std::string_view pattern, std::vector<Argument> arguments) {
  if (!context.empty() || !arguments.empty())
    return Message({.context = context, .pattern = pattern, .arguments = std::move(arguments)});
  Message plain;
  plain.plain_ = pattern;
  return plain;
}

Message tr_n(std::string_view one, std::string_view many, long long count,
             std::initializer_list<Argument> arguments) {
  Message::Parts parts{.pattern = one, .plural = many, .count = count, .arguments = arguments};
  parts.arguments.emplace_back("count", count);
  return Message(std::move(parts));
}

Message sentence(const Message& phrase) {
  // TRANSLATORS: Ends a phrase with your language's full stop.
  const Message stopped = tr_in("a phrase as a sentence", "{phrase}.", {{"phrase", phrase}});
  return Message({.pattern = "{words}", .arguments = {{"words", stopped}}, .capital = true});
}

Message& Message::operator+=(const Message& next) {
  if (next.empty()) return *this;
  if (empty()) return *this = next;
  // TRANSLATORS: Leave the space out if your language has none between sentences.
  return *this = tr_in("one sentence after another", "{first} {next}",
                       {{"first", *this}, {"next", next}});
}

bool Message::operator==(const Message& that) const {
  if (!parts_ || !that.parts_) return plain_ == that.plain_ && parts_ == that.parts_;
  return parts_ == that.parts_ || *parts_ == *that.parts_;
}

Message Message::with_note(const Message& note) const {
  return Message({.pattern = "{words}", .arguments = {{"words", *this}}, .note = note});
}

Message Message::note() const {
  if (!parts_) return {};
  Message found = parts_->note;
  for (const Argument& argument : parts_->arguments) {
    if (found.empty()) found = argument.value.note();
  }
  return found;
}

struct Message::Writer {
  const Language& language;
  bool isolates = language.is_right_to_left();
  bool capital_is_due = false;
  std::string out = {};

  void write(const Message& message) {
    if (message.parts_) return write(*message.parts_);
    if (!message.empty()) write(Parts{.pattern = message.plain_});
  }

  void write(const Parts& parts) {
    capital_is_due = capital_is_due || parts.capital;
    if (parts.pattern.empty()) return write_verbatim(parts.verbatim);
    const auto count = parts.plural.empty() ? std::nullopt : std::optional(parts.count);
    std::string_view rest = language.translate(parts.context, parts.pattern, count)
                                .value_or(parts.count == 1 ? parts.pattern : parts.plural);
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
      const auto close = rest.find('}', open);
      const auto name = rest.substr(open + 1, close - open - 1);
      const auto argument = std::ranges::find(parts.arguments, name, &Argument::name);
      if (argument == parts.arguments.end())
        throw std::logic_error("an argument is missing: " + std::string(parts.pattern));
      write_words(rest.substr(0, open));
      write(argument->value);
      rest.remove_prefix(close + 1);
    }
    write_words(rest);
  }

  void write_words(std::string_view words) {
    if (words.empty()) return;
    if (std::exchange(capital_is_due, false)) {
      out += unicode::capitalised(words);
    } else {
      out += words;
    }
  }

  void write_verbatim(std::string_view given) {
    // English has sentences that begin with the system's words. Elsewhere it is a name or a cell.
    if (language.catalogue == nullptr && text::is_letter(given[0])) return write_words(given);
    capital_is_due = false;
    // A number needs no isolating, and "7x6" would turn round.
    const bool apart = isolates && !std::ranges::all_of(given, text::is_digit);
    const std::string_view marks = apart ? "\u2068\u2069" : "";
    const std::size_t half = marks.size() / 2;
    out.append(marks.substr(0, half)).append(given).append(marks.substr(half));
  }
};

std::string Message::text(const Language& language) const {
  if (parts_ && parts_->pattern.empty()) return parts_->verbatim;
  Writer writer{language};
  writer.write(*this);
  return std::move(writer.out);
}

}  // namespace tictactoe
