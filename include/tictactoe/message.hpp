// What is to be said, as a value: which message, with which arguments. Only the last step before a
// reader makes text of it, so no code has words to search, compare or edit.
#pragma once

#include <concepts>
#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "tictactoe/language.hpp"

namespace tictactoe {

struct Argument;

class Message {
 public:
  struct Parts;

  /// Says nothing.
  Message() = default;
  /// The same as `verbatim`, so that `failed ? reason : word(mark)` is a message.
  Message(std::string_view words);
  explicit Message(Parts parts);

  [[nodiscard]] bool empty() const { return !parts_ && plain_.empty(); }
  [[nodiscard]] std::string text(const Language& language = english) const;

  /// The same message, with a note that a front end shows the first time that it comes up.
  [[nodiscard]] Message with_note(const Message& note) const;
  /// Its own note, or the first that its arguments have.
  [[nodiscard]] Message note() const;

  /// Adds a sentence. Either may be empty.
  Message& operator+=(const Message& next);
  friend Message operator+(Message first, const Message& next) { return first += next; }
  bool operator==(const Message& that) const;

 private:
  struct Writer;
  friend Message tr_in(std::string_view context, std::string_view pattern,
                       std::vector<Argument> arguments);

  /// Most messages are a pattern and no more. Such a one has no parts, and so allocates nothing.
  std::string_view plain_;
  std::shared_ptr<const Parts> parts_;
};

/// What is the same in every language: a player's name, a cell, a file.
Message verbatim(std::string_view text);

struct Argument {
  Argument(std::string_view called, Message message) : name(called), value(std::move(message)) {}
  Argument(std::string_view called, std::string_view text) : Argument(called, verbatim(text)) {}
  Argument(std::string_view called, char letter) : Argument(called, std::string{letter}) {}
  Argument(std::string_view called, std::integral auto number)
      : Argument(called, std::to_string(number)) {}
  bool operator==(const Argument&) const = default;

  std::string_view name;
  Message value;
};

// Patterns, contexts and the names of arguments are literals.

/// tr("{name} wins!", {{"name", name}})
Message tr(std::string_view pattern, std::initializer_list<Argument> arguments = {});
/// For words that mean different things in different places.
Message tr_in(std::string_view context, std::string_view pattern,
              std::vector<Argument> arguments = {});
/// tr_n("{count} move", "{count} moves", count)
Message tr_n(std::string_view one, std::string_view many, long long count,
             std::initializer_list<Argument> arguments = {});
/// A phrase on its own: capital first, full stop last.
Message sentence(const Message& phrase);

/// Prints it in English. As a template it needs no <ostream> here.
template <class Traits>
auto& operator<<(std::basic_ostream<char, Traits>& out, const Message& message) {
  return out << message.text();
}

/// A value, or the reason there is none. By default the reason is a phrase fit to show a player.
template <class T, class Error = Message>
using Result = tl::expected<T, Error>;

inline auto refuse(Message phrase) { return tl::make_unexpected(std::move(phrase)); }

}  // namespace tictactoe
