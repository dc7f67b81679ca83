#pragma once

#include "core/tables/workspace.h"

namespace ballast {

/// Reads the workspace's table, and its test table, as its spec says. Each leak that the user has
/// left to Ballast is closed, by reading again without it. Throws InputError.
void readAndCloseLeaks(Workspace& workspace, const Progress& progress);

} // namespace ballast
