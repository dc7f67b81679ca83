#pragma once

#include "core/options/options.h"

namespace ballast {

/// The options that say how a file becomes a table, and the table labelled points.
std::vector<Option> readingOptions();

/// Groups, an order, and a separate test file.
std::vector<Option> holdOutOptions();

} // namespace ballast
