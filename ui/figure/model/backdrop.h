#pragma once

#include "core/tables/toys/truth.h"
#include "ui/figure/model/plane_points.h"

namespace ballast {

/// The real points of one side, or of one class that is kept apart.
struct ClassPoints {
    QString legend;
    MarkStyle look;
    Points points;
    Labels counts;
};

/// What is the same in every picture of a workspace, and is slow to work out for a large one.
struct Backdrop {
    PlanePoints data;
    ClassPoints minority;
    ClassPoints majority;
    /// Those that are kept apart, largest first.
    std::vector<ClassPoints> classes;
    /// Set if a fitted view leaves outliers beyond its edge.
    std::optional<QRectF> bulk;
    /// The real points that a fitted view shows, and that view.
    Points framed;
    ViewBox box;
    /// See `roomForPrior`.
    Points priorRoom;
    std::vector<Mark> outliers;
    /// Empty unless the axes mix the columns of a table.
    std::vector<Mark> loadings;
    std::optional<Truth> truth;

    explicit Backdrop(const Workspace& workspace);

    /// Those of the points that a fitted view should show.
    Points inBulk(const Points& points) const;
};

} // namespace ballast
