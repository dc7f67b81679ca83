#pragma once

#include "core/io/table.h"

namespace ballast {

/// Whether a column of words holds what people wrote, or what tells of one person, and not a few
/// categories. As categories its cells would be copied into synthetic rows and onto charts.
bool isFreeText(const Column& column);

} // namespace ballast
