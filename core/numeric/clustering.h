#pragma once

#include "core/numeric/matrix.h"

#include <stop_token>

namespace ballast {

/// Merges clusters while the mean distance between their members is at most `threshold`.
/// Returns each row's cluster, numbered from 0 in order of first appearance.
Indices clusterByAverageLinkage(const Matrix& points, double threshold,
                                const std::stop_token& stop = {});

} // namespace ballast
