#include "ui/plot/boundary_drag.h"

#include "core/results/panel_result.h"

namespace ballast {

bool isOnBoundary(const PanelResult& result, FixedThreshold threshold, const Frame& frame,
                  QPointF position) {
    if (!result.model || !result.decision.hasThreshold || !frame.rect().contains(position)) {
        return false;
    }
    constexpr double reach = 4;
    const double cut = result.decision.at(threshold).cut;
    int above = 0;
    for (const QPointF offset : {QPointF(reach, 0), {-reach, 0}, {0, reach}, {0, -reach}}) {
        const QPointF place = frame.toPlane(position + offset);
        above += (result.planeAfter ? result.planeAfter->above(cut, place.x(), place.y())
                                    : result.scoreInPlane(place.x(), place.y()) - cut) > 0
                     ? 1
                     : 0;
    }
    return above % 4 != 0;
}

BoundaryDrag::BoundaryDrag(Document& document, SharedResult result)
    : document_(document), result_(std::move(result)) {
    document_.beginGesture();
}

// NOLINTNEXTLINE(bugprone-exception-escape)
BoundaryDrag::~BoundaryDrag() {
    document_.endGesture();
}

void BoundaryDrag::moveTo(QPointF place) {
    const double threshold =
        result_->decision.thresholdAt(result_->scoreInPlane(place.x(), place.y()));
    // At 0 or 1 there may be no boundary left to take hold of.
    if (threshold > 0 && threshold < 1) {
        document_.setThreshold(std::clamp(threshold, 1e-12, 1 - 1e-12));
    }
}

} // namespace ballast
