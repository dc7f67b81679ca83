#pragma once

#include "core/data/dataset.h"

namespace ballast {

/// The share of the synthetic points that lie among the majority, less that of the real minority
/// points, from a sample of each. A point does so if its nearest real point is majority, or is a
/// minority point whose own nearest is, so that a pile on an outlier counts too.
double excessAmongMajority(const Dataset& data, const Matrix& minority, const Matrix& synthetic);

} // namespace ballast
