// Scratch folders, and the real binary as a child process.
#pragma once

#include <filesystem>
#include <string>

namespace tictactoe::test {

/// A new empty folder, removed with all that it holds.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string read(const std::string& name) const;
  void write(const std::string& name, const std::string& text) const;

 private:
  std::filesystem::path path_;
};

struct Finished {
  int status = 0;  // As a shell reports it.
  std::string out;
  std::string err;
};

/// Runs a bash command in `folder`, which is also its XDG_STATE_HOME. The binary is on its PATH.
Finished shell(const Scratch& folder, const std::string& command, const std::string& input = "");

}  // namespace tictactoe::test
