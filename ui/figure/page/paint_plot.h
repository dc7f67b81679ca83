#pragma once

#include "ui/figure/page/cell_axes.h"

namespace ballast {

/// What lies within a plot's axes, on paper.
void paintPlot(QPainter& painter, const Plot& plot, const CellAxes& axes, const Style& style);

} // namespace ballast
