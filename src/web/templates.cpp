#include "web/templates.hpp"

#include <kainjow/mustache.hpp>
#include <stdexcept>

#include "rules/text.hpp"
#include "web/embedded.hpp"

namespace tictactoe::web {
namespace {

namespace mustache = kainjow::mustache;

/// A template on one line, with each {{>partial}} that has a line to itself put in its place.
/// The library would parse a partial again on every use.
std::string source_of(std::string_view name) {
  const auto file = embedded_file(std::string(name) + ".html");
  if (file.empty()) throw std::logic_error("there is no template " + std::string(name));
  std::string source;
  for (auto line : text::split(file, "\n")) {
    line = text::trim(line);
    if (line.starts_with("{{>")) {
      source += source_of(line.substr(3, line.size() - 5));
    } else {
      const bool only_a_tag = line.starts_with("{{") && line.find("}}") == line.size() - 2;
      source.append(line).append(only_a_tag ? "" : " ");
    }
  }
  return source;
}

mustache::mustache& template_named(const std::string& name) {
  static std::unordered_map<std::string, mustache::mustache> parsed;
  auto found = parsed.find(name);
  if (found == parsed.end()) found = parsed.emplace(name, source_of(name)).first;
  if (!found->second.is_valid())
    throw std::logic_error(name + ": " + found->second.error_message());
  return found->second;
}

}  // namespace

struct Fields::Data {
  mustache::data values;
};

Fields::Fields() : data_(std::make_unique<Data>()) {}
Fields::Fields(Fields&&) noexcept = default;
Fields::~Fields() = default;

Fields& Fields::text(const char* name, std::string_view value) {
  if (!value.empty()) data_->values[name] = mustache::data(std::string(value));
  return *this;
}

Fields& Fields::number(const char* name, long long value) {
  return text(name, std::to_string(value));
}

Fields& Fields::flag(const char* name, bool value) {
  if (value) data_->values[name] = mustache::data(true);
  return *this;
}

Fields& Fields::group(const char* name, Fields value) {
  data_->values[name] = std::move(value.data_->values);
  return *this;
}

Fields& Fields::list(const char* name, std::vector<Fields> items) {
  mustache::list list;
  list.reserve(items.size());
  for (Fields& item : items) list.push_back(std::move(item.data_->values));
  data_->values[name] = mustache::data(list);
  return *this;
}

std::string Fields::render(const std::string& name) const {
  std::string html;
  template_named(name).render(data_->values, [&](const std::string& part) { html += part; });
  return html;
}

Fields& add_head(Fields& fields, std::string_view title) {
  return fields.text("title", title).text("assets", "/assets/" + std::string(embedded_version()));
}

}  // namespace tictactoe::web
