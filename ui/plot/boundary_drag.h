#pragma once

#include "core/tables/shared.h"
#include "ui/figure/canvas/geometry.h"
#include "ui/state/document.h"

namespace ballast {

/// Whether the result's boundary passes within a few pixels of a position on the device.
bool isOnBoundary(const PanelResult& result, FixedThreshold threshold, const Frame& frame,
                  QPointF position);

/// Takes the active panel's boundary along with the pointer, by moving its threshold. It is one
/// step of history.
class BoundaryDrag {
public:
    BoundaryDrag(Document& document, SharedResult result);
    BoundaryDrag(const BoundaryDrag&) = delete;
    BoundaryDrag& operator=(const BoundaryDrag&) = delete;
    ~BoundaryDrag(); // NOLINT(bugprone-exception-escape)

    /// The place is in the plane.
    void moveTo(QPointF place);

private:
    Document& document_;
    SharedResult result_;
};

} // namespace ballast
