#include "runtime/interrupt.hpp"

#include <atomic>

namespace tictactoe {
namespace {

std::atomic<bool> interrupted = false;

}  // namespace

Interrupt::Interrupt(std::ostream* status) : status_(status) {
  interrupted = false;
  struct sigaction action {};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, nullptr, &before_);
  if (before_.sa_handler != SIG_IGN) sigaction(SIGINT, &action, nullptr);
}

Interrupt::~Interrupt() {
  sigaction(SIGINT, &before_, nullptr);
  if (interrupted) std::raise(SIGINT);
}

bool Interrupt::happened() { return interrupted; }

void Interrupt::show(const std::string& line) {
  if (status_ == nullptr || line == shown_) return;
  // Two more blanks cover the "^C" that the terminal echoes.
  *status_ << '\r' << std::string(shown_.size() + 2, ' ') << '\r' << line << std::flush;
  shown_ = line;
}

}  // namespace tictactoe
