#pragma once

#include "core/features/feature_columns.h"

namespace ballast {

/// Makes one nominal field of these flags, of which each row has exactly one set.
void groupAsDummies(const Indices& flags, FeatureColumns& columns);

/// The same for each run of neighbouring flags that is so.
void groupRunsOfDummies(FeatureColumns& columns);

} // namespace ballast
