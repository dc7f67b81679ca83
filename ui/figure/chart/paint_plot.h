#pragma once

#include "ui/figure/chart/chart.h"

namespace ballast {

/// What lies within a plot's axes. On screen those may show only a part of it.
void paintPlot(QPainter& painter, const Plot& plot, const Axes& axes, const Style& style);

} // namespace ballast
