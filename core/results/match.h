#pragma once

#include "core/data/dataset.h"
#include "core/pipeline/resampling.h"
#include "core/results/assessment.h"

// Measures of likeness between sets of points. Each looks at an even sample of 1,000 points at
// most.
namespace ballast {

/// None without synthetic points, or if the minority is all in one place.
std::optional<Match> measureMatch(const Dataset& real, const Matrix& synthetic,
                                  const std::stop_token& stop = {});

/// Of the points that were kept. Classes that are kept apart are each measured against their own,
/// and count by their new points.
std::optional<Match> measureMatch(const Dataset& real, const Resampling& resampling,
                                  const std::stop_token& stop = {});

constexpr Index trustedNeighbours = 10;

/// The share of each point's nearest neighbours in all the features that are still among its
/// nearest in the plane.
double neighboursKept(const Workspace& workspace, const std::stop_token& stop = {});

} // namespace ballast
