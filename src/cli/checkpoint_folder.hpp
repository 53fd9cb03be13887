#pragma once

#include "runtime/files.hpp"
#include "tictactoe/engine.hpp"

namespace tictactoe::cli {

/// A checkpoint in a folder, which is made if it is missing. Each file appears whole or not at all,
/// so several runs may share the folder, and any may be killed. A file of over `most_bytes` is
/// passed over, and the first that cannot be written is reported.
Result<Checkpoint> checkpoint_in(const Path& folder, std::size_t most_bytes);

}  // namespace tictactoe::cli
