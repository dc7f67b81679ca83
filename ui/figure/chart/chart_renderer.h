#pragma once

#include "ui/figure/chart/chart.h"

#include <memory>
#include <optional>

class QWidget;

namespace ballast {

/// Draws charts in a widget, through QCustomPlot.
class ChartRenderer {
public:
    ChartRenderer();
    ~ChartRenderer();

    /// Shows the chart at whatever size it is given. It takes no input.
    QWidget* widget() const;
    /// A plot whose axes are as they were keeps its zoom.
    void show(Chart chart, const Style& style);
    const Chart& chart() const;

    /// None outside the axes.
    std::optional<ChartPlace> placeAt(QPointF position) const;
    QPointF positionOf(const ChartPlace& place) const;

    // A plot never shows more than its whole ranges.
    /// A factor above 1 zooms in.
    void zoom(const ChartPlace& centre, double factor);
    void pan(Index plot, QPointF pixels);
    void fit();

private:
    class Canvas;
    std::unique_ptr<Canvas> canvas_;
};

} // namespace ballast
