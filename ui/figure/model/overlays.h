#pragma once

#include "core/results/point_story.h"
#include "ui/figure/model/plane_points.h"

// Marks that show why the points are where they are.
namespace ballast {

/// The values that a method worked out, drawn by their kind. The largest gets a ring of that size.
std::vector<Mark> quantityMarks(const Quantity& quantity, const PlanePoints& points,
                                double largestRing = 16 / 3.5);

/// A line from prior point to minority point for each entry of the plan that holds at least
/// `threshold` of its row, stronger for more mass. Adds a note if there are too many to draw.
std::vector<Mark> planMarks(const PanelResult& result, const PlanePoints& points, double threshold,
                            Notes& notes);

/// Fades the marks, and puts the point and its relatives on top.
void spotlight(const PanelResult& result, const PlanePoints& points, PointId point,
               std::vector<Mark>& marks);

} // namespace ballast
