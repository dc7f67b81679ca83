#pragma once

#include "core/tables/shared.h"
#include "ui/figure/model/figure.h"

// What a plane shows of more dimensions, and what it hides.

namespace ballast {

/// Arrows from the origin, within the box, for the features that correlate most with the axes.
std::vector<Mark> loadingMarks(const Workspace& workspace, const ViewBox& box);

/// Around the real rows that are drawn on the wrong side of the boundary. The minority's come last.
std::vector<Mark> misdrawnMarks(const Workspace& workspace, const Points& real,
                                const Indices& rows);

/// How many those are, in several wordings.
QStringList describeMisdrawn(const Workspace& workspace, const Indices& rows);

} // namespace ballast
