#include "runtime/scratch_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <map>
#include <memory>

namespace tictactoe {
namespace {

class ScratchFile {
 public:
  explicit ScratchFile(const Path& folder) : file_(open_nameless(folder)) {}

  bool save(const std::string& name, std::string_view text) {
    if (::pwrite(file_.descriptor(), text.data(), text.size(), end_) != std::ssize(text))
      return false;
    places_[name] = {end_, text.size()};
    end_ += std::ssize(text);
    return true;
  }

  [[nodiscard]] std::optional<std::string> load(const std::string& name) const {
    const auto place = places_.find(name);
    if (place == places_.end()) return std::nullopt;
    const auto [start, size] = place->second;
    std::string text(size, '\0');
    if (::pread(file_.descriptor(), text.data(), size, start) != std::ssize(text))
      return std::nullopt;
    return text;
  }

 private:
  static int open_nameless(const Path& folder) {
    std::string name = folder / ".tictactoe-XXXXXX";
    const int descriptor = ::mkostemp(name.data(), O_CLOEXEC);
    if (descriptor >= 0) ::unlink(name.c_str());
    return descriptor;
  }

  OpenFile file_;
  std::map<std::string, std::pair<off_t, std::size_t>> places_;
  off_t end_ = 0;
};

}  // namespace

Checkpoint scratch_file_in(const Path& folder) {
  const auto file = std::make_shared<ScratchFile>(folder);
  return {
      [file](const std::string& name) { return file->load(name); },
      [file](const std::string& name, std::string_view text) { return file->save(name, text); }};
}

}  // namespace tictactoe
