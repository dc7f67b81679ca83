#pragma once

#include "core/results/point_story.h"
#include "core/tables/shared.h"
#include "ui/figure/chart/chart.h"

namespace ballast {

/// A result's first transport plan as a heat map. It lies on its side: a column for each synthetic
/// point, and a row for each minority point, whose strip is on the left.
class PlanChart {
public:
    /// The result must have a plan.
    explicit PlanChart(SharedResult result);

    const SharedResult& result() const { return result_; }
    /// With the point's column or row outlined, if it has one.
    Chart chart(std::optional<PointId> marked) const;

    /// A point's column or row. Empty if it has none.
    QRectF bandOf(PointId point) const;
    /// The synthetic point of a column, or on the strip the minority point of a row.
    PointId pointAt(QPointF place) const;

private:
    SharedResult result_;
    /// Rows of the resampling: the plan's targets from the bottom up, and its new points from the
    /// left.
    Indices minority_;
    Indices made_;
    Chart chart_;
};

} // namespace ballast
