#pragma once

#include "core/tables/columns/features.h"

namespace ballast {

/// Makes one nominal field of each group of flags that the reading names, and of each run of
/// flags of which every row has exactly one set. Throws InputError if a named group is not
/// so.
void groupDummies(const Table& table, const Reading& reading, FeatureColumns& columns);

} // namespace ballast
