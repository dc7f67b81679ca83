#pragma once

#include "core/tables/shared.h"
#include "ui/state/document.h"

#include <QPointF>

namespace ballast {

enum class Tool { Pan, PaintMinority, PaintMajority, Erase, Move };

/// Only data with two features of its own can be painted: a projection cannot be undone.
bool canPaint(const Workspace& workspace);

/// One stroke of a painting tool, from press to release, which is one step of history.
/// Positions are in the plane.
class Stroke {
public:
    /// The workspace is the one on screen at the press. `radius` is the brush's. Where classes are
    /// kept apart, either painting tool paints the one at `brushClass` among them.
    Stroke(Document& document, SharedWorkspace workspace, Tool tool, QPointF start, double radius,
           Index brushClass = 0);
    Stroke(const Stroke&) = delete;
    Stroke& operator=(const Stroke&) = delete;
    ~Stroke(); // NOLINT(bugprone-exception-escape)

    void extendTo(QPointF position);

private:
    void editPoints(const std::function<void(Edits&)>& change);
    PlacedPoint placedAt(QPointF position) const;
    std::string classToPaint(Index brushClass) const;
    void spray(QPointF position);
    void eraseAlong(QPointF from, QPointF to);
    void grabNearest();

    Document& document_;
    SharedWorkspace workspace_;
    Tool tool_;
    double radius_;
    /// The real points at the press, by row of the working data.
    std::vector<QPointF> points_;
    QPointF last_;
    /// Of the points that are painted, or of the one that is held.
    std::string className_;
    std::optional<Index> grabbed_;
};

} // namespace ballast
