#pragma once

#include "ui/figure/page/page.h"

class QPainter;

// Axes on paper. QCustomPlot's are a widget's, which no worker may touch, and cannot hold
// mathematics.
namespace ballast {

struct CellAxes {
    QRectF rect;
    /// Their ranges are all that the rectangle shows.
    ChartAxis x;
    ChartAxis y;
    Ticks xTicks;
    Ticks yTicks;

    /// From the numbers on the axes.
    QPointF toDevice(QPointF numbers) const;
    QPointF toNumbers(QPointF position) const;

    /// What the labelled axes take beside and beneath the rectangle.
    double roomBeside(const Style& style) const;
    double roomBeneath(const Style& style) const;
};

CellAxes axesOf(const Plot& plot, const QRectF& rect, const Style& style);
CellAxes axesOf(const PageCell& cell, const QRectF& rect, const Style& style);

/// The ticks, and if asked their labels and the axis' name.
void paintXAxis(QPainter& painter, const CellAxes& axes, bool labelled, const Style& style);
void paintYAxis(QPainter& painter, const CellAxes& axes, bool labelled, const Style& style,
                bool onRight = false);

} // namespace ballast
