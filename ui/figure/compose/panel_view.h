#pragma once

#include "core/results/point_story.h"
#include "ui/figure/model/figure.h"

namespace ballast {

struct Assessment;
struct OtherSamples;
class SliceCheck;
struct SolverFrame;

/// A panel's result, and how it is being looked at.
struct PanelView {
    /// Null shows the data alone.
    SharedResult result{};
    /// Null while the scores are on their way.
    std::shared_ptr<const Assessment> assessment{};
    /// How far the synthetic points have come from their starts, and the boundary from before.
    double transport = 1;
    /// An iteration of the solver, to show in place of the result.
    std::shared_ptr<const SolverFrame> frame{};
    /// A point to explain, while the rest fades.
    std::optional<PointId> focus{};
    /// How far the plane has been taken into the space of a learned metric.
    double morph = 0;
    /// Null unless they are shown, and have arrived.
    std::shared_ptr<const OtherSamples> others{};
    /// For work in the plane: the full model's scores, once they have arrived.
    std::shared_ptr<const Assessment> full{};
    /// For work in the full space, likewise.
    std::shared_ptr<const SliceCheck> slice{};
    /// Only this synthetic point is on its way. Those before it have arrived, and the rest are not
    /// made yet.
    std::optional<Index> newest{};

    /// In the stage of the new points: the result of `withoutMarginTerm`, once it has arrived.
    SharedResult marginless{};

    /// The picture is of work in progress, and not of the result.
    bool isUnfinished() const { return frame || newest; }
    /// How far the classifier has come from the one before. It waits until all points are made.
    double share() const { return isUnfinished() ? 0 : transport; }

    bool operator==(const PanelView&) const = default;
};

} // namespace ballast
