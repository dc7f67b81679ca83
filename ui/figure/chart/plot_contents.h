#pragma once

#include "ui/figure/chart/chart.h"

class QCPAxisRect;
class QCPLegend;

namespace ballast {

/// Gives the axes their labels, ticks and whole ranges. `size` is about the room that they have.
void setUpAxes(QCPAxisRect& rect, const Plot& plot, QSizeF size, const Style& style);

/// Adds the plot's curves, tiles and outlines to QCustomPlot.
void addContents(QCPAxisRect& rect, const Plot& plot, const Style& style);

/// Its scores come first, so that a name that is cut short takes none with it.
QString legendTextOf(const Series* series);

/// An entry for a series, with at most `width` for its text.
void addLegendEntry(QCPLegend& legend, const Series& series, double width, const Style& style);

} // namespace ballast
