// Debian has {fmt} only as a shared library, which would load the shared C++ library too. Compiling
// the few functions that we call, once, lets the linker drop both.
#define FMT_HEADER_ONLY
#include <fmt/format.h>

namespace {

[[gnu::used]] std::string (*const format)(fmt::string_view, fmt::format_args) = &fmt::vformat;

}  // namespace
