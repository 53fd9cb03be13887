#include "cli/checkpoint_folder.hpp"

#include <unistd.h>

#include <fstream>
#include <utility>

#include "cli/arguments.hpp"

namespace tictactoe::cli {

Result<Checkpoint> checkpoint_in(const Path& folder, std::size_t most_bytes) {
  if (folder.empty()) return tl::make_unexpected("--checkpoint needs the name of a folder");
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) return tl::make_unexpected(folder.string() + ": " + fault.message());
  if (::access(folder.c_str(), R_OK | W_OK | X_OK) != 0) return system_fault(folder);

  const auto load = [=](const std::string& name) -> std::optional<std::string> {
    std::error_code missing;
    const auto size = std::filesystem::file_size(folder / name, missing);
    if (missing || size > most_bytes) return std::nullopt;
    std::string text(size, '\0');
    if (!std::ifstream(folder / name, std::ios::binary).read(text.data(), std::ssize(text)))
      return std::nullopt;
    return text;
  };
  const auto save = [=, warned = false](const std::string& name, std::string_view text) mutable {
    const auto saved = replace_file(folder / name, text);
    if (!saved && !std::exchange(warned, true))
      complain(saved.error() + "; the search goes on, but the checkpoint is not complete");
    return saved.has_value();
  };
  return Checkpoint{load, save};
}

}  // namespace tictactoe::cli
