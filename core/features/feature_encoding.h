#pragma once

#include "core/features/feature_columns.h"

namespace ballast {

constexpr Index mostCategories = 200;

// Each adds the features and the field of one column, whose entry in `columns` has its name, its
// kind and its special codes. NaN is a gap.

void addNumberFeatures(Index column, std::vector<double> values, FeatureColumns& columns);

/// One feature of 0 or 1 for each category. `ofRow` is a place in `names`, or −1 for a gap.
void addCategoryFeatures(Index column, const Indices& ofRow, const std::vector<std::string>& names,
                         FeatureColumns& columns);

/// The values are places in `levels`.
void addLevelFeature(Index column, std::vector<double> values, std::vector<std::string> levels,
                     FeatureColumns& columns);

} // namespace ballast
