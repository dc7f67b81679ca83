#pragma once

#include "core/data/dataset.h"

// SMOTE-NC's distance: the squared distance over the numbers, plus s² for each category that
// differs.

namespace ballast {

/// s: the median, over the features that are not categorical, of the minority's standard deviation.
/// None if there is no such feature. The data must have a schema.
std::optional<double> categoryDistance(const Dataset& data);

/// Scales the numbers as asked, and the categories so that the Euclidean distance is that
/// one.
Scaling fitScaling(const Dataset& data, ScaleKind kind);

} // namespace ballast
