#pragma once

#include "core/features/feature_columns.h"

namespace ballast {

/// Finds the columns that are the sum or the difference of others in every row without gaps, and
/// notes them.
void addSums(FeatureColumns& columns);

} // namespace ballast
