#pragma once

#include "core/results/panel_result.h"

namespace ballast {

/// What a model of the full space says of each real point, beside what it says of the place where
/// that point is drawn.
class SliceCheck {
public:
    SliceCheck() = default;
    explicit SliceCheck(const PanelResult& result, const std::stop_token& stop = {});

    /// The real rows that are drawn on the wrong side of the boundary at this cut, or in the region
    /// of another class than the model gives them.
    Indices misdrawn(double cut) const;

private:
    /// Scores, or where classes are kept apart, the winning class.
    Vector ofPoints_;
    Vector ofPlaces_;
    bool byClass_ = false;
};

} // namespace ballast
