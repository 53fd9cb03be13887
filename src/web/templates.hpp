// HTML comes only from the Mustache files in templates/, which escape every value.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tictactoe::web {

/// The values that a template shows. An empty text or list counts as false.
class Fields {
 public:
  Fields();
  Fields(Fields&& that) noexcept;
  ~Fields();

  Fields& text(const char* name, std::string_view value);
  Fields& number(const char* name, long long value);
  Fields& flag(const char* name, bool value);
  Fields& group(const char* name, Fields value);
  Fields& list(const char* name, std::vector<Fields> items);

  /// Fills in templates/NAME.html, as one line.
  [[nodiscard]] std::string render(const std::string& name) const;

 private:
  struct Data;
  std::unique_ptr<Data> data_;
};

/// What templates/head.html needs.
Fields& add_head(Fields& fields, std::string_view title);

}  // namespace tictactoe::web
