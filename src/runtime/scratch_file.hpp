#pragma once

#include "runtime/files.hpp"
#include "tictactoe/engine.hpp"

namespace tictactoe {

/// Keeps texts on the disk of `folder`, in a file that has no name. So nothing is left of it,
/// however the process ends.
Checkpoint scratch_file_in(const Path& folder);

}  // namespace tictactoe
