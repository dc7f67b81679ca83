#pragma once

#include "ui/figure/page/page_layout.h"

namespace ballast {

/// A chart as a page that fills a pane of the window. Each of its plots can be zoomed and panned.
class ScreenChart {
public:
    /// The plots keep their zoom if their axes are as they were.
    void show(Chart chart, const Style& style, QSize size);
    const Chart& chart() const { return chart_; }
    void paint(QPainter& painter) const;

    /// None outside the axes.
    std::optional<ChartPlace> placeAt(QPointF position) const;
    QPointF positionOf(const ChartPlace& place) const;

    // A plot never shows more than its whole ranges.
    /// A factor above 1 zooms in.
    void zoom(const ChartPlace& centre, double factor);
    void pan(Index plot, QPointF pixels);
    void fit();

private:
    /// Chooses the page's columns, the place of its legend and the size of its text.
    void arrange();
    void showPart(Index plot, QPointF corner, double share);

    Chart chart_;
    /// The window's own. The page's text is smaller.
    Style style_;
    Page page_;
    PageLayout layout_;
};

} // namespace ballast
