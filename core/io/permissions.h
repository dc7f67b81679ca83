#pragma once

#include <filesystem>

namespace ballast {

/// The most that a file may allow. Data passes its own on to all that is written from it.
using Permissions = std::filesystem::perms;

} // namespace ballast
