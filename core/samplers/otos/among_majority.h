#pragma once

#include "core/data/dataset.h"

namespace ballast {

/// The share of the synthetic points whose nearest real point is majority, less that of the real
/// minority points, from a sample of each.
double excessAmongMajority(const Dataset& data, const Matrix& minority, const Matrix& synthetic);

} // namespace ballast
