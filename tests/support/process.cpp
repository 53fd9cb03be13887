#include "support/process.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace tictactoe::test {

namespace fs = std::filesystem;

Scratch::Scratch() {
  std::string pattern = fs::temp_directory_path() / "tictactoe-test-XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("no scratch folder");
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string Scratch::read(const std::string& name) const {
  std::ostringstream text;
  text << std::ifstream(path_ / name).rdbuf();
  return text.str();
}

void Scratch::write(const std::string& name, const std::string& text) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name) << text;
}

Finished shell(const Scratch& folder, const std::string& command, const std::string& input) {
  const std::string binaries = fs::path(TICTACTOE_BINARY).parent_path();
  folder.write(".in", input);
  folder.write(".run", "export XDG_STATE_HOME=$PWD PATH='" + binaries + "':$PATH\n" + command);
  const std::string line = "cd '" + folder.path().string() + "' && bash .run <.in >.out 2>.err";
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), folder.read(".out"), folder.read(".err")};
}

}  // namespace tictactoe::test
