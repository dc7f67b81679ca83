#pragma once

#include "ui/figure/paint/layout.h"

class QPainter;

// What stands around the marks, on screen and on paper alike.
namespace ballast {

/// A panel's border, the title and the notes.
void paintSurround(QPainter& painter, const FigurePanel& panel, const PanelLayout& layout,
                   const Style& style);

void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const Style& style);

/// The first of the wordings that fits.
void paintFootnote(QPainter& painter, const QStringList& wordings, const QRectF& rect,
                   const Style& style);

} // namespace ballast
