#pragma once

#include "core/tables/shared.h"

#include <string>
#include <vector>

namespace ballast {

/// What to call each of some data sets in a table: its file's name with no path, or its toy. Those
/// that would be alike are told apart by their classes, or else numbered.
std::vector<std::string> titlesOf(const std::vector<SharedWorkspace>& workspaces);

/// For a caption: each choice in reading and scaling the data that is not the default, such as
/// "minority 'yes'" or "without 'age'".
std::vector<std::string> describeChoices(const Workspace& workspace);

/// For a paper, in sentences: its classes and features, how they are scaled, and all that was left
/// out.
std::string describeForPaper(const Workspace& workspace);

} // namespace ballast
