#pragma once

#include "core/numeric/matrix.h"
#include "core/numeric/random.h"

#include <stop_token>

namespace ballast {

/// The rows in each of k clusters, by Lloyd's iteration from a k-means++ start. None is empty: with
/// fewer distinct points than clusters, some share a row.
std::vector<Indices> clusterByKMeans(const Matrix& points, Index k, Seed seed,
                                     const std::stop_token& stop = {});

} // namespace ballast
