#pragma once

#include "core/numeric/matrix.h"

#include <stop_token>

namespace ballast {

/// For each query row, the k candidate rows nearest to it (or all, if there are fewer), nearest
/// first. A row is never its own neighbour, though its duplicates are. Ties go to the lower row.
std::vector<Indices> nearestNeighbours(const Matrix& points, const Indices& queries,
                                       const Indices& candidates, Index k,
                                       const std::stop_token& stop = {});

} // namespace ballast
