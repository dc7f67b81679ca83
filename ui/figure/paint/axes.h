#pragma once

#include "ui/figure/canvas/style.h"
#include "ui/figure/canvas/ticks.h"

#include <QRectF>

#include <set>

class QPainter;

// The axes of every chart and every panel of points, on screen and on paper.
namespace ballast {

struct ChartAxis {
    QString label{};
    Range range{0, 1};
    /// If there are any, they stand in for numbers.
    Ticks names{};
    bool logarithmic = false;
    /// Its ticks are whole numbers.
    bool whole = false;
    bool hasTicks = true;
    /// The places of those names that head a group of others.
    std::set<double> headings{};

    /// How far along the range a number lies, from 0 to 1, and the inverse.
    double shareOf(double number) const;
    double numberAt(double share) const;

    bool operator==(const ChartAxis&) const = default;
};

/// What the axes of a panel of points say.
struct PlaneAxes {
    ViewBox view{};
    std::array<AxisUnits, 2> units{};
    QString xLabel{};
    /// Empty if the vertical position means nothing.
    QString yLabel{};
    bool shown = true;

    bool operator==(const PlaneAxes&) const = default;
};

/// A pair of axes, placed on a device.
struct Axes {
    QRectF rect{};
    /// Their ranges are all that the rectangle shows.
    ChartAxis x{};
    ChartAxis y{};
    Ticks xTicks{};
    Ticks yTicks{};

    /// From the numbers on the axes.
    QPointF toDevice(QPointF numbers) const;
    QPointF toNumbers(QPointF position) const;

    /// What the labelled axes take beside and beneath the rectangle.
    double roomBeside(const Style& style) const;
    double roomBeneath(const Style& style) const;

    bool operator==(const Axes&) const = default;
};

/// With as many ticks as there is room for.
Axes axesOf(const ChartAxis& x, const ChartAxis& y, const QRectF& rect, const Style& style);
Axes axesOf(const PlaneAxes& plane, const QRectF& rect, const Style& style);

/// The width of the widest of these ticks' labels.
double tickLabelWidth(const Ticks& ticks, const Style& style);

/// The ticks, and if `labelled` their labels and the axis' name.
void paintXAxis(QPainter& painter, const Axes& axes, bool labelled, const Style& style);
void paintYAxis(QPainter& painter, const Axes& axes, bool labelled, const Style& style,
                bool onRight = false);

/// A faint line across the rectangle at each numbered tick.
void paintGridLines(QPainter& painter, const Axes& axes, const Style& style);

} // namespace ballast
