#pragma once

#include "core/tables/selection.h"

// The sizes that the user wants the classes to have after resampling.
namespace ballast {

using ClassCounts = std::map<std::string, Index>;

/// Each item is CLASS=N, or N for the minority. Throws InputError.
ClassCounts parseCounts(const std::vector<std::string>& items);
std::vector<std::string> formatCounts(const ClassCounts& counts);

/// Sets the `growth` of the selection's data. Throws InputError if a count names no class that is
/// resampled on its own.
void applyCounts(const ClassCounts& counts, Selection& selection);

} // namespace ballast
