#pragma once

#include "ui/figure/model/plane_points.h"

// Where the synthetic points on show have come from.
namespace ballast {

/// A line from each prior point, or from an even sample of them, to the point that it became.
Mark transportMark(const PlanePoints& points, bool every);

/// A line between each two rows that have a point between them.
Mark parentsMark(const PanelResult& result, const PlanePoints& points);

/// A copy would be hidden by its original, so it is drawn again, larger.
Mark copiesMark(const PanelResult& result, const PlanePoints& points);

/// Puts every point, or `only` one, the share `share` of the way from its start to its place.
void moveFromStarts(const PanelResult& result, double share, std::optional<Index> only,
                    PlanePoints& points);

} // namespace ballast
