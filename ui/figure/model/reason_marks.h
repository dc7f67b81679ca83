#pragma once

#include "core/results/solver_trace.h"
#include "ui/figure/model/boundary_marks.h"
#include "ui/figure/model/plane_points.h"

namespace ballast {

// Marks that show why a method did what it did.

/// Whether that step of the result's recipe removes noise, and does not merely thin the rows.
bool isCleaning(const PanelResult& result, std::size_t step);

/// Whether a row's kind of point is on show.
using RowFilter = std::function<bool(Index row)>;

/// Beneath the points: the steps' shapes, and lines to the rows that spoke against those removed.
std::vector<Mark> reasonsBeneath(const PanelResult& result, const PlanePoints& points,
                                 const RowFilter& shown);

/// Above them: links, and rings on what was cleaned away, since a few pale points would be lost in
/// the crowd. If asked, also the quantity by which each step explains itself.
LayeredMarks reasonsAbove(const PanelResult& result, const PlanePoints& points,
                          const RowFilter& shown, bool withQuantities);

/// An ensemble part of the way through its rounds: its boundary, and what the round's tree was
/// trained on.
LayeredMarks roundMarks(const Workspace& workspace, const RoundInPlane& round,
                        const PlanePoints& points);

} // namespace ballast
